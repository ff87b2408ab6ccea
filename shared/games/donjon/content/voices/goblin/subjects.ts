import type { Subject } from "../../voice.ts";

export const subjects: Record<string, Subject> = {
  wellbeing: {
    cues: "bad day, your bad day",
    lines: [
      "Me feet hurt and a rat had me lunch. So, better dan yesterday.",
      "Nobody's asked before. I don't like it. It makes me check.",
    ],
  },
  age: {
    lines: [
      "I'm nine. Dat's getting on, in dis job.",
      "Me gran got to fourteen. She put it down to hiding.",
    ],
  },
  home: {
    lines: [
      "I live in a crack behind da privy. It's handy for work.",
      "I share it wiv eleven others. We breave in turns.",
    ],
  },
  likes: {
    lines: [
      "I like licking fings so dey're mine. And rat racing.",
      "I collect buttons. Off people, mostly, while dey're using 'em.",
    ],
  },
  food: {
    lines: [
      "Rat, mostly. Mushrooms on Sunday, if dey're not looking.",
      "I had cheese once. It was in a trap. Worf it.",
    ],
  },
  eating: {
    lines: [
      "I only want your stuff. Da stabbing's just how we ask.",
      "I don't eat people. Too long. You'd never finish one.",
    ],
  },
  family: {
    cues: "gran",
    lines: [
      "Me mum had forty of us. She calls me ‘one of you’.",
      "She wanted me to go into poisoning. Indoor work.",
    ],
  },
  friends: {
    cues: "your mates, any mates",
    lines: [
      "I got a friend. He's a rat. He don't know.",
      "Goblins don't do mates, as a rule. We do ‘people you ain't bit lately’.",
    ],
  },
  nature: {
    cues: "being a goblin, are you a goblin",
    lines: [
      "Goblin. Pure bred. Well, bred.",
      "It's like being a person, but wiv da waste took out.",
    ],
  },
  looks: {
    cues: "your ears, your nose, your teeth, so green, you green",
    lines: [
      "Da ears is me dad's. Da teef is from all over.",
      "I saw meself in a puddle once. It was a slime, and it screamed.",
    ],
  },
  weapon: {
    cues: "that knife, nice knife, knife called, knife's name, your knife, your dagger, susan",
    lines: [
      "Me knife's called Susan. Da rust is holding her togevver.",
      "She was a spoon when I got her. We both been frough a lot.",
    ],
  },
  dungeon: {
    lines: [
      "It's da Donjon. It goes down. Dat's all anyone's found out.",
      "Da walls move about when nobody's looking. I lost a good sandwich dat way.",
    ],
  },
  surface: {
    lines: [
      "I went outside once. No ceiling! Anyfing could drop on you.",
      "Dere was a big hot fing staring at me. I come straight back.",
    ],
  },
  party: {
    lines: [
      "Pleased to rob you. I won't remember who's who, you're all chins from here.",
      "Adventurers. Dat's just burglars wiv a song about 'em.",
    ],
  },
  hoard: {
    lines: [
      "Me life savings is two buttons and a toof. Da toof's still in.",
      "I had a gold piece once. I looked at it so much it wore out.",
    ],
  },
  pay: {
    lines: [
      "I ain't paid. I get ‘experience’. Den you lot come and get it off me.",
      "Dere's a bonus scheme. It's a bone.",
    ],
  },
  quitting: {
    cues: "get sacked, get fired",
    lines: [
      "Quit? You can do dat? I fought you had to get killed.",
      "I'd want a good offer. Somebody'd have to ask me to join, proper.",
    ],
    offered: ["A new start. I'd need somefing up front, for da leaving do.", "gold"],
  },
  fear: {
    lines: [
      "I ain't scared of nuffing. Except moths. Dey got no plan.",
      "And geese. I never seen one, but I been told enough.",
    ],
  },
  dreams: {
    lines: [
      "I sleep in a drawer. I dream I can reach fings.",
      "Once I dreamt I was awake and at work. I put in for overtime.",
    ],
  },
  music: {
    lines: [
      "We got one song. It's called ‘Get Him’.",
      "Dere's a dance goes wiv it, but you need a him.",
    ],
  },
  love: {
    lines: [
      "I was sweet on somebody. She frew a brick at me. Den I found out she frew bricks at everyone.",
      "I still got da brick.",
    ],
  },
  magic: {
    lines: [
      "Magic's cheating, and I'm sick I can't do it.",
      "A wizard turned me cousin into a toad. He's doing really well now.",
    ],
  },
  adventurers: {
    lines: [
      "Last lot smashed all our pots. Didn't want nuffing. Just went round smashing pots.",
      "Dey go down all shiny, and den da boots come back up on deir own, in a sack.",
    ],
  },
  peace: {
    lines: [
      "I don't want to fight eiver, it's how I get all me injuries. But I need a reason to tell da boss.",
      "Get on me good side and I'll look da other way. It's da left.",
    ],
    offered: ["Peace is all right. I'd want it swore, though.", "vow"],
  },
  death: {
    cues: "gravestone, grave",
    lines: [
      "When a goblin dies, everyone goes quiet, and den dere's a rush for his stuff.",
      "I picked out me gravestone. Somebody's under it at da moment.",
    ],
  },
  gods: {
    lines: [
      "We got a god. Nobby da Overlooked. You pray he don't notice you, and he don't.",
      "Rolf's one sounds like hard work.",
    ],
  },
  joke: {
    lines: [
      "Knight says to a goblin, ‘Where's me horse?’ Goblin says, ‘Burp.’ Dat's a classic, dat is.",
      "Wot's da difference between a hero and a ladder? I'd miss a ladder.",
    ],
  },
  drink: {
    lines: [
      "We brew a fing called Regret. It's mostly boot.",
      "I had water once. Didn't see da point.",
    ],
  },
  kin: {
    cues: "other goblins, many goblins, more goblins, all goblins, cousins, ninety, gang",
    lines: [
      "I got ninety cousins. Eighty-eight, if you come in by da front.",
      "We're very close. Dere's no room not to be.",
    ],
  },
  others: {
    lines: [
      "Slimes is soft, bandits is snobs, snakes is lawyers. I been sat on by da rest.",
      "Dragons call us ‘garnish’.",
    ],
  },
  toll: {
    cues: "toll, tolls, the fee",
    lines: [
      "Da toll's wotever you got, plus a bit.",
      "It goes on upkeep of da corridor. I keep it up by leaning on it.",
    ],
    offered: ["Somebody wants to pay da toll! Stay dere, I'll fink of a number.", "gold"],
  },
  corridor: {
    cues: "corridor, licked, lick",
    lines: [
      "You lick it, it's yours. Dat's goblin law. Dis one took all winter.",
      "Tastes of feet, mainly. Dere's a nice bit by da corner.",
    ],
  },
  boots: {
    cues: "boots, shoes",
    lines: [
      "I love a boot. You can wear it, sleep in it, or have it for tea.",
      "I mostly see da underneaf of 'em.",
    ],
    offered: ["Yours'd never fit. I'll take da cash value.", "gold"],
  },
  sock: {
    cues: "sock, socks",
    lines: [
      "I got da one sock. It's been in da family for years.",
      "Wiv two, I could go to weddings.",
    ],
    offered: ["I'd want to choose it meself. Just give us da money.", "gold"],
  },
  hats: {
    cues: "hat, hats, helmet",
    lines: [
      "A proper gang has hats. Dat's how you know who not to stab.",
      "I had a hat once, but it hatched.",
    ],
    offered: ["You'd get da size wrong. I'll have hat money.", "gold"],
  },
  pressUps: {
    cues: "press ups, pushups, push ups, muscles, work out, exercise, your arm",
    lines: [
      "I done da down half of da second press-up last spring. I'm building up to da rest.",
      "Da secret is having nuffing to lift.",
    ],
  },
  trap: {
    cues: "trap, traps",
    lines: [
      "Dere's a trap somewhere. It's not gone off in years, but we're all very proud of it.",
      "It's a hole wiv a rug on. Somebody nicked da rug. Den da hole.",
    ],
  },
  rats: {
    cues: "rats in general, eat rats, like rats, rat racing, about rats",
    lines: ["Rats is food, pets and management, depending on size.", "Never lend one money."],
  },
  kneecaps: {
    cues: "kneecaps, ankles, shin",
    lines: [
      "Knees and ankles is me speciality. It's wot's dere.",
      "I hear people got faces, furver up.",
    ],
  },
  training: {
    cues: "training, practising, practicing",
    lines: [
      "Training was one morning. We done ‘Halt’, and lying still.",
      "I got a certificate. It says ‘Present’.",
    ],
  },
  spoons: {
    cues: "spoons, spoon",
    lines: [
      "If you've left a spoon near me, it's mine now, legally.",
      "I don't use 'em. I just like dem to know.",
    ],
  },
  ratFriend: {
    cues: "rat, rat's name, the rat, your rat, rat called, rat friend",
    lines: [
      "Me rat's called Gordon. He lives by da drain, and I leave him crusts. He finks it's luck.",
      "I'm gonna tell him we're friends when da time's right.",
    ],
  },
  pan: {
    cues: "pan, frying pan, saucepan, dent",
    lines: [
      "Cook hit me wiv a pan for asking why it was rat again. Dat's dis dent.",
      "It holds a bit of water now. Handy, on a long shift.",
    ],
  },
  knight: {
    cues: "the knight, that knight, what knight, which knight, a knight",
    lines: [
      "Dere was a knight come frough, Sir Somebody. He tripped on a goblin and knocked himself out.",
      "It's still da biggest win we ever had.",
    ],
  },
  moth: {
    cues: "moth, moths",
    lines: [
      "A moth come at me on nights. I screamed, and it left. I count dat as a win.",
      "It's still out dere. It knows me face.",
    ],
  },
  certificate: {
    cues: "certificate, qualified, qualification",
    lines: [
      "I got it for turning up to training. It says ‘Present’.",
      "Dey spelt me name wiv a fumbprint.",
    ],
  },
  stain: {
    cues: "stain, horse",
    lines: [
      "Dat stain, up by da torch. It's a horse, rearing. It used to be Kevin.",
      "I've never seen a real horse. I hope dey're dat good.",
    ],
  },
  duck: {
    cues: "duck, come back as",
    lines: [
      "I saw a duck once, in da cistern. Nobody was shouting at it. Dat's da life.",
      "Floats AND bites. It's got everyfing.",
    ],
  },
  drip: {
    cues: "drip, dripping",
    lines: [
      "Dat drip, dere. It gets fatter and fatter and den it lets go. I've watched it for years.",
      "I never see it coming, even so.",
    ],
  },
  uncle: {
    cues: "uncle, mushroom, mushrooms",
    lines: [
      "Me uncle ate da blue mushrooms and talked to a wall for a week.",
      "Dey're engaged now.",
    ],
  },
  cousin: {
    cues: "your cousin, what cousin, which cousin, a cousin",
    lines: [
      "Dat'll be me cousin Wilf. I borrowed his good knife and sold it, so I keep out of his way.",
      "He's got a long memory, for a short goblin.",
    ],
  },
  bloke: {
    cues: "bloke, know a guy",
    lines: [
      "Da bloke's me. I take a bit off da toll, for a fee. Da fee's da bit I took off.",
      "I've never met a more reliable bloke.",
    ],
  },
  queue: {
    cues: "queue",
    lines: [
      "Dere's a queue of people wot wants to shout at me. Da boss, den me mum, den it's alphabetical.",
      "I stood in it once by mistake.",
    ],
  },
  otherFace: {
    cues: "other face, da face, doing the face, what face",
    lines: [
      "It's dis face, but wiv da bottom teef out. I save it for special.",
      "Wind changed once, and I had it till spring.",
    ],
  },
  jar: {
    cues: "jar",
    lines: [
      "I got in a pickle jar for a bet. Getting out took da weekend.",
      "I won da bet. It was da pickles.",
    ],
  },
  saidNever: {
    cues: "never get far, said that about you, said you'd never",
    lines: [
      "Me teachers, me mum, and a man I'd never met. ‘Dat one'll never get far.’",
      "I'm gonna send 'em a postcard, when I've nicked one.",
    ],
  },
  privy: {
    cues: "privy, toilet",
    lines: [
      "Dere's one privy for da whole floor. All da news gets chalked up in it.",
      "I'm on dere twice. One's a drawing.",
    ],
  },
  dreamt: {
    cues: "dreamt me, dreamt us, dreamt you, dreamed me, more hats",
    lines: [
      "I dreamt free long people come round da corner in about nine hats, and was nice to me.",
      "So far it's only wrong about da hats.",
    ],
  },
};
