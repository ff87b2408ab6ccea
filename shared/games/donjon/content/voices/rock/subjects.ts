import type { Subject } from "../../voice.ts";

export const subjects: Record<string, Subject> = {
  wellbeing: {
    lines: [
      "Settling. A little. Each year.",
      "There is a crack. I am keeping. An eye on. Since bronze.",
    ],
  },
  age: {
    lines: [
      "Older. Than the floor. Younger. Than the dark.",
      "I remember. When that wall. Was fish.",
    ],
  },
  home: {
    lines: ["Here. This spot. I used to live. A yard to the left.", "It was too. Busy."],
  },
  likes: {
    lines: [
      "I like. Pressure. And a long. Afternoon.",
      "Sometimes. I warm up. Then. I cool down. It is. A full life.",
    ],
  },
  food: {
    lines: [
      "I do not eat. I take on. A little lime.",
      "You put things. In your face. Daily. It seems. Relentless.",
    ],
  },
  eating: {
    lines: ["I do not. Eat you. I only. Land.", "Be quiet. And I will not. Even do that."],
  },
  family: {
    lines: [
      "My mother. Was a volcano. We were. Thrown out young.",
      "She is dormant now. I should. Visit.",
    ],
  },
  friends: {
    lines: [
      "There is a stalactite. We are. Getting closer.",
      "Nine thousand years. And we will touch. I am. Nervous.",
    ],
  },
  nature: {
    cues: "golem, being a rock, are you a rock",
    lines: [
      "Rock. That noticed.",
      "It happens. If you lie. Very still. For long enough. Be careful.",
    ],
  },
  looks: {
    cues: "your crack, that crack, the crack",
    lines: [
      "Grey. With a stripe. The stripe was. A bad million years.",
      "This is. My face. I think. It is the side. People talk to.",
    ],
  },
  weapon: {
    cues: "landslide, avalanche, fists",
    lines: [
      "I fall. On things. Then. The long part. Getting up.",
      "It is not. A skill. It is. A tendency.",
    ],
  },
  dungeon: {
    lines: [
      "It is a hole. In my family.",
      "Somebody dug. And stacked the dead. In rows. You call them. Walls.",
    ],
  },
  surface: {
    lines: ["I was out. Once. It wore me. Down.", "Weather. Is just. Being nibbled."],
  },
  party: {
    lines: [
      "Hm. I will remember. Longer than. You will.",
      "You came. From up. You go. To down. Like. All sediment.",
    ],
  },
  hoard: {
    cues: "vein",
    lines: [
      "There is gold. In my knee. It aches. Before rain.",
      "I do not own it. It is just. Where it stopped.",
    ],
  },
  pay: {
    lines: ["Nobody pays. Stone. They say. It is. Just there.", "I am owed. For the whole. Floor."],
  },
  quitting: {
    lines: [
      "I could. Leave. If asked. Softly. Something might. Fall down.",
      "I have thought. Of rolling. One hears. It is hard. To stop.",
    ],
    offered: ["To move. I would need. Something firm. To push against.", "vow"],
  },
  fear: {
    lines: ["Small roots. They seem. So friendly.", "And frost. It gets in. And has. Ideas."],
  },
  dreams: {
    lines: ["I sleep. An age. At a time. I dream. That I am. Where I am.", "It is. A good dream."],
  },
  music: {
    lines: ["I am singing. Now. One note. You will not. Live to the second.", "It has. A chorus."],
  },
  love: {
    lines: [
      "There was. A boulder. The ice brought her. The ice. Took her.",
      "She is in. A field now. Erratic. She always was.",
    ],
  },
  magic: {
    lines: [
      "Magic. Is hurry. With lights on.",
      "A wizard. Turned a man to stone. Nice fellow. Much improved.",
    ],
  },
  adventurers: {
    lines: [
      "They came. They shouted. They hit me. I sat down.",
      "They are. A thin layer. Now. Quite pretty. Some buckles.",
    ],
  },
  peace: {
    lines: ["Peace. Is all. I was doing.", "Be hushed. A little more. And it will. Come back."],
    offered: ["Peace. Then let it. Be carved.", "vow"],
  },
  death: {
    cues: "erode, erosion",
    lines: [
      "We become sand. Then. Pressed. We are rock again. It is. Mostly waiting.",
      "You do it. So suddenly. It seems. Rude.",
    ],
  },
  gods: {
    cues: "blessing",
    lines: [
      "People used to. Pray to me. I did nothing. They said. I was mysterious.",
      "The hill blesses. It means. It will not. Fall on you.",
    ],
  },
  joke: {
    lines: [
      "Two rocks. On a hill. ... ... That is it. One of them. Is funny.",
      "A pebble. Walks into. A lake. ...It is. Still there.",
    ],
  },
  drink: {
    lines: [
      "A drip. Lands on me. Each minute. I am trying. To cut down.",
      "It has made. A small cup. I did not. Ask for a cup.",
    ],
  },
  kin: {
    cues: "other rocks, many rocks, more rocks, all rocks",
    lines: ["We are. Everywhere. Most. Are asleep.", "You have met. Thousands. You kicked. Some."],
  },
  others: {
    lines: [
      "Slimes. Are cool. On the forehead. The rest. Are itches.",
      "Dragons. Think. They are old. It is. Sweet.",
    ],
  },
  cousin: {
    cues: "cousin, cousins, flagstone",
    lines: [
      "My cousin. Third slab. From the wall. He went into. Flooring.",
      "He says. It is steady. And you meet. People.",
    ],
  },
  mountain: {
    cues: "a mountain, summit, the mountain, was a mountain",
    lines: [
      "All this. Was a mountain. It had snow. And an eagle. I was near. The top.",
      "Then. A Tuesday. Lasting. Nine million years. And here we are.",
    ],
  },
  glacier: {
    cues: "glacier, ice",
    lines: ["A glacier. Hit me. For eleven thousand years.", "I moved. Four miles. It. Is a pond."],
  },
  miners: {
    cues: "miners, miner, mining, pickaxe, quarry, chisel",
    lines: [
      "They came. With picks. And sang. The singing. Was worse.",
      "If they had asked. I would have said. Left a bit.",
    ],
  },
  rivers: {
    cues: "river, rivers, canyon",
    lines: [
      "A river. Called me. An obstacle.",
      "It is. A dry ditch now. I do not. Gloat. Quickly.",
    ],
  },
  quiet: {
    cues: "noise, noisy, too loud, is loud, so loud, we loud",
    lines: [
      "Noise. Goes in. And does not. Come out. I still have. A sneeze. From the old king.",
      "A good silence. Takes years. To lay. And one. Boot.",
    ],
  },
  round: {
    cues: "go round, go around, forty miles",
    lines: ["Back up. Over the pass. Left at. The sea.", "It may be. More now. Things drift."],
  },
  fossils: {
    cues: "fossil, fossils",
    lines: [
      "I have. A small fish. Inside. It looks. Surprised.",
      "We have never. Spoken. It is. The ideal. Lodger.",
    ],
  },
  speech: {
    cues: "talk slowly, so slow, talk like, speak like, pauses",
    lines: [
      "This. Is me. Gabbling.",
      "At home. A word. Takes a winter. We say. Fewer. Stupid things.",
    ],
  },
  feet: {
    cues: "our feet, my feet, footsteps, your feet, felt your feet, four floors",
    lines: [
      "I felt. Your feet. Through the stone. You walk. Like dropped. Cutlery.",
      "The small one. Drags his left. Tell him. It tickles.",
    ],
  },
  crystal: {
    cues: "crystal, crystals",
    lines: [
      "Quartz. In my left. Side. I began it. Before your people. Had fire.",
      "It is. This big. Now. You cannot see. But I am. Proud.",
    ],
  },
  gravel: {
    cues: "gravel, last ones, a seam",
    lines: [
      "Four. Came. With hammers. They would not. Hush. I sat down.",
      "They are. A path now. More use. Than before.",
    ],
  },
  seaFloor: {
    cues: "sea floor, the sea, ocean, sway",
    lines: [
      "I lay. Under the sea. Things. Drifted down. And became. Me. Then. It left.",
      "It did not. Say why.",
    ],
  },
  granite: {
    cues: "granite, chalk, what kind of rock, what kind of stone",
    lines: ["Granite. Mostly. Some chalk. On my father's. Side.", "We do not. Mention. The chalk."],
  },
  lava: {
    cues: "lava, volcano, molten",
    lines: [
      "I was lava. When young. I ran. Everywhere. Then. I settled down.",
      "I still. Glow. When cross.",
    ],
  },
  village: {
    cues: "village, laughed once",
    lines: [
      "I laughed. Once. On a slope. There was. A village. Below.",
      "They rebuilt. Further off. It was. A good joke.",
    ],
  },
  asleep: {
    cues: "were asleep, was asleep, wake you, woke you, being still",
    lines: [
      "I lay down. When the ice. Left. I had. Nearly. Got comfortable.",
      "I will try. Again. After you.",
    ],
  },
  underMe: {
    cues: "under you, underneath you, under me",
    lines: [
      "Under me. Is. A flat hat. And a beetle. The beetle. Is a tenant.",
      "The hat. I would rather. Not discuss.",
    ],
  },
  temples: {
    cues: "temple, temples",
    lines: [
      "Priests came. With a cart. To make me. A pillar. I declined. The cart. Broke.",
      "They used. Limestone. It has. Not lasted.",
    ],
  },
  armies: {
    cues: "army, armies",
    lines: [
      "A king. Marched at me. With ten thousand. I stayed. They went. Round.",
      "The road. Still. Bends there.",
    ],
  },
  wallKin: {
    cues: "that wall, which wall, the walls",
    lines: [
      "That wall. Is my aunt. She was cut. And stacked. She bears it. Well.",
      "The walls. Pass news. Along. It takes. A while.",
    ],
  },
  mud: {
    cues: "as mud, the mud",
    lines: [
      "All this. Was mud. I watched. It dry. The best. Million years. I have had.",
      "It has. Got above itself. Since.",
    ],
  },
  loadBearing: {
    cues: "load bearing, holding up",
    lines: [
      "Some of. The ceiling. Rests. On me. I have never. Asked. How much.",
      "I shrugged. Once. There used to be. Another floor.",
    ],
  },
  visitors: {
    cues: "twice in one age, last visitor, other visitor",
    lines: [
      "The last. Was a snail. It crossed me. In a day. Such. A whirl.",
      "I still. Have. The trail.",
    ],
  },
  beach: {
    cues: "beach, sand",
    lines: [
      "One day. I will be. Sand. Warm. With the sea. Coming and going.",
      "I am. In no. Hurry.",
    ],
  },
  knee: {
    cues: "your knee, my knee",
    lines: ["There is gold. In my knee. It came. With the knee.", "No. You may not."],
  },
};
