import type { Subject } from "../../voice.ts";

/** Subjects on which it has one thing to say. */
export const chat: Record<string, Subject> = {
  colleague: {
    lines: [
      "We just get put on da same corridor. I don't pick who I lurk wiv, but I've had worse.",
    ],
  },
  below: {
    lines: [
      "It's like here, but everyfing's bigger and crosser. Bandits, den snakes, den fings I only know from da noise.",
    ],
  },
  deeper: {
    lines: ["I'm ready as I'll ever be, which is not. You go first and I'll be brave behind you."],
  },
  otherLife: {
    lines: [
      "I'd like to be somefing wiv a stool. A shop, maybe. People bring you money and you don't even have to jump out.",
    ],
  },
  cold: {
    lines: [
      "It's cold, dark and dripping, and I wouldn't know meself wivout it. I got dry once and come out in flakes.",
    ],
  },
  contentment: { lines: ["It's all right here. It's got a ceiling, and I know which bits bite."] },
  likesJob: { lines: ["I like da bit where I shout. Da rest is standing about and getting hit."] },
  tenure: { lines: ["Six years I been down here working. It was meant to be a fortnight."] },
  hours: { lines: ["I get a break when I'm unconscious. Dey dock it."] },
  accent: {
    lines: ["Dis is how it's meant to sound. It's da teef, dey're not all from da same mouf."],
  },
  thoughts: {
    lines: ["Lunch, mainly. And wevver I could get your boots off wivout you noticing."],
  },
  wounds: {
    lines: ["Everyfing hurts a bit, all da time. Getting hit just tells it where to meet."],
  },
  news: {
    lines: ["Somebody's nicked da privy door, and dere's a new drip. It's been a big week."],
  },
  school: {
    lines: [
      "I can count to free and read ‘Keep Out’. I had one morning of school, and ate da chalk.",
    ],
  },
  touch: { lines: ["You can, but count your rings after. And wash."] },
  smell: {
    lines: ["Dat's me. I had a baf once, by falling, and it took years to get back to dis."],
  },
  fighting: {
    lines: ["I'm deadly from da knee down. I've won two fights, and one of 'em was awake."],
  },
  talents: { lines: ["I can get in a jar, bite frough rope, and be somewhere else very quick."] },
  colour: { lines: ["Gold. After dat, green, but only 'cos I'm stuck wiv it."] },
  childhood: {
    lines: [
      "I was little for about a fortnight, in a bucket wiv me bruvvers. Best days of me life.",
    ],
  },
  spending: { lines: ["A second sock. Den a pie, wiv a named animal in it."] },
  tips: {
    lines: ["Talk first, and ask 'em wot dey want. Everyfing down here's dying to be asked."],
  },
  tale: {
    lines: [
      "I once saw a knight get stuck in a door, and we charged people to look. He was dere free days, and he took a cut.",
    ],
  },
  conscience: {
    lines: ["I felt bad once, but it was a mushroom. Mostly I fink, well, dey got two boots."],
  },
  plans: {
    lines: [
      "Have a sit down, and see if dere's any rat left. I don't plan furver dan dat, it's bad luck.",
    ],
  },
  whyJoined: {
    lines: ["You talked to me like I was somebody. And your lot looked like it gets dinners."],
  },
  homesick: { lines: ["I miss me corridor a bit. I'd only just got it all licked."] },
  ownName: { lines: ["It's a good goblin name. Short, so you can shout it before da fing lands."] },
  trouble: { lines: ["I'll get shouted at. But I get shouted at anyway, so it's sort of free."] },
  reunion: { lines: ["I expect so. I get moved about, and I never forget a boot."] },
  size: {
    lines: [
      "Free foot two, wiv da ears up. It's all da height I need, da rest is just showing off.",
    ],
  },
  pets: { lines: ["I got a sort of a rat, Gordon. He don't know he's mine."] },
  rules: {
    lines: ["It's goblin law, which is wotever da biggest one said last. So it's all legal."],
  },
  sports: {
    lines: ["Rat racing, and a game called Brick. You frow a brick, and whoever it hits is out."],
  },
  swimming: {
    lines: ["I can sink and walk along da bottom. It's slower, but you find more coins."],
  },
};
