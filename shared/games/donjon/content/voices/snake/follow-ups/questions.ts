import type { FollowUps } from "../../../voice.ts";

export const questions: FollowUps = {
  "How long can you wait?": {
    asked: ["I ask everybody. It tells me whether I am dealing with a negotiator or a ssneeze."],
  },
  "A riddle. You cannot keep me until you have given me. What am I?": {
    asked: [
      ["hint, clue", "You have one on you now, and ssnakes keep a file on it."],
      "It is a riddle from my trade. I ask it to ssee whether you think before you speak.",
    ],
  },
  "A riddle. I leave home whole, and home is left whole, and shaped like me. What have I done?": {
    asked: [
      ["hint, clue", "I have done it ssixty times, and it itches."],
      "It is a riddle, and I like to watch people work. It is drawn from life, as mine all are.",
    ],
  },
  "Do you read the ssmall print?": {
    asked: ["I like to know whether I have an audience or a cusstomer."],
  },
  "One mouse now, or two mice next year?": {
    asked: ["It is a test of character. The mice are hypothetical, I am ssorry to say."],
  },
  "Shall we ssee who blinks first?": {
    asked: ["It is a friendly contest, and I like to open with ssomething that I am good at."],
  },
  "What is the most valuable thing that you carry?": {
    asked: [
      "It ssaves time to know what you would least like to part with. I shall only admire it, at first.",
    ],
  },
  "Which binds: the letter of a promise, or the sspirit?": {
    asked: [
      "The letter is what you said, and the spirit is what you meant. I like to know which I am dealing with, in casse they differ.",
    ],
  },
  "Come a little closser.": {
    asked: [
      ["bite, eat, safe", "I have no such plan. If I had, I should not need you any closser."],
      "You are warm, and it is all going to wasste over there.",
    ],
  },
  "Where would you ssay that my neck ends?": {
    asked: [
      "I have had several opinions, and no two agree. It matters for collars, and in the event of a hanging, of coursse.",
    ],
  },
  "Everyone has a price. What is yourss?": {
    asked: [
      "It is only good manners to assk. Otherwise I should have to guess, and might insult you.",
    ],
  },
  "Who should have the lasst word?": {
    asked: [
      "It is best ssettled early. I once had a conversation go on for a month, for want of it.",
    ],
  },
  "A toad sswears to come back and be eaten tomorrow. Do I let him go?": {
    asked: [
      "It is a real case, and I should value a ssecond opinion. He had a very honest face, for a toad.",
    ],
  },
  "Legs. How do you keep track of them?": {
    asked: [
      "You have two, going different ways, and you never sseem to look. I have wondered for years.",
    ],
  },
  "And what would I get, that I could use?": {
    asked: [
      "I have no pockets, and nowhere to shop. I am inviting you to be more imaginative, in my interesst.",
    ],
  },
  "Pleasantriess. And what comes after them?": {
    asked: ["Nobody is polite to a ssnake for nothing. I am asking to see the second course."],
  },
  "You circle the point. I like that. Is there one?": {
    asked: [
      "You have been round it three times, and I am enjoying the view. I merely wish to know if there is a middle, for my notess.",
    ],
  },
  "And in return?": {
    asked: [
      "You have described what I am to give. It is usual for ssomething to come the other way.",
    ],
  },
};
