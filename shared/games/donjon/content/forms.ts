/**
 * Common shapes of line, whatever they are about, each with the words that open or mark it. A monster that has
 * nothing on the subject still has a retort that fits the shape. The first that fits is taken.
 */
export const FORMS = {
  /** What comes of breaking its terms, whom they bind, and a wish to add to them. */
  breach: {
    ofTerms: true,
    has: "i break, we break, i don't keep, we don't keep, i broke, we broke it, go back on",
  },
  cover: {
    ofTerms: true,
    has: "cover, include, each, all three, all of you, both of you, the others, your friend",
    asks: true,
  },
  conditions: {
    ofTerms: true,
    has: "only if, unless, as long as, so long as, what if, provided, on condition, except",
  },
  /** A protest that it has had some gold already. */
  paid: {
    has: "just gave you, already gave, gave you already, just paid, already paid, paid you already, paid already",
  },
  /** It is reminded that the party set it free. */
  rescued: {
    has: "broke you out, freed you, got you out, rescued you, we saved you, let you out, set you free",
  },
  knocks: { opens: "knock knock", short: true },
  /** It is told to apologise; or is asked what the party should do. */
  rebuked: {
    has: "an apology, say sorry, apologise to, apologize to, say you're sorry",
    not: "i owe, we owe, want to, like to",
  },
  consulted: { asks: true, opens: "should we, shall we, do you think we should", not: "trust, be" },
  /** It is asked to stop its friends, or is reminded that it has too few. */
  callOff: {
    has: "tell your friend, tell your mate, tell your buddy, tell your slime, tell your goblin, tell the other, tell them to stop, tell him to stop, tell her to stop, make him stop, make her stop, make them stop, call off your, call them off, call him off, call her off",
    not: "gold, coins, about, that we, that i",
  },
  outnumbers: {
    has: "outnumbered, outnumber, against one, one of you, vs one, versus one, on your own now, all alone now, last one standing, only one left",
    not: "which, does, do, did, can, is one, each, every, any, one of your",
  },
  /** It has taken the last line wrongly. */
  corrects: {
    has: "no i meant, no i mean, not what i asked, not what i meant, i didn't ask, doesn't answer, didn't answer, not an answer, i asked you, i was asking, i was talking about, makes no sense, nothing to do with",
    not: "compliment, sorry, i meant it",
  },
  /** The party will keep its secret; has seen through its trick; wants thanks; gives up talking. */
  discreet: {
    has: "secret is safe, secret's safe, lips are sealed, won't tell anyone, won't tell a soul, won't say a word, i won't tell, we won't tell",
  },
  unfooled: { has: "nice try, not falling for, won't fall for, can't fool" },
  unthanked: {
    has: "you would be nice, thanks would be nice, say thank, could thank, even a thank",
  },
  attacks: {
    has: "get em, get 'em, get him guys, enough talk, done talking, no more talk, time to fight, let's just fight",
  },
  /** Doubt of its word. */
  distrust: {
    has: "how do i know, how do we know, don't trust, do not trust, can i trust, can we trust, should i trust, should we trust, a trick, a scam, you lied, lie to me, lie to us, you're lying, are you lying, had a deal, don't believe you, the catch, you promise, double cross",
    not: "for you promise",
  },
  /** A protest at a blow. */
  complaint: {
    has: "what was that for, that hurt, stop hitting, stop attacking, stop kicking, stop biting, stop stabbing, stop slapping, quit hitting, quit slapping, quit biting, quit attacking, quit stabbing, still bleeding, no stabbing, don't slap, don't stab, don't bite, don't kick, no biting, no hitting, no kicking, while we're talking, just clubbed, just stabbed, just bit, just kicked, just slapped, you just knocked, you knocked, you just killed, you hurt my, you nearly killed, that was my, you hit me, you just hit, you stabbed, you bit, you hit him, you hit her, stop that, let go of, cut it out, thought we were, what the hell, why'd you hit, why'd you slap, why'd you bite, why'd you stab, why did you hit",
    opens: "ow, oww, ouch",
    not: "did that hurt, does that hurt, didn't that hurt, doesn't that hurt, would that hurt, bet that hurt, you should, must hurt, must have hurt, poor, sounds",
  },
  /** The party means it no harm. */
  reassure: {
    has: "won't hurt, not hurt, not gonna hurt, not going to hurt, want to hurt, here to hurt, will hurt you, needs to get hurt, has to get hurt, won't harm, no harm, don't be scared, don't be afraid, don't be nervous, no need to be, you're safe, you are safe, we're friendly, we are friendly, don't panic, it's ok, it's okay, easy now, take it easy",
  },
  /** It is urged to stand down, or to leave somebody be. */
  coax: {
    has: "don't have to do this, don't have to fight, no need for, go home, walk away, stand down, put that down, put it down, knife down, weapon down, that away, knife away, drop the, drop your, you stop, have to end up, call off, slime alone, goblin alone, friend alone, lower your, him alone, her alone, us alone, them alone, needs to die, has to die, vouch for",
  },
  ofParty: {
    asks: true,
    has: "think of us, think of me, think about us, think about me, you like us, you like me, trust us, trust me, hate us, hate me, who we are, who i am, are we friends, happy with us, of hortense, of rolf, of eugene, like best, like most, liking the adventure, like hortense, like rolf, like eugene, travelling with us, traveling with us, being with us",
    not: "would you like",
  },
  /** The weak spot of the floor's champion, or of some other monster. */
  weakness: {
    asks: true,
    has: "a weakness, any weakness, weak spot, weak point, its weakness, her weakness, his weakness, how do we beat, how do i beat, how to beat, how do we kill, champion's weakness, the weakness, s weakness, beat the champion, past the champion, about the champion",
  },
  victims: {
    asks: true,
    has: "you killed, ever killed, kill anyone, kill people, you eaten, have you robbed, you ever robbed, you beaten, won a fight, your victims",
  },
  /** What somebody or something else is called; whether it remembers; how somebody else is. */
  named: {
    asks: true,
    has: "its name, his name, her name, their name, have a name, got a name, it called, he called, she called, they called",
    not: "you have a name, you got a name, boss, call you",
  },
  remembers: { asks: true, has: "you remember, still remember, you forgotten, you recall" },
  faring: {
    asks: true,
    has: "he ok, she ok, they ok, he okay, she okay, they okay, he alright, she alright, they alright, he all right, she all right, is he doing, is she doing, he getting on, she getting on, how is he, how is she, how's he, how's she",
  },
  /** The answer to its riddle. */
  solution: {
    asks: true,
    has: "the answer, real answer, right answer, correct answer, was i right, get it right",
  },
  /** It is asked to show what it can do; or to go on, when it has no more. */
  perform: {
    has: "do your, do the, do a trick, do it again, show me your, show us your, show me how, let's see it, let's see you, let's hear it, give it a go, give it a try, prove it",
    not: "do the speech, do the others, do the same, do the job, do your job, how do, what do, why do, where do, i do, we do, i'll do, you do",
  },
  urges: {
    opens: "go on, come on, oh go on, oh come on, i've got time, we've got time, try me, spill",
    not: "let us, let me",
  },
  promises: { has: "i promise, we promise, i swear, cross my heart, you have my word" },
  /** What a word means. */
  meaning: {
    asks: true,
    has: "that mean, word mean, definition",
    ends: "mean",
    opens: "what's an, what's a, what is an, what is a",
  },
  advice: {
    has: "you should, guys should, you all should, why don't you, why not just, have you thought, have you considered, have you tried, maybe you could, you could always, you could just, you ought, you need to, you could try, just tell, just say, tell him, tell her, tell them, tell your",
  },
  /** An offer to do something for it. */
  service: {
    asks: true,
    has: "want me to, want us to, like me to, like us to, shall i, need a hand",
  },
  congratulates: { has: "congrats, congratulations, well done, good for you, so proud, be proud" },
  present: {
    has: "want half, want a bite, want a bit of, want my, want some of, take this, take my, you want some, you want a, you want my, you like some, can have my, brought you, give you my, give you some, here's a, here's some, here is a, share my, we have some, we've got some, got you a",
    opens: "have some, have a, have my, here have, want some, want a, would you like a",
  },
  opinion: {
    asks: true,
    has: "do you like, do you enjoy, do you love, do you hate, you think of, you think about, you feel about, your opinion",
  },
  seen: {
    asks: true,
    has: "you seen, you met, you heard of, did you see, do you know a, do you know my, where is my, where's my, come through here, come this way",
    opens: "do you know",
    not: "know how, know what, know where, know why, know who, know if, know any, know the way",
  },
  howMany: { asks: true, has: "how many" },
  when: { asks: true, has: "how long, what time, when did, when was, since when" },
  experience: { asks: true, has: "have you ever, do you ever, ever been, ever tried" },
  ability: {
    asks: true,
    opens: "can you, can u, do you know how to, are you able, are you good at, are you any good at",
    not: "me, us, please, this, that",
  },
  suppose: {
    asks: true,
    opens: "would you, what if, will you, do you want to, wanna",
    not: "rather",
  },
  mayI: {
    asks: true,
    opens:
      "can i, may i, should i, shall i, could i, mind if, do you mind if, can we, may we, is it ok if",
    not: "have, get, ask, buy, borrow, take",
  },
  either: {
    asks: true,
    has: "or",
    not: "or not, or something, or what, or anything, or no, what, how, why, who",
  },
  who: { asks: true, opens: "who, whose, who's" },
  where: { asks: true, opens: "where, where's" },
  which: { asks: true, opens: "which, what kind, what sort, what type" },
  happened: {
    asks: true,
    has: "what happened, how did it go, how did that go, how did it end, then what",
  },
  how: {
    asks: true,
    opens: "how do, how did, how does, how would, how can, how'd",
    not: "feel, know, end up, get into",
  },
  why: { asks: true, opens: "why, how come, but why" },
  /** A remark against somebody who is not there. */
  sides: {
    has: "he sounds, she sounds, they sound, boss sounds, boss is a, boss is an, screw him, screw her, screw them, forget him, forget her, forget them, what a jerk, what a bully",
    not: "you're, you are",
  },
  support: {
    has: "can help, could help, will help, i'll help, we'll help, let us help, let me help, can do that, could do that, can arrange, make that happen, could heat, could warm, could get you, could find you, could make you, could fix, can fix, could heal, can heal, a healer, patch you, take a look at it, look at your",
  },
  laughter: {
    has: "lol, lmao, rofl, haha, hahaha, ha ha, hehe, heh, that's funny, hilarious, good one",
    short: true,
  },
  /** A remark about it, that is neither praise nor an insult. */
  observed: {
    opens:
      "you look, you seem, you sound, you smell, you must be, you're, you are, your, ur, you have, you've, you don't, you do",
  },
  impressed: {
    opens:
      "wow, whoa, woah, oh no, oh dear, oh wow, oh my, omg, yikes, oof, ew, gross, interesting, cool, nice, damn, huh, really, i see, fair enough, makes sense, that's, that is, that sounds, sounds, that must",
    short: true,
  },
  confided: {
    opens:
      "i used to, i once, i like, i love, i hate, i miss, i feel, i lost, i grew up, i had a, my, when i was, me too, back home",
    not: "you, your",
  },
  /** A question about another monster who is there. */
  fellow: {},
  /** The party says that it knows another monster; or is sorry for one that it has killed. */
  acquainted: {},
  bereaved: {},
  /** After one who has died or left. */
  absent: {},
  /** An action between asterisks. */
  emote: {},
} satisfies Record<string, Form>;

export interface Form {
  /** It has this form only while terms are on the table. */
  ofTerms?: true;
  /** Only a question has this form. */
  asks?: true;
  /** Only a line of a few words has it. */
  short?: true;
  /** Cues anywhere in the line; at the start or the end of its last sentence; and cues that rule it out. */
  has?: string;
  opens?: string;
  ends?: string;
  not?: string;
}

export type FormId = keyof typeof FORMS;
export const FORM_IDS = Object.keys(FORMS).filter((id): id is FormId => id in FORMS);
