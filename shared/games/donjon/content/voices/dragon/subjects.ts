import type { Subject } from "../../voice.ts";

export const subjects: Record<string, Subject> = {
  wellbeing: {
    lines: [
      "Glorious, thank you. A little dry in the throat, but that is the fire.",
      "Nobody asks, you know. They assume that one is fine because one is enormous.",
    ],
  },
  age: {
    lines: [
      "Nine hundred. I am just coming into my looks.",
      "I remember when your capital was a nice place to land.",
    ],
  },
  home: {
    cues: "lair, cave",
    lines: [
      "I have a lair further down. Gold throughout, with a southern draught.",
      "I keep a mountain as well, but one never gets up there.",
    ],
  },
  likes: {
    lines: [
      "Being seen. Being described. Lying on things that other people wanted.",
      "And I do a little glass-blowing. Involuntarily, at the beach.",
    ],
  },
  food: {
    lines: [
      "Knights, chiefly. It is a bore getting them out of the shell.",
      "I had a salad once. It was in the knight.",
    ],
  },
  eating: {
    cues: "burn us, roast us",
    lines: [
      "I have not decided. I seldom eat anyone in the middle of a compliment.",
      "You are hardly a meal. You are more what comes round on a tray.",
    ],
  },
  family: {
    lines: [
      "Mother is a legend. So is my sister, but only locally.",
      "We gather once a century, and some geography is lost.",
    ],
  },
  friends: {
    cues: "get lonely, you lonely",
    lines: [
      "It is lonely at the top. I have admirers, and survivors, but nobody drops in.",
      "It is also lonely at the far end, where the tail is.",
    ],
  },
  nature: {
    cues: "lizard, wyrm, being a dragon, are you a dragon",
    lines: [
      "I am a dragon. I am what the word ‘behold’ was being saved for.",
      "If you say ‘lizard’, say it from further off.",
    ],
  },
  looks: {
    cues: "scales, horns, claws, the finish",
    lines: [
      "Eleven thousand scales, and each one my favourite.",
      "I have them buffed on Fridays. It takes until Thursday.",
    ],
  },
  weapon: {
    cues: "flame, furnace, your fire, breathe fire, your breath, fire breath",
    lines: [
      "The flame is not a weapon. It is a form of emphasis.",
      "I can do a whole barn, or one crumpet. The crumpet is harder.",
    ],
  },
  dungeon: {
    lines: [
      "It is my setting. A jewel must have one.",
      "I believe that there are other rooms, where I am not. I cannot think what they are for.",
    ],
  },
  surface: {
    cues: "counties",
    lines: [
      "I was very big outside. They rang bells wherever I went.",
      "The sun and I are civil. We are in the same line of work.",
    ],
  },
  party: {
    lines: [
      "How nice for you. I shall call you all ‘morsel’, it saves hurt feelings.",
      "Heroes, I suppose. Well, you have come to the high point.",
    ],
  },
  hoard: {
    cues: "the pile",
    lines: [
      "It is vast, it is counted, and it is not where you are going.",
      "I do not spend it. Would you spend your mattress. Well, you might.",
    ],
  },
  pay: {
    cues: "tribute",
    lines: ["I am not paid. I am appeased.", "It comes to much the same, but there is no tax."],
    offered: ["Since you raise it, I am feeling a little unappeased.", "gold"],
  },
  quitting: {
    lines: [
      "I could leave whenever I liked. I should have to be begged, by someone with taste.",
      "A tour might be amusing. The lower floors have never had me.",
    ],
    offered: ["A tour! There would be an appearance fee.", "gold"],
  },
  fear: {
    lines: [
      "Nothing. What an idea. Small men with one arrow left, slightly.",
      "And that one day somebody will say, ‘Oh, a dragon,’ and go on eating.",
    ],
  },
  dreams: {
    lines: [
      "I sleep on gold, a decade at a time. I wake with a king's face printed on my cheek.",
      "I dream of being even more so.",
    ],
  },
  music: {
    cues: "ballad, ballads",
    lines: [
      "There are forty ballads about me. I die in most, but I have the best verse.",
      "I sing, myself. It is generally recorded as an earthquake.",
    ],
    offered: [
      "I have heard you speak, and dread to hear you compose. I shall take the fee instead.",
      "gold",
    ],
  },
  love: {
    lines: [
      "I have had one great love, and we are still very happy. You are standing between us and the mirror.",
      "There was a lighthouse, once. I was young, and it kept looking at me.",
    ],
  },
  magic: {
    lines: [
      "Wizards do with years of study what I do with a cough.",
      "They taste of sherbet. It is the only way to tell a real one.",
    ],
  },
  adventurers: {
    cues: "room full, other knights, many knights",
    lines: [
      "They come, they say ‘foul beast’, they go ‘whoomph’. One longs for a new approach.",
      "I keep the armour in a room. On windy nights it applauds.",
    ],
  },
  peace: {
    lines: [
      "I might be persuaded. I spare people beautifully, when I have been put in the mood.",
      "Praise, or nerve. Either will do. Both, and I may weep.",
    ],
    offered: ["Peace is traditionally purchased. I am a great one for tradition.", "gold"],
  },
  death: {
    lines: [
      "I have seen it happen to others, and it seems to take all the attention.",
      "I shall leave my bones to the nation. On it, if I can manage the angle.",
    ],
  },
  gods: {
    lines: [
      "I have been one, twice. The hours are dreadful.",
      "All that asking for rain. I said, have you looked at me.",
    ],
  },
  joke: {
    lines: [
      "A knight says, ‘I have come to slay you.’ That is all. It is in the delivery.",
      "What is the difference between a hero and toast? About four seconds.",
    ],
  },
  drink: {
    lines: [
      "I take a lake, now and then. It comes straight back as weather.",
      "No spirits. There was an incident, and now there is a bay.",
    ],
  },
  kin: {
    cues: "other dragons, many dragons, more dragons, all dragons",
    lines: [
      "There are other dragons, in the sense that there are other pictures than the one in the frame.",
      "We keep a kingdom apart. It is the only way to stay fond.",
    ],
  },
  others: {
    cues: "garnish",
    lines: [
      "Goblins are garnish. Slimes are sauce. Bandits at least bring things to one place.",
      "The rocks call me ‘young one’. I let it pass. They do not burn.",
    ],
  },
  wings: {
    cues: "wings, wing, fly, flying, a ride, ride you",
    lines: [
      "Sixty feet, tip to tip. Evening comes early wherever I go.",
      "No, you may not have a ride. You may have a shadow.",
    ],
  },
  mirror: {
    cues: "mirror, reflection",
    lines: [
      "It is the only thing down here worth looking at, and only when I am.",
      "It was a frozen lake. I had it framed. I must not sigh near it.",
    ],
  },
  hat: {
    cues: "hat, hats",
    lines: [
      "That hat. It is not the hat as such. It is that somebody saw it, and thought, yes.",
      "The city had a bell tower of much the same shape.",
    ],
    offered: ["I do not want the hat. I want compensation for it.", "gold"],
  },
  town: {
    cues: "town, cities, city",
    lines: [
      "It was called Upper Something. It is now a very good place for roses.",
      "I do not burn many. One a century keeps the others attentive.",
    ],
  },
  army: {
    cues: "army, armies",
    lines: [
      "I was promised ten thousand, with banners. I had my horns done.",
      "The last army was lovely. All those little flags, going the other way.",
    ],
  },
  valet: {
    cues: "valet, servant",
    lines: [
      "Perkins. He does between the scales, with a rake.",
      "He is the ninth Perkins. I do sneeze.",
    ],
  },
  flood: {
    cues: "flood",
    lines: [
      "It was a wet year. An old man with a boat looked me in the eye and said, ‘No room.’",
      "I flew for forty days. It did wonders for the chest.",
    ],
  },
  memoirs: {
    cues: "memoirs, biography, biographers, your book",
    lines: [
      "‘Myself’, in twelve volumes. I have reached the egg.",
      "I dictate. The scribes keep catching.",
    ],
  },
  teeth: {
    cues: "teeth, tooth, toothpick",
    lines: [
      "Two hundred, all original. Swords are the only thing that gets between them.",
      "There is an enchanted one stuck at the back. Whoever draws it out is king of somewhere.",
    ],
  },
  prophecy: {
    cues: "prophecy, foretold, prophesied, chosen ones",
    lines: [
      "Three shall come from above, and one of them shall say something lovely about me. A hermit foretold it, while I held him.",
      "It gives no date. I have been sitting nicely for sixty years.",
    ],
  },
  knight: {
    cues: "the knight, that knight, what knight, which knight, a knight, almost kept",
    lines: [
      "Sir Aubrey. He came to slay me and stayed to tea, for eleven years. I almost kept him, but he had a wife.",
      "I still have his gauntlet. He is not in it.",
    ],
  },
  george: {
    cues: "george",
    lines: [
      "A George did for my great-uncle, with a lance, and got a day named after him. We have avoided them since.",
      "I am told that it is quite a common name. I try not to think of it.",
    ],
  },
  aunt: {
    cues: "aunt, the marks",
    lines: [
      "Aunt Scorchia. She wintered there, and disliked the wallpaper. Those are the marks.",
      "She was asked to leave, by a very brave note.",
    ],
  },
  jester: {
    cues: "jester",
    lines: [
      "He was called Pockets. He made a joke about lizards, and I laughed, and he was standing in front.",
      "I do miss him. It was a good joke.",
    ],
  },
  emperor: {
    cues: "emperor",
    lines: [
      "He came to ask me to move. I kept him waiting forty years, and gave my answer to his grandson.",
      "It was no.",
    ],
  },
  tapestry: {
    cues: "tapestry, tapestries, paintings",
    lines: [
      "There are nine tapestries of me. The best took forty nuns a lifetime, and they ran out of red.",
      "In one I am being slain, but it is a very good likeness.",
    ],
  },
  softPatch: {
    cues: "soft patch, bare patch",
    lines: [
      "There is no soft patch. There is a painted one, on the left, which has disappointed a great many archers.",
      "Do not look on the right.",
    ],
  },
  heartburn: {
    cues: "heartburn, indigestion",
    lines: [
      "I ate a paladin on Tuesday, and he is still being righteous.",
      "I have taken a chalk cliff for it.",
    ],
  },
  polished: {
    cues: "polished, polish, buffed",
    lines: [
      "Six goblins, a barrel of wax and a sheep on a pole. It takes a week, and I am worth it.",
      "The sheep has come to enjoy it.",
    ],
  },
  generations: {
    cues: "forty generations, ancestors, lineage",
    lines: [
      "Forty generations, each more splendid than the last. I am where it was all going.",
      "There seems little point in a forty-first.",
    ],
  },
  burning: {
    cues: "something burning, what was burning, what were you burning",
    lines: [
      "It was a cornfield, I think, or Tuesday's market town. From above it is all just a lovely orange.",
      "I was only dreaming. I have not been out in years.",
    ],
  },
  sunset: {
    cues: "sunset, derivative",
    lines: [
      "Red, gold, enormous, and everybody stops to look. I was doing it first.",
      "And it cannot keep it up for ten minutes.",
    ],
  },
  kings: {
    cues: "eaten kings, which kings, what kings, which king",
    lines: [
      "Three kings. Osric the Bold, Osric the Rash, and Osric the Last.",
      "The crowns go straight through. I have kept them.",
    ],
  },
  morsel: {
    cues: "morsel, cutlery",
    lines: [
      "‘Morsel’ is a term of affection. And you do all arrive with knives, so one thinks of lunch.",
      "I have called bishops ‘crumb’.",
    ],
  },
  qualities: {
    cues: "nine best, best qualities",
    lines: [
      "Beauty, wit, generosity, wingspan, beauty again, and four that there are no words for.",
      "Modesty was tenth. It did not push itself forward.",
    ],
  },
  bought: {
    cues: "nearly bought, why pay",
    lines: [
      "The agent showed me round, and named a price. I looked at him, and it came down. But the ceilings were impossible.",
      "He is in another line of work now, and another country.",
    ],
  },
};
