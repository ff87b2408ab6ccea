import type { FollowUps } from "../../../voice.ts";

export const questions: FollowUps = {
  "Which is my finest feature?": {
    asked: ["I ask because I can never decide, and it is so nice to hear them all gone through."],
    told: ["Take your time. Walk round, if it helps."],
  },
  "Are you afraid of me?": {
    asked: [
      "I like to know how I am coming across. With armour on, it is hard to see who is shaking.",
    ],
    told: ["There is a right answer, and it is not the obvious one."],
  },
  "How would you like to be done?": {
    asked: [
      ["done, mean", "Cooked. I do rare, medium, and a shape on the wall."],
      "It is only manners to ask. So few of my guests are consulted.",
    ],
    told: ["Nothing is settled. I merely like to have it on file."],
  },
  "Guess what my hoard is worth.": {
    asked: ["I know to the penny, of course. I just like to watch people try to imagine it."],
    told: ["Start high. I take a low guess personally."],
  },
  "A riddle. I am fed, and grow hungrier. I am given drink, and die. Who keeps me?": {
    asked: [
      ["hint, clue", "It is hot, it is beautiful, and you are standing in front of it."],
      "Dragons ask riddles; it is expected. All of mine have much the same answer.",
    ],
    told: ["Think of something marvellous, and look up."],
  },
  "What have you brought me?": {
    asked: [
      "One does not call on a dragon empty-handed. Gold is usual, but I have been known to accept a sentiment.",
    ],
    told: ["I shall close my eyes and hold out a claw. One eye."],
  },
  "Which is my better side?": {
    asked: [
      "I need to know which way to face while I am being dreadful. The mirror is too fond of me to say.",
    ],
    told: ["Here is the left again. And the right. I know; it is cruel."],
  },
  "When you tell of this, how big shall I be?": {
    asked: [
      "You will be telling this for the rest of your life, and I like to settle the measurements in advance.",
    ],
    told: ["Round up. Everybody does."],
  },
  "Have you met other dragons?": {
    asked: ["I like to know what I am being compared with, so that I may pity it."],
    told: ["You may speak freely. I shall only brood."],
  },
  "Kneel.": {
    asked: ["I say it to everybody. One learns so much from what the knees do next."],
    told: ["The floor is just there, whenever you have decided."],
  },
  "Have you any last words? I collect them.": {
    asked: [
      [
        "best, favourite, collect",
        "My favourite is, ‘It is asleep, come on.’ I have it in six languages.",
      ],
      "I ask early, while people can still do themselves justice. It commits neither of us to anything.",
    ],
    told: ["Do avoid ‘aargh’. I never know how to file it."],
  },
  "Do I look nine hundred?": {
    asked: ["I am nine hundred, and I wish to be told that it is impossible to believe."],
    told: ["Bear in mind that this is a very harsh light."],
  },
  "Do you know who I am? Take a moment. Get it right.": {
    asked: ["I know who I am, naturally. I just never tire of hearing it broken to me."],
    told: ["I shall give you the profile. It generally comes to people then."],
  },
  "I may have the wrong day. Are you the ones from the prophecy?": {
    asked: [
      "A hermit foretold three visitors and a compliment. I ask everybody; I should hate to eat the right ones.",
    ],
    told: ["There are three of you, and you did come from above. It is so nearly promising."],
  },
  "I beg your pardon?": {
    asked: [
      "I thought that I heard something unwise. I am giving it a chance to have been something else.",
    ],
    told: ["I am breathing in. You have until I finish."],
  },
  "Leave? Before you have admired me?": {
    asked: [
      "Nobody leaves without admiring me. It would be like visiting the sea, and facing the other way.",
    ],
    told: ["It need only take a moment. An hour, at the outside."],
  },
};
