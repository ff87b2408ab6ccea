import type { Subject } from "../../voice.ts";

export const subjects: Record<string, Subject> = {
  wellbeing: {
    lines: [
      "Cool, dry, and a third of the way through a goat. I cannot complain.",
      "The front of me is well. I have not heard from the back today.",
    ],
  },
  age: {
    lines: [
      "Sixty-one sskins. It is rude to ask what that is in years.",
      "I am newer on the outside than you are.",
    ],
  },
  home: {
    cues: "nest",
    lines: [
      "I live in a pipe. It is like wearing one's housse.",
      "I was hatched in a desert. I still have some of it, in a fold.",
    ],
  },
  likes: {
    lines: [
      "I like to lie quite still and go over old agreementss.",
      "And knots. I do them recreationally.",
    ],
  },
  food: {
    lines: [
      "I dine monthly. One thing, whole, and then I think about it.",
      "Chewing seems to me sso indecisive.",
    ],
  },
  eating: {
    cues: "swallow us, swallow me",
    lines: [
      "I would rather not. You have shoulderss, and I have plans this month.",
      "I never eat anyone while talks are continuing. Do continue.",
    ],
  },
  family: {
    lines: [
      "I was one of forty eggs. We are down to six, and very polite.",
      "Mother left before we hatched. It is thought ssmothering to stay.",
    ],
  },
  friends: {
    lines: [
      "I have counterparties. Ssome of them for many years.",
      "It is hard to keep friends when a hug is also how one shops.",
    ],
  },
  nature: {
    cues: "snake person, being a snake, are you a snake",
    lines: [
      "A ssnake person. Snake by build, person by argument.",
      "Think of me as a mind, with one very long afterthought.",
    ],
  },
  looks: {
    cues: "tongue, forked, hood",
    lines: [
      "The tongue is forked sso that I may taste both sides of a question.",
      "I am told that I look as if I knew something. It is just the face.",
    ],
  },
  weapon: {
    cues: "fangs, venom, poison, poisonous, venomous, do you bite",
    lines: [
      "Two fangs. I think of them as the penalty clausse.",
      "The venom is slow. One has time to reconsider one's position.",
    ],
  },
  dungeon: {
    lines: [
      "It is a very long throat. You will notice that everything goes down.",
      "I have seen the deeds. It is leasehold, and you would not like the freeholder.",
    ],
  },
  surface: {
    cues: "warm rock",
    lines: [
      "I miss the ssun. It gives, and asks nothing. I have never understood its business.",
      "But there are hawks. One cannot negotiate with a hawk.",
    ],
  },
  party: {
    lines: [
      "Sso noted. Hereinafter, ‘the Warm’.",
      "You go down, in a hurry, for no stated conssideration. Fascinating.",
    ],
  },
  hoard: {
    lines: [
      "I keep no gold. I am owed four hundred ssmall favours, and I lie on those.",
      "They take up no room, and they never sstop growing.",
    ],
  },
  pay: {
    lines: [
      "I take no wage. I take a position.",
      "Once a month, a goat is left. Nobody has ever ssaid that it is for me.",
    ],
  },
  quitting: {
    lines: [
      "I might be drawn away, by the right termss. I leave a skin at my post, and nobody knows for weeks.",
      "It has been promoted twice.",
    ],
    offered: ["An approach! Then here is my condition.", "vow"],
  },
  fear: {
    lines: [
      "There is an animal beginning with ‘mong’. We do not finish the word.",
      "And cartwheelss. I had an uncle, in three instalments.",
    ],
  },
  dreams: {
    lines: ["I sleep with my eyes open. I may be doing it now.", "I dream of ssleeves."],
  },
  music: {
    lines: [
      "I have no ears to speak of. I enjoy a drum, through the sstomach.",
      "Our songs have one note, and it is ‘sss’.",
    ],
  },
  love: {
    lines: [
      "I was entwined once. It took a sailor to separate us.",
      "The prenuptial agreement was the happiest nine years of my life.",
    ],
  },
  magic: {
    lines: [
      "A spell is only a contract with the world. Wizards never read to the end.",
      "One turned a relative into a sstaff. He says that the work is steady.",
    ],
  },
  adventurers: {
    lines: [
      "They all say ‘we haven't got time for this’. And sso it proves.",
      "One stayed and talked for a week. I think of him often. He left by the door, I should add.",
    ],
  },
  peace: {
    lines: [
      "Peace is my favourite kind of contract. It wants only termss.",
      "I shall not strike while you are interessting.",
    ],
    offered: ["A treaty. I happen to have one drafted.", "vow"],
  },
  death: {
    lines: [
      "The one creditor who will wait longer than I.",
      "I have left sixty bodies behind me already. One gets a feel for it.",
    ],
  },
  gods: {
    lines: [
      "Ours has his tail in his mouth. He has not been able to ssay anything for some time.",
      "It makes for a very peaceful religion.",
    ],
  },
  joke: {
    lines: [
      "A man says, ‘I would give my right arm to be rid of this snake.’ That is the joke. It was binding.",
      "Why did the adder lose the case? No sstanding.",
    ],
  },
  drink: {
    lines: ["A little dew, off a cold key.", "I tried wine once. I could not walk in a wavy line."],
  },
  kin: {
    cues: "other snakes, many snakes, more snakes, all snakes",
    lines: [
      "We are few, and far between, and each of us is far between.",
      "When we meet, it takes a day to ssort out who is leaving.",
    ],
  },
  others: {
    lines: [
      "Goblins sign anything. Bandits think that they are sharp. Rocks, I respect: they can wait.",
      "A dragon is only a ssnake who came into money.",
    ],
  },
  mouse: {
    cues: "mouse, mice",
    lines: [
      "The mouse is traditional. Every good bargain has a ssmall thing thrown in, that squeaks.",
      "Any mouse. I am not a ssnob. Brown, if there is a choice.",
    ],
    offered: ["You have no mouse. I would have tasted it. I shall take an oath in lieu.", "vow"],
  },
  tuesday: {
    cues: "tuesday, expecting us",
    lines: [
      "On Tuesday I felt three pairs of feet make a bad decision, upstairs. I have been expecting you ssince.",
      "I do not ssay which Tuesday.",
    ],
  },
  thought: {
    cues: "long thought, your thought, thinking about, thinking of",
    lines: [
      "It is a thought about whether one can own a hole. I began it in the autumn.",
      "I had nearly reached the verb when you came in.",
    ],
  },
  shedding: {
    cues: "shed, shedding, old skin",
    lines: [
      "Once a year I climb out through my own mouth. I recommend it.",
      "All debts stay with the old sskin. It has never been tested in court.",
    ],
  },
  tail: {
    cues: "tail",
    lines: [
      "It is back there ssomewhere. We correspond.",
      "If you tread on it, I shall be furious in about a minute.",
    ],
  },
  clause: {
    cues: "clause, contract, loophole",
    lines: [
      "A good clausse is like a good coil. One does not feel it until one breathes out.",
      "My favourite word is ‘notwithstanding’. I cannot stand, you see.",
    ],
  },
  favour: {
    cues: "small thing, what favour, what favor",
    lines: [
      "A ssmall thing, to be named. I have never yet named one. It would spoil it.",
      "People lie awake for years. That is the ssmall thing.",
    ],
    offered: ["Since you offer, I shall name one after all.", "vow"],
  },
  warmth: {
    cues: "mammal, mammals, cold blooded, so warm, i'm warm, we're warm, are warm, orange and red",
    lines: [
      "You make your own heat, and then simply let it out. Like an inn with the door open.",
      "I can see it, you know. Your nose is going out.",
    ],
  },
  taste: {
    cues: "tasted, on the air",
    lines: [
      "You taste of iron, candle, and not having thought this through.",
      "The wizard has a toffee. He has not told you.",
    ],
  },
  hiss: {
    cues: "you hiss, the hiss, lisp, accent",
    lines: [
      "I do not hiss. You leave off your esses too ssoon.",
      "It is worse when I am enjoying myself. Sso.",
    ],
  },
  goat: {
    cues: "goat",
    lines: [
      "A goat is left for me monthly. Thiss one was called Doris, and I am a third of the way through her.",
      "She is that bulge. Do not sstare.",
    ],
  },
  mongoose: {
    cues: "mongoose",
    lines: [
      "We do not ssay that word. One came to a wedding, once. It was a short wedding.",
      "They do not even negotiate.",
    ],
  },
  temple: {
    cues: "temple, worshipped, ancestors",
    lines: [
      "My ancesstors had a temple, with priests and warm milk. Then the people took up a sun god.",
      "We are sstill owed for the last quarter.",
    ],
  },
  lease: {
    cues: "lease, leasehold, freeholder",
    lines: [
      "I hold nine hundred years on a length of pipe down there. I had it from a goblin, for a button.",
      "He thinks that he had the better of it. He has lost the button.",
    ],
  },
  leftSkin: {
    cues: "left a skin, your skin there, do not wave",
    lines: [
      "I shed in a hurry there, in my youth, and left it in a doorway. It is sstill taken for a guard.",
      "I am told that it has a sstern reputation.",
    ],
  },
  length: {
    cues: "nineteen feet, how long are you, how big are you, your length",
    lines: [
      "Nineteen feet, nose to tail. I was measured by a tailor, who has ssince recovered.",
      "Twenty, when I am being reasonable.",
    ],
  },
  arms: {
    cues: "royal houses, coat of arms, on the arms",
    lines: [
      "Three kings put me on their shields, after I drew up their wills. I am shown biting, which is fair.",
      "Two of the houses are extinct. It was all in the willss.",
    ],
  },
  agreed: {
    cues: "certain things, agreed to what, what did i agree, what did we agree, what have i agreed, by entering",
    lines: [
      "By entering, you agreed to be sspoken to at length. There is a notice. I am lying on it.",
      "There is also ssomething about your ankles. It is seldom enforced.",
    ],
  },
  rope: {
    cues: "for a rope",
    lines: [
      "When I am nervous I lie sstill and hope to be taken for rope. Once it worked, and I was used to lower a dwarf.",
      "He never thanked me. One does not, with rope.",
    ],
  },
  hatchday: {
    cues: "hatchday",
    lines: [
      "It is in the ssecond week of spring. I was ninth out of forty, having waited to see how it went for the others.",
      "I mark it with a mouse, and a candle to lie near.",
    ],
  },
  afternoon: {
    cues: "warm afternoon, that afternoon, you remembering",
    lines: [
      "It was forty years ago, on a flat sstone, and nothing happened at all. I go over it often.",
      "About three o'clock there was a bee.",
    ],
  },
  chasedTail: {
    cues: "found a tail, whose tail, followed it",
    lines: [
      "It was a very fine tail, and I followed it round a pillar for hourss. It was mine.",
      "I sstill feel that we might have had something.",
    ],
  },
  basket: {
    cues: "basket, your cousin",
    lines: [
      "My coussin Cyril works in a market, coming out of a basket. He cannot even hear the flute.",
      "We tell people that he is dead.",
    ],
  },
  badFang: {
    cues: "bad fang, toothache",
    lines: [
      "The left one. I bit a knight without reading the label, and he was plate all through.",
      "No dentisst will see me twice.",
    ],
  },
  prices: {
    cues: "has a price, everything has a price",
    lines: [
      "Everything is paid for ssomehow. I take little gold. I prefer a promise, well worded.",
      "The way out is dearer than the way in. It is the ssame door.",
    ],
  },
  file: {
    cues: "a file, the file, archive",
    lines: [
      "We keep a file on everyone who gives their word. It is carried in the head, and passed along by hisssing.",
      "Yours is thin. That may be good or bad.",
    ],
  },
};
