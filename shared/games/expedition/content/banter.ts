import type { TemperId } from "./tempers.ts";

/** When a bot speaks. `{them}` is whom it is about. */
export type Occasion =
  /** With a pledge; when a known liar pledges; when it is blamed. */
  | "pledges"
  | "doubts"
  | "accused"
  /** After a room: it broke its word, or was hurt by one who did, or by one who kept it to their cost. */
  | "caught"
  | "betrayed"
  | "thanks"
  | "admires"
  | "won"
  | "hurt"
  | "paid"
  | "dies"
  | "mourns"
  | "haunts"
  /** As it points at a liar, an old enemy, anyone else, or itself. */
  | "blamesLiar"
  | "blamesEnemy"
  | "blames"
  | "ownsUp";

export const BANTER: Record<Exclude<TemperId, "thoughtful">, Record<Occasion, string[]>> = {
  bold: {
    pledges: [
      "On my honour!",
      "Stand well back.",
      "I have never thought twice, and shan't start.",
      "Follow me, or at least watch.",
      "Somebody must!",
      "Mother would expect it.",
      "No, don't thank me.",
    ],
    doubts: [
      "Fine words, {them}. I have heard you use them before.",
      "I shall believe that, {them}, when I am standing on it.",
    ],
    accused: [
      "Name your weapon, {them}. Afterwards.",
      "I was not wrong, {them}. I was early.",
      "A knight does not explain, {them}. He could not.",
    ],
    caught: ["I saw something more dangerous, and went for that.", "My visor slipped."],
    betrayed: [
      "{them}! You gave your WORD!",
      "I shall remember this, {them}, as soon as my head stops ringing.",
      "In the back, {them}? I have no armour there. I never needed any.",
    ],
    thanks: [
      "Well stood, {them}! I shall have you knighted, or something like it.",
      "{them} said it and did it. That is all of chivalry, really.",
    ],
    admires: ["Oh, well done, {them}! I was just about to.", "Splendid, {them}. I loosened it."],
    won: [
      "Onward! Which way is onward?",
      "Is that all? I had hardly started shouting.",
      "Another for the tapestry.",
    ],
    hurt: [
      "A scratch. Has anyone seen the rest of my arm?",
      "I have had worse at weddings.",
      "That will buff out.",
    ],
    paid: [
      "Gold? I suppose that it will do for polish.",
      "I did not do it for the money. Is there more?",
    ],
    dies: [
      "Tell them that I was facing the right way.",
      "I regret nothing. I did not have time.",
      "Is this it? I was hoping for a bigger audience.",
      "Go on without me. No, wait, I'm coming.",
    ],
    mourns: [
      "{them}, you shall be avenged! On something!",
      "A noble end, {them}. I am rather jealous.",
    ],
    haunts: [
      "Being dead is no excuse for hanging back.",
      "I keep charging through things. It is not the same.",
    ],
    blamesLiar: [
      "An oathbreaker!",
      "You swore, {them}. I was there. I was under it.",
      "Your word, {them}, was the first casualty.",
      "I have known weathercocks with more resolve.",
    ],
    blamesEnemy: [
      "We have unfinished business, {them}.",
      "I know a villain when I have decided on one.",
      "Dawn, {them}. Bring a second.",
      "It has your stamp on it, {them}. It always has.",
    ],
    blames: [
      "Not a mark on you, {them}. Explain that.",
      "Somebody was not charging.",
      "I looked round, and you were being sensible.",
      "I advanced. Ask who did not.",
    ],
    ownsUp: [
      "The fault is mine, and I shall be keeping it.",
      "I led, so it was me. I was also the only one going that way.",
      "Blame me! I have the shoulders.",
    ],
  },
  greedy: {
    pledges: [
      "Would I lie?",
      "You can trust me.",
      "For the team.",
      "Cross my heart. It's here somewhere.",
      "No need to get it in writing.",
      "Honest.",
      "I've changed.",
    ],
    doubts: ["Nice one, {them}. I'd have said that too.", "Takes one to know one, {them}."],
    accused: [
      "That's slander, {them}. Accurate, but slander.",
      "I'm adding that to your bill, {them}.",
      "Me? With this face?",
    ],
    caught: [
      "Circumstances changed. I saw them.",
      "It was more of an estimate.",
      "I said I would. I didn't say when.",
      "You should have got it in writing.",
    ],
    betrayed: [
      "You lied, {them}! That's MY thing!",
      "That'll cost you, {them}. With interest.",
      "I believed you, {them}. I feel dirty.",
    ],
    thanks: [
      "You actually did it, {them}. What's the angle?",
      "Thanks, {them}. I'd have paid you. Not really.",
    ],
    admires: [
      "Lovely work, {them}. I'm your agent, by the way.",
      "I had money on you, {them}. Against, but still.",
    ],
    won: [
      "Did anyone check it for pockets?",
      "Good. Now, about my fee.",
      "All that, and nothing to carry.",
    ],
    hurt: [
      "Ow. Who do I sue?",
      "Mind the purse! Hit me, but mind the purse!",
      "I want that written down as an expense.",
    ],
    paid: [
      "I'll look after this for everyone.",
      "What gold?",
      "Don't look at me like that. It was lonely.",
    ],
    dies: [
      "Nobody touch my things.",
      "I've counted it. I'll know.",
      "I want a refund.",
      "Does this count as a loss, for tax?",
    ],
    mourns: [
      "Poor {them}. What size were those boots?",
      "{them} would have wanted me to have it. Whatever it is.",
    ],
    haunts: ["No pockets. Who designed this?", "I'm still owed a share, you know."],
    blamesLiar: [
      "Disgraceful. I'd never get caught like that.",
      "Broke a promise, {them} did. Shocking.",
      "That's breach of contract, {them}.",
      "Lying's a trade, {them}, and you're not licensed.",
    ],
    blamesEnemy: [
      "It's not personal, {them}. It's an instalment.",
      "I told you there'd be interest.",
      "I'm putting this on your account, {them}.",
      "You've cost me, {them}. I have it itemised.",
    ],
    blames: [
      "Well, it wasn't me, so.",
      "I saw the whole thing, for a fee.",
      "Shifty, that one.",
      "Follow the money. No, not towards me.",
    ],
    ownsUp: [
      "All right, it was me. Is there a reward?",
      "I'll take the hat. What's it worth?",
      "Me. But I'd like it noted that it nearly paid.",
    ],
  },
  timid: {
    pledges: [
      "I think.",
      "This time I really will.",
      "Don't watch me.",
      "If nobody else wants to.",
      "I'm being brave. Is it showing?",
      "Oh, why did I say that.",
    ],
    doubts: [
      "You said that last time, {them}. I still have the bruise.",
      "I'd like to believe you, {them}. It would be so restful.",
    ],
    accused: [
      "I knew it would be me. It's always me.",
      "Please don't point, {them}. It might go off.",
      "I wasn't even looking! I had my eyes shut!",
    ],
    caught: [
      "I meant to! My legs had other plans.",
      "It looked smaller when I promised.",
      "I was going to. Then I thought about it.",
    ],
    betrayed: [
      "I trusted you, {them}, and I don't even trust chairs.",
      "You SAID, {them}. You said!",
      "This is why I don't go out, {them}.",
    ],
    thanks: [
      "Thank you, {them}. I'll stand behind you always.",
      "That could have been me. Thank you for it being you, {them}.",
    ],
    admires: [
      "Is it over? Did {them} do it? I wasn't looking.",
      "Oh, {them}. You could have been killed. Worse, so could I.",
    ],
    won: [
      "That went well. I don't like it.",
      "Can we stop while we're alive?",
      "I only screamed a bit.",
    ],
    hurt: [
      "I knew it. I've known it since Tuesday.",
      "Is that mine? That's meant to be inside.",
      "I'd like to go home now.",
    ],
    paid: ["Now I'll be robbed.", "Oh no. It clinks. Things will hear."],
    dies: [
      "Oh. Is that all it was?",
      "I did say.",
      "At least it can't happen again. Can it?",
      "Sorry. I've made a mess.",
    ],
    mourns: ["{them}! Who will I stand behind?", "Oh, {them}. And you looked so solid."],
    haunts: [
      "I keep frightening myself.",
      "It's quite nice, having nothing left to worry about. I'm worried that it won't last.",
    ],
    blamesLiar: [
      "Sorry, but you did promise.",
      "It was {them}. Don't tell {them} I said.",
      "I believed you, {them}. I'd stopped shaking.",
      "You said, {them}. I wrote it on my hand.",
    ],
    blamesEnemy: [
      "I haven't forgotten. I've tried, it keeps me awake.",
      "You frighten me, {them}, so it's probably you.",
      "It's {them}. I'm saying it from back here.",
      "I've been practising this: it was you, {them}.",
    ],
    blames: [
      "As long as it isn't me.",
      "Sorry. Somebody has to have it.",
      "I'm only pointing a little.",
      "I had my eyes shut, but it sounded like {them}.",
    ],
    ownsUp: [
      "It was me. It usually is.",
      "I'll say it was me, if that stops the shouting.",
      "Sorry. I was going to say that anyway.",
    ],
  },
  kind: {
    pledges: [
      "It's no trouble.",
      "Let me, I've had my lunch.",
      "You have my word, and welcome.",
      "If it helps.",
      "Somebody else can have the nice one.",
      "I'll go, dears.",
    ],
    doubts: [
      "I'm sure you mean it this time, {them}.",
      "I believe you, {them}. It's a discipline.",
    ],
    accused: [
      "You're quite right, {them}. What did I do?",
      "If it makes you feel better, {them}.",
      "I forgive you in advance.",
    ],
    caught: ["Oh dear. I shall be hearing from myself about this."],
    betrayed: [
      "I'm not angry, {them}. I'm just bleeding.",
      "I expect you had your reasons, {them}. I should love to hear one.",
      "I forgive you, {them}. It is taking a moment.",
    ],
    thanks: ["That was good of you, {them}. I saw.", "Bless you, {them}. Let me look at that."],
    admires: [
      "Oh, well done, {them}. I'm so proud.",
      "I always said that {them} had it in there somewhere.",
    ],
    won: [
      "There. Isn't it nice when we share?",
      "Has everyone still got everything?",
      "I do hope that we weren't a nuisance.",
    ],
    hurt: [
      "Better me than one of you.",
      "Don't fuss. I have another side.",
      "I'm sure that it didn't mean it.",
    ],
    paid: ["Oh, I couldn't. Well, for the roof fund.", "Somebody has dropped this into my hands."],
    dies: [
      "Don't let it spoil your day.",
      "There are sandwiches in my bag. Share them.",
      "No, no, you go on. I'll catch up.",
      "Well, I've had a lovely time.",
    ],
    mourns: [
      "Oh, {them}. Do stay with us, if you can.",
      "Rest, {them}. No? Well, float along, then.",
    ],
    haunts: ["Is anyone cold? I'm afraid that it's me.", "Don't mind me. Walk straight through."],
    blamesLiar: [
      "It's for your own good, {them}.",
      "I say this with love.",
      "I'm not cross, {them}. I'm knitting, but I'm not cross.",
      "We'll say that you forgot, {them}. In the hat.",
    ],
    blamesEnemy: [
      "I have turned the other cheek, {them}, and I have run out.",
      "I've prayed about it, and it's you.",
      "I've run out of excuses for you, {them}, and I brought plenty.",
      "There's good in everyone, {them}. Do have a look.",
    ],
    blames: [
      "Only a little.",
      "You did your best, {them}. That's what worries me.",
      "It would suit you, {them}. It's your colour.",
      "Nobody's fault. Mostly {them}.",
    ],
    ownsUp: [
      "I'm sure that it was something I did.",
      "Give it to me. I have the head for it.",
      "Let's not quarrel. It was me.",
    ],
  },
  flighty: {
    pledges: [
      "Or the other one.",
      "The tea leaves were very firm.",
      "Probably!",
      "Remind me.",
      "It came to me in a sneeze.",
      "Unless it rains.",
      "What did I just say?",
    ],
    doubts: ["Your aura's fibbing, {them}.", "The toad says not, {them}."],
    accused: [
      "Was I there?",
      "It was probably the toad.",
      "Thank you, {them}! What have I won?",
      "Very likely, {them}. I get about.",
      "I'll turn you into something, {them}, when I think what.",
    ],
    caught: [
      "Did I say that? It doesn't sound like me.",
      "That was a different me. We don't speak.",
      "The wind changed.",
    ],
    betrayed: [
      "I foresaw that, {them}. Just afterwards.",
      "May all your socks be slightly damp, {them}.",
      "You're going in the jar, {them}.",
    ],
    thanks: [
      "You did what you said, {them}! How do you remember?",
      "Have a beetle, {them}. You've earned it.",
    ],
    admires: [
      "Ooh, do it again, {them}. I was looking at a moth.",
      "That was my spell, {them}. I cast it last spring.",
    ],
    won: [
      "Is it teatime? It feels like a Thursday.",
      "I had a dream like that, but with more geese.",
      "Lovely. What was it?",
    ],
    hurt: [
      "Ooh, stars. There's a new one.",
      "That's the leg I use for weather.",
      "Somebody's been hurt. Oh, it's me.",
    ],
    paid: ["Buttons! No, money. Never mind.", "I shall plant these."],
    dies: [
      "Oh, this again.",
      "Well, that's cleared my head.",
      "Somebody feed the toad.",
      "Ooh, I can see my feet from here.",
    ],
    mourns: ["You look better, {them}. Clearer.", "Give my love to Aunt Maud, {them}."],
    haunts: ["Am I dead, or is it just draughty?", "I've been meaning to be more see-through."],
    blamesLiar: [
      "Your nose has grown, {them}. Or come closer.",
      "Fibber. I can smell it, it's like pears.",
      "You said one thing and did another, {them}. That's my job.",
      "Was that a different {them} who promised?",
    ],
    blamesEnemy: [
      "I forget why, but I'm sure.",
      "You're in my little book, {them}.",
      "There's a knot in my hanky, {them}, and it's about you.",
      "A moth warned me about {them}.",
    ],
    blames: [
      "Eeny, meeny, {them}.",
      "My finger just went that way.",
      "It's the eyebrows.",
      "Whose turn is it? {them}'s, I think.",
    ],
    ownsUp: [
      "It may have been me. I've been all over the place.",
      "Was that me? It did look like me.",
      "Ooh, is there a hat? Then I did it.",
    ],
  },
};
