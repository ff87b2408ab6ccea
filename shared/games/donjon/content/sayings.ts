import type { SpeechAct } from "./speech-acts.ts";

/** Something that players often say, in any words. The listener knows it by its likeness to the examples. */
export interface Saying {
  /** Examples, with a bar between. After changing them, run `npm run train:sayings`. */
  like: string;
  /** It is said only to one of these, or only to a companion at this place. */
  to?: "foe" | "companion";
  at?: "casks" | "mossBed" | "pedlar" | "captive";
  /** It counts as a little kindness. */
  pleases?: true;
  /** It is another way to say something that the rules already answer. */
  means?: { act: SpeechAct } | { subject: string } | { intent: "farewell" } | { price: true };
}

/** Each voice has a reply to each of these. */
const ANSWERED = {
  praisesFight: {
    to: "companion",
    pleases: true,
    like: "nice work back there | you did great in that fight | good job in that last battle | that was a great hit | nice bite, well fought | you were really scary back there | thanks for the help in that fight | well done, you fought well | you were brilliant just now | good fighting, I'm proud of you",
  },
  promisesLoot: {
    to: "companion",
    pleases: true,
    like: "cheer up, there will be loot soon | don't sulk, there'll be plenty of loot later | there will be treasure on the next floor | you can have first pick of the next treasure | I promise we'll find gold soon | don't worry, you'll get paid | chin up, we'll get you something shiny | the next chest is yours",
  },
  moodAboutLoot: {
    to: "companion",
    like: "is it because there was no loot | are you upset about the loot | you seem grumpy, is it about the gold | are you annoyed we didn't get paid | are you sulking because we let them go",
  },
  treats: {
    to: "companion",
    pleases: true,
    like: "want anything from the shop? my treat | do you want anything from the cart | can I buy you something | shall I get you a present from the pedlar | pick something, I'm paying | see anything you like on the barrow",
  },
  newJob: {
    to: "companion",
    like: "how's the new job treating you | how are you liking the group so far | are you enjoying travelling with us | how's your first day going | how do you like being in the party | happy you joined us? | how are you settling in | do you like it better with us | any regrets about coming along",
  },
  favouriteHero: {
    like: "who's your favourite out of the three of us | which of us do you like best | who do you like most in the party | am I your favourite | what do you think of Rolf | what do you make of Hortense and Eugene | which one of us is the best",
  },
  welcomed: {
    to: "companion",
    pleases: true,
    like: "welcome aboard | welcome to the team | glad to have you with us | good to have you in the party | welcome to the crew, buddy | you're one of us now",
  },
  houseRules: {
    to: "companion",
    like: "ground rules: no eating my boots | just don't drip on the map | no stealing from us, ok | behave yourself while you're with us | try not to bite anyone in the party | keep your hands off our gold | stay behind Hortense if it gets scary | stay close to us and don't wander off",
  },
  remorse: {
    like: "I feel kind of bad about killing him | I feel bad about that fight | we shouldn't have killed them | sorry you had to see that | I didn't want to hurt them | I feel guilty about what we did back there | maybe we should have talked instead of fighting",
  },
  wereTheyFriends: {
    like: "were they friends of yours | did you know him | did you know those guys | was that a friend of yours we just killed | do you miss working with him | are you sad that your buddy left | are you going to miss them | do you two still talk",
  },
  leaving: {
    to: "companion",
    like: "are you going to leave us | are you gonna quit on us | will you leave us over this | you're not thinking of leaving are you | please don't leave the party | will you stay with us to the end",
  },
  scaredDeeper: {
    to: "companion",
    like: "are you scared of going deeper | are you nervous about the next floor | ready for the next floor | are you ready to go on | shall we keep going | think we'll make it to the bottom | do you think we'll survive this",
  },
  whatToDo: {
    to: "companion",
    like: "should we open it | what do you think we should do here | should we try it or leave it | is it safe, do you think | does that look like a trap to you | would you risk it | is this a good idea | do you trust this thing | should we touch it",
  },
  casks: {
    at: "casks",
    like: "should we drink from these casks | which cask would you drink from | should we open the ticking barrel | why is that barrel ticking | what's in the barrels | is the wine safe to drink | should we drink from these barrels",
  },
  mossBed: {
    at: "mossBed",
    like: "would you sleep in that moss bed | does that bed look like a trap | is the moss safe to lie on | should we take a nap in the moss | that bed looks comfy",
  },
  pedlar: {
    at: "pedlar",
    like: "hello Mrs Oddment | hi mrs oddment, how much is that | what does that thing on the cart do | what are you selling | how much is the tea | what should we buy | is this pedlar a rip off | do you know the old lady | please don't rob the old lady",
  },
  cage: {
    at: "captive",
    like: "hey you in the cage, what did you do | who's locked in that cage | should we let it out | why are you in a cage | what is that thing in the cage | should we free the prisoner",
  },
  lockedThing: {
    like: "what's behind the iron door | what's in the chest | do you know what's behind this door | any idea what's behind this wall | what's down that grate | what do you think is inside",
  },
  openIt: {
    to: "companion",
    like: "can you get this door open | could you ooze into the lock and open it | can you pick this lock | can you squeeze through there and get it | can you break this wall down | could you open it for us",
  },
  pot: {
    like: "what's cooking in the pot | what's in the pot | what kind of soup is it | something smells good, what is it | what's for dinner | can we have some of that stew | I'll have a bowl, thanks",
  },
  jailed: {
    like: "who put you in that cage | who locked you up | what were you in for | what did you do to get locked up | how long were you stuck in that cage | why were you locked in there | how did you end up in the cage",
  },
  gotAhead: {
    to: "foe",
    like: "how did you get down here before us | are you following us | how did you get ahead of us | didn't we just see you upstairs | how did you get here so fast | what are you doing down here again",
  },
  guarding: {
    to: "foe",
    like: "what are you two guarding here | what are you guarding | what are you protecting down here | why are you standing here | what's so special about this corridor | why are you blocking this hallway",
  },
  whosFriend: {
    to: "foe",
    like: "who's your friend | who's your new snake friend | who's your big rocky friend | who is that next to you | aren't you going to introduce your buddy | who's the little one | is that your brother | what's up with your friend",
  },
  oddCouple: {
    like: "how did you two meet | how did you end up working together | why is a snake hanging out with slimes | what's a bandit doing with a slime | why are you hanging around with that crook | how long have you two known each other | how do you know each other | are these goblins treating you alright",
  },
  doYouKnow: {
    like: "do you know Gloop from upstairs | we just met Splot, do you know him | have you met our friend here | do you know a goblin called Midge | is he a relative of yours | is this your cousin | ever heard of someone called Vesper | do you guys know our slime",
  },
  friendsOfKin: {
    to: "foe",
    pleases: true,
    like: "we're friends of slimes, look who travels with us | we have a goblin in our party, we're friendly | ask our friend here, we treat your kind well | we already promised that upstairs | we let the last ones go, ask them | one of your lot is with us and he's happy | your buddy said it's fine",
  },
  otherPrice: {
    like: "how much for a bowl of soup | how much is your rent | what does one of those cost | how much would you sell that for | how much did that cost you | is it for sale | how much is it worth",
  },
  tollFor: {
    to: "foe",
    like: "what is the toll even for | what does the toll pay for | what do you spend the toll money on | where does all the money go | what's the money for anyway | why should we have to pay",
  },
  discount: {
    to: "foe",
    like: "do we get a discount for being regulars | any discount for repeat customers | we already paid your friend | we paid the last guy, doesn't that count | is there a group rate | can we get a student discount | why did the price go up",
  },
  bestLoot: {
    like: "what's the best thing you ever stole | what's the biggest thing you ever nicked | what's the worst crime you ever did | what's your biggest score | what's the best thing you ever found",
  },
  firstDay: {
    to: "foe",
    like: "is this your first day | is this your first robbery | are you new at this | have you done this before | you don't seem very experienced",
  },
  hadEnough: {
    to: "foe",
    like: "had enough yet | do you give up | want some more | ready to surrender | still want to fight | had enough exercise yet | still fancy your chances",
  },
  youMissed: {
    to: "foe",
    like: "you missed | ha, missed me | you just missed me from two feet away | is that the best you can do | you hit like my grandma | that didn't even hurt | you call that an attack",
  },
  whyHit: {
    to: "foe",
    like: "why did you hit me | did you just try to stab me | did you just bite me | why did you try to slap Rolf | do you always bite people before saying hello | I thought we were friends | friends don't slap each other | we were having a nice chat and you attacked",
  },
  hitOwn: {
    like: "did you just kick your own mate | why would you hit one of your own kind | doesn't it feel weird fighting your own people | is it hard fighting other goblins | do you mind fighting your old friends",
  },
  enjoyHurting: {
    to: "foe",
    like: "do you actually enjoy stabbing people | do you like hurting people | do you feel good about robbing people | don't you feel bad about this | does your mother know you do this | does she know you rob people",
  },
  giveBack: {
    like: "you should give those back | maybe start by giving it back | you could return what you stole | step one would be giving the candlesticks back | stealing is wrong you know | you should be ashamed",
  },
  union: {
    pleases: true,
    like: "you guys should form a union | you should go on strike | you need a union | nobody should be treated like that | that's exploitation, you should complain | you deserve better working conditions | you should ask for a raise",
  },
  beBoss: {
    pleases: true,
    like: "you should be the boss, not him | you'd make a better leader | you should be in charge | you could run this place | you're smarter than your boss | you deserve a promotion",
  },
  notInCharge: {
    like: "you are not in charge | you're not the boss here | who do you think you are | I'm not kneeling to you | you don't give the orders | don't get above yourself",
  },
  offersHelp: {
    pleases: true,
    like: "Eugene can draw, want him to make you one | our wizard could warm it up for you | Rolf is a healer, he could fix that | we could help you with that | want us to deal with that for you | want us to kill the rat for you | we could take you there after we're done | Rolf can give you a piggyback | want me to sing you a lullaby | we'll protect you | I'll squash them for you if they turn up",
  },
  feelBetter: {
    like: "there, feel any better | does that feel better | all done, how's that | is that better now | did that help | better?",
  },
  getWell: {
    pleases: true,
    like: "you should put some ice on it and rest | let's have a rest, you look awful | take it easy for a bit | get some rest, you've earned it | look after yourself | hope it heals soon | thought we'd lost you there | I'm glad you're alive",
  },
  doesItHurt: {
    like: "does it hurt when people step on you | does it hurt when you shed | did that bite hurt | does that hurt | is it painful | do you feel pain",
  },
  willIMelt: {
    like: "wait, are you acidic | is my arm going to fall off | do your hugs melt skin | am I going to be ok | is that poisonous | will that wear off | is there an antidote for your venom | is it dangerous to touch you",
  },
  nameTease: {
    like: "but your name is literally Puddle | that's a funny name | what a weird name | is that your real name | who named you that | is that a common name down here | are you somebody's actual nan | your name suits you",
  },
  thingName: {
    like: "have you given it a name | does it have a name | what's it called | does your weapon have a name | what do you call it",
  },
  wishBody: {
    like: "do you ever wish you had legs | don't you wish you had hands | would you like to be human | do you wish you were taller | do you ever wish you were something else | would you rather be a person",
  },
  stairs: {
    like: "can you even do stairs | can you manage the stairs or do you need carrying | how do you get around without legs | can you keep up with us | how do you even walk | can you even see without eyes",
  },
  onYourOwn: {
    like: "will you be alright on your own | will you be ok when we leave | won't you be lonely here | will you be safe by yourself | what will you do after we go",
  },
  whyShiny: {
    like: "why are you so shiny | why are you all gold | how do you keep it so shiny | why do you sparkle like that | you look different from the others",
  },
  whyWet: {
    like: "why is it so wet down here | why is this place flooded | why is it so dark in here | why does it smell like that | whose bones are all these | who built this place | why is this place such a mess",
  },
  hidingFrom: {
    like: "who are you hiding from | what are you ducking from | who was chasing you | why are you shaking | who shouts at you | is something after you",
  },
  whatHat: {
    like: "what kind of hat do you want | what sort of hat would you like | do you want a hat | we'll get you a hat | whose boot do you want",
  },
  wantMyThings: {
    to: "foe",
    like: "what do you want my boots for | they wouldn't even fit you | why do you want our stuff | what would you even do with it | my boots would come up to your neck | no, I need my boots | what would a slime even do with that",
  },
  givesJunk: {
    pleases: true,
    like: "you can have my spare sock | want half my sandwich | I've got a cold pie you can have | here, it's all yours | I brought you a present | would you like this as a gift | are you hungry? have some of our food | take this, it's for you",
  },
  tradesJunk: {
    to: "foe",
    like: "you can have this pie if you let us by | would you take this seashell to let us pass | I'll trade you my sandwich for the way through | it's yours if you back off | half a cold pie then, and I keep the crust | you can have my boots if you let us past | let us go and you can have it",
  },
  reasons: {
    to: "foe",
    pleases: true,
    like: "if you kill us you lose your best customers | fighting is tiring and you could be having a nap | if you let us go nobody gets hurt | you'd be better off letting us live | we're not worth the trouble | there's no profit in fighting us | think about it, what do you gain by fighting | we only have a few coins, it's hardly worth it",
  },
  tellEveryone: {
    to: "foe",
    pleases: true,
    like: "I'll tell everyone you fought like a lion | we'll tell your boss you were terrifying | tell the chief there were twenty of us | we'll say you put up a great fight | I'll give you a five star review | we'll put in a good word for you",
  },
  famous: {
    like: "oh we're famous? what are they saying about us | what have you heard about us | who told you about us | how do you know who we are | how did you know we have that | what did you tell them about us",
  },
  suspicious: {
    like: "that's exactly what someone hiding something would say | you're dodging the question | that's a bit ominous | that sounds suspicious | why won't you tell me | you're being very mysterious | is that a yes or a no",
  },
  lawyer: {
    like: "are you some kind of lawyer | you talk like a lawyer | you sound like a banker | are you an accountant or something | you're very businesslike | what are your qualifications | what's with all the paperwork",
  },
  receipt: {
    like: "I want a receipt | can I get that in writing | do we get a receipt | only if you put it in writing | a receipt for what",
  },
  riddleSetup: {
    like: "why don't skeletons fight each other | ok my turn, why did the chicken cross the road | what do you call a goblin with no ears | want to hear a joke | I've got a joke for you | here's a riddle for you | guess what",
  },
  goodOne: {
    pleases: true,
    like: "hahaha ok that's actually good | lol that actually got me | haha that's a terrible pun | ok that was funny | you're hilarious | haha good one | that's the best joke I've heard all day",
  },
  badNews: {
    like: "I have bad news, the sea is full of salt | you know that would kill you, right | I hate to tell you this but that won't work | I think he wanted to eat you | that's not how it works | I don't think that's a good idea",
  },
  explains: {
    like: "that just means it bulges outward, it's a good thing | it means you're special | that's a compliment where I come from | it's a kind of food we have upstairs | that word means something nice | let me explain, it's like this",
  },
  didYouGetIt: {
    like: "did you ever get it | did you get the bun | did it work | has anyone ever actually fallen for it | did you get your second sock | how did that turn out | did you ever find it",
  },
  missIt: {
    like: "do you miss her | do you ever miss it | do you still see her | do you still think about it | don't you miss all that | do you ever go back",
  },
  isItOk: {
    like: "is the dove ok | is he alright now | did they survive | is she doing ok | was anybody hurt | is it still alive",
  },
  aboutChampion: {
    like: "who is Queen Aspic | what can you tell me about the champion | who is Big Marge | heard any gossip about the slime queen | have you met the boss of this floor | isn't she your queen | what's the queen like",
  },
  whereFind: {
    like: "where can I find a hot water bottle | have you seen one anywhere | do you know where I can get one | I need a ledger, where can I find one | where would I find something like that",
  },
  canISee: {
    like: "can I see it | can I have it | show me | can we have a look | could I hold it | great, can we have it please | can I touch it",
  },
  makeShape: {
    like: "can you do a pyramid | do your scariest face | show me your best trick | can you make yourself into a cube | go on then, do the actions | do the speech | let's hear your war cry | can you be an open door",
  },
  takeTime: {
    pleases: true,
    like: "take your time | no rush, think about it | I can wait | go on, I've got time | don't get up on our account | sorry to interrupt | sorry, didn't realise that was you",
  },
  justPassing: {
    to: "foe",
    like: "we're just passing through | we're just looking for the stairs | we don't want any trouble | we're only visiting | we're heading down to the bottom | we're adventurers on a quest",
  },
  youStarted: {
    to: "foe",
    like: "we were sleeping, you crept up on us | you started it | you attacked us first | you're the one in our way | we didn't do anything to you | hey that was my lunch",
  },
  sweet: {
    pleases: true,
    like: "that's weirdly sweet | aw that's adorable | that's kind of lovely actually | that's really cute | aw bless you | that's the sweetest thing I've heard",
  },
  thatsSad: {
    pleases: true,
    like: "that's so sad | that sounds awful, I'm sorry | aw that's rough | that must be hard for you | you poor thing | that's not fair on you | what a horrible way to treat you",
  },
  gross: {
    like: "ew that's disgusting | gross | ugh, that's revolting | that knife is filthy, when did you last wash it | do you ever take a bath | you really eat that | is that even tasty",
  },
  wages: {
    to: "companion",
    pleases: true,
    like: "here's your first ever wages | see, being nice pays | told you we'd look after you | stick with us and you'll do well | that's what friends are for | we make a good team",
  },
  goHome: {
    like: "you're free, go home | off you go, you're free now | run along before they catch you again | you don't owe us anything | no need to thank us",
  },
  newGuy: {
    to: "companion",
    like: "what do you think of the new guy | how are you two getting along | do you like our new friend | what did you think of those two | what did you make of that lot | are you getting on with the others",
  },
  beenHere: {
    to: "companion",
    like: "have you been down here before | do you know this floor | ever been this deep | do you know your way around here | been to this part of the dungeon",
  },
} satisfies Record<string, Saying>;
export type AnsweredSaying = keyof typeof ANSWERED;

const PARAPHRASES: Record<string, Saying> = {
  whichWayNow: {
    to: "companion",
    means: { subject: "tips" },
    like: "any advice | got any tips for us | what should we watch out for | what would you do in our place",
  },
  truce: {
    to: "foe",
    means: { act: "ask_pass" },
    like: "call it a draw and we go our separate ways | how about a truce | may we cross | can we go now | so is that a yes, can we go | let's all just walk away from this | mind if we head off now | we'll just be on our way then | can we squeeze past | you go your way and we go ours | just lie down and we'll say you fought bravely | could you move so we can get by",
  },
  youIn: {
    to: "foe",
    means: { act: "ask_join" },
    like: "we need a cook, you in? | are you in or not | so do you want the job | we've got an opening, interested? | there's a place for you in our party | why not come along for the ride | fancy a change of career? we're hiring | so when can you start",
  },
  howMuchRob: {
    to: "foe",
    means: { price: true },
    like: "how much are you robbing us for | how much do you want | how much are we talking | what will it take to let us by | what do you two want to let us past | what's the damage | what's it going to cost us | name your price | what's your opening offer",
  },
  moreJokes: {
    means: { subject: "joke" },
    like: "got any more jokes | tell me another one | you tell one then | know any good jokes | tough crowd, let's hear yours | make me laugh | well tell one then",
  },
  family: {
    means: { subject: "family" },
    like: "got any family back home | any brothers or sisters | do you have a family | have you got parents | tell me about your folks | is there anyone waiting for you at home",
  },
  quitting: {
    to: "foe",
    means: { subject: "quitting" },
    like: "ever thought about getting an honest job | do you ever think about giving up this life | why don't you quit | have you considered a different career | ever thought of doing something else",
  },
  thoughts: {
    means: { subject: "thoughts" },
    like: "what are you daydreaming about | you're very quiet, what's on your mind | what are you thinking about | penny for your thoughts | what are you up to",
  },
  ifRich: {
    means: { subject: "spending" },
    like: "what would you do if you got rich | what would you buy with all that gold | what did you blow my gold on | what will you spend it on",
  },
  howJob: {
    to: "foe",
    means: { subject: "job" },
    like: "how did you end up robbing people in a dungeon | how did a nice guy like you end up a bandit | how'd you get into this line of work | how did you end up down here doing this",
  },
  seeYa: {
    to: "foe",
    means: { intent: "farewell" },
    like: "see ya, enjoy the sock | take care of yourself, we're heading on | thanks for dinner, we should head off | good luck with everything | bye then, nice meeting you | well, we'd better be going",
  },
};

export const SAYINGS: Record<string, Saying> = { ...ANSWERED, ...PARAPHRASES };

export const isAnswered = (id: string): id is AnsweredSaying => id in ANSWERED;

export const examplesOf = ({ like }: Saying): string[] => like.split(" | ");
