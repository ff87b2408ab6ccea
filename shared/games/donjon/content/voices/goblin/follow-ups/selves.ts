import type { FollowUps } from "../../../voice.ts";

export const selves: FollowUps = {
  "I'm toll collector, second class. First class gets a bucket to put it in.": {
    asked: [
      [
        "where do you put, put it, keep it, instead, what do you use, carry",
        "Me hands, and den me mouf. I've swallowed about nine gold.",
      ],
      [
        "promoted, promotion, first class, get a bucket, get to, become",
        "Dere's an exam. I sat it once, but I ate it.",
      ],
      ["third", "Fird class is da bucket."],
      "Second class stands in da corridor and holds da money in his hands. First class does da same wiv a bucket, and don't he know it.",
    ],
    told: [
      ["bucket", "I fink about dat bucket a lot. It's got a handle."],
      "One day, dat bucket. A goblin's got to have somefing to aim at.",
    ],
  },
  "Nobody's ever paid da full toll. I don't fink dere is one.": {
    asked: [
      "People pay a bit and I panic and say dat's fine. So I never found out where it stops.",
    ],
    told: ["I'd frame it, if anyone did."],
  },
  "I done da exam for first class, but I ate it.": {
    asked: [
      ["why", "It was two hours long and it smelt of glue. I'm only flesh and blood."],
      ["again, retake, resit", "Dey're printing anuvver one. On slate."],
      "Dey put it in front of me just before lunch. I fink I'd have passed, it went down very easy.",
    ],
    told: ["I fink I'd have passed. It went down very easy."],
  },
  "I test da traps. If I come back, it needs mending.": {
    asked: [
      [
        "dangerous, hurt, safe, injured, survive, alive, die",
        "It would be, if any of 'em worked. I've lost half a finger and some confidence.",
      ],
      [
        "worst, what kind, what sort, which, favourite",
        "Pits, darts, and a big ball. Da ball's da worst, you have to push it back up after.",
      ],
      ["how", "I walk over 'em wiv me eyes shut, and den I fill in a form."],
      "I walk into each trap, and if I'm still about after, I report it broken. I've come back every time, so dey're all rubbish.",
    ],
    told: ["It's steady work. Right up till it isn't."],
  },
  "Dere was twelve of us in testing. It's a very good department for promotion.": {
    asked: [
      [
        "what happened, others, rest, eleven, where, how many",
        "Da uvver eleven found traps dat worked. It's just me now.",
      ],
      "Every time a trap works, everyone moves up one. I'm head of department.",
    ],
    told: ["I'm head of department now. I try not to fink about it."],
  },
  "Between traps I do tolls. It's da sitting down I like.": {
    asked: ["Tolls don't go off under you. It's like a holiday."],
  },
  "I do da torches. You fought dey just stayed lit. Everyone finks dat.": {
    asked: [
      ["how, reach, light them", "I can't reach 'em, so I frow lit rats. It's all in da wrist."],
      ["how many", "Four hundred. I've never got to da end before da start goes out."],
      [
        "all, yourself, alone, every",
        "All of 'em, just me. If I had a day off you'd be talking to a noise.",
      ],
      "Every torch on dis floor is me. I start at one end, and by da time I'm done da first one's out.",
    ],
    told: [
      [
        "thank, appreciate, good job, important, great job, well done",
        "Nobody's ever said. I done dat one behind you special.",
      ],
      "Nobody looks up and finks ‘who done dat’. Dey just see where dey're going.",
    ],
  },
  "Four hundred torches, and I can't reach one. I frow lit rats.": {
    asked: [
      [
        "rats ok, rats okay, rats mind, hurt, survive, poor, cruel, alright",
        "Da rats is fine. It's only da tail, and dey get danger money.",
      ],
      ["ladder, stool, stand on", "I put in for a ladder. Dey sent more rats."],
      "You light da tail, aim high, and he does da rest and climbs down. We got it down to an art.",
    ],
    told: ["It's only da tip of da tail. Dey queue up for it."],
  },
  "Da rats is fine. Dey get danger money.": {
    asked: ["A crust a frow. It's more dan I get."],
    told: ["Dey're on more dan me. Dey got a union."],
  },
  "I put da bones out. In corners, for atmosphere. Tolls is a sideline.": {
    asked: [
      [
        "whose, who were, real, where do you get, from, come from",
        "Old adventurers, mostly. And a bit of chicken, for da small corners.",
      ],
      ["why, what for, atmosphere", "So you fink it's dangerous. Wivout me it's just a cellar."],
      "I go round wiv a sack and lay 'em out so it looks like somefing dreadful happened. It's sort of decorating.",
    ],
    told: ["You walked past one of mine back dere. Hand reaching for da door. I was proud of dat."],
  },
  "Skull on top, ribs casual. It's harder dan it looks.": {
    asked: [
      "Too neat and it looks like a shop. It's got to look like he just fell over, years ago.",
    ],
    told: ["It's an eye. You've eiver got it or you ain't."],
  },
  "We only got da nine skulls. I run ahead and move 'em.": {
    asked: ["Dere's no budget for more. You've seen da same one four times today."],
    told: ["You've passed da same one four times. I call him Alan."],
  },
  "Big Marge. She frows fings. On a bad day I'm fings.": {
    asked: [
      [
        "what does she throw, what things, throw what, what kind, what sort",
        "Pots, boots, furniture. Me, when she's run out.",
      ],
      [
        "throws you, throw you, thrown you, hurt, how far, at you",
        "She's frown me da lengf of dis corridor. You learn to go limp.",
      ],
      ["why", "It's how she gives feedback. She ain't got many words."],
      [
        "where, around, here, meet, talk to",
        "She's in da office, and she don't come out. Fings just arrive.",
      ],
      ["how big, big", "She's da size of four of me, in a heap."],
      "She's a goblin da size of a wardrobe, wiv a temper and a good arm. She runs dis floor by frowing it at people.",
    ],
    told: ["You get used to it. I see a lot of da ceiling, and it's not bad."],
  },
  "She got da job by sitting on da last boss. He's still under dere.": {
    asked: [
      ["alive, ok, okay, dead, still, breathe", "He's alive. We slide toast under."],
      "She sat down on him in a meeting and nobody liked to say. After a week it was official.",
    ],
    told: ["We slide toast under. He says he's glad to be out of management."],
  },
  "She's never learnt me name. She calls me ‘Incoming’.": {
    asked: ["It's wot she shouts when she lets go of me. I answer to it now."],
    told: ["It's nice to be called somefing."],
  },
  "Lord Tall. He's free goblins in a coat, and we're not allowed to notice.": {
    asked: [
      [
        "notice, what happens, if you, say something, allowed",
        "Notice and you're on drains for a monf. So we all look at da hat.",
      ],
      ["why", "Da job said ‘must be six foot’. Dey applied togevver."],
      [
        "which, in charge, top, bottom, middle, take turns",
        "Top one gives da orders, middle one eats, bottom one does da walking.",
      ],
      ["know, obvious, anyone, everyone, fool", "Everyone knows. His tummy sneezes."],
      "Free goblins on each uvver's shoulders, in one long coat, drawing one big wage. We all say ‘Morning, me lord’ and look straight ahead.",
    ],
    told: [
      "His tummy sneezed in a meeting once. We all said nuffing. It was da hardest day of me life.",
    ],
  },
  "Da top one gives orders, da middle one eats. Da bottom one's quite nice.": {
    asked: ["Da bottom one slips me toffees frough da buttonhole. He never wanted any of dis."],
    told: ["I feel for da bottom one. He's never seen a meeting."],
  },
  "He fell out wiv himself last week and had to be carried.": {
    asked: [
      "Da middle one wanted a turn at da top. Dere was a lot of lumps moving about in da coat.",
    ],
  },
  "Young Crispin. He's somebody's nephew. He's been on a course.": {
    asked: [
      [
        "whose, who's nephew, nephew of",
        "Da owner's, dey say. Nobody's met da owner, so it's hard to complain.",
      ],
      ["course, what kind, learn", "Leadership. Two days. He come back wiv a flip chart."],
      ["good, nice, like him, bad, any good", "He's never hit anyone. We'd honestly raver he did."],
      "He's about twelve, he's never stabbed nuffing, and he's in charge 'cos of his uncle. He keeps asking how we feel.",
    ],
    told: ["He means well. Dat's wot's so horrible about it."],
  },
  "He calls us ‘team’. He makes us fall backwards and catch each other. We don't.": {
    asked: [
      "It's for trust. We stand wiv our arms out, and den we all hear somefing and look round.",
    ],
    told: ["He's been on his back eleven times and he still finks it's going well."],
  },
  "He says his door's always open. We nicked da door.": {
    asked: ["It was a good door. We're using it as a table."],
    told: ["So he's right, in a way."],
  },
  "Da boss is a voice behind a hatch. It says ‘stop anyone’ and ‘who's a pretty boy’.": {
    asked: [
      ["parrot, bird", "Don't say dat word. People get moved to drains for dat word."],
      [
        "seen, looked, opened, open, look like, behind",
        "Nobody's seen. I heard a flap once, and a little bell.",
      ],
      ["pretty boy, who is", "We fink it's a test. I always say ‘you are, boss’."],
      "Dere's a hatch in da wall, and orders come out of it, a bit squawky. We put da takings in and don't ask.",
    ],
    told: [
      ["parrot, bird", "Shh! Dat's da kind of talk gets you moved to drains."],
      "Best boss I ever had, mind. Very consistent.",
    ],
  },
  "I put da takings in da hatch, and husks come out.": {
    asked: ["Little stripy seed husks. We fink it's a receipt."],
    told: [["parrot, bird, seeds", "I never heard dat. And you never said it."]],
  },
  "Some says it's a parrot. Dat's da kind of talk gets you moved to drains.": {
    asked: [
      ["drains", "Drains is like dis, but lying down and wetter."],
      "I don't fink anyfing. I put a cracker frough once, and got promoted.",
    ],
    told: ["I don't have a view. I like it up here, out of da drains."],
  },
  "I'm cross 'cos I ain't been paid. Not late. Ever. Dey keep saying Fursday.": {
    asked: [
      [
        "how long, never, ever, not once",
        "Not once, since I started. Dat's about free hundred Fursdays.",
      ],
      ["owe, how much, owed", "I worked it out once and had to lie down. It's more dan ten."],
      [
        "why stay, why do you, still work, keep working, quit, leave",
        "If I leave now I lose da back pay. And it might be dis Fursday.",
      ],
      ["who", "Payroll. It's a hole in a wall, and it says ‘Fursday’."],
      "Every week I go for me wages, and dey say Fursday. On Fursday dey're shut.",
    ],
  },
  "I asked which Fursday, and got fined.": {
    asked: ["Two gold, for cheek. Dey took it out of da wages I ain't had."],
  },
  "I owe dem four gold now, for da use of da corridor.": {
    asked: ["Dey charge me rent for standing in it. I'd be richer if I'd never come."],
  },
  "All dis time wivout wages, and somebody finally cares. I do deserve it! I've gone all wobbly.": {
    asked: [
      "I'm gonna march up dere and ask for it. Not today. But I'm gonna fink about marching.",
    ],
    told: ["I'm all right. It's just nobody's ever been on me side of da hatch."],
  },
  "I need a win. I beat a knight once, and me cousin Derek got da credit.": {
    asked: [
      [
        "how did you, how'd you, beat, really",
        "He come round da corner and I was dere, low down. Over he went. Dat's tactics.",
      ],
      [
        "derek, who, why did, how come, credit",
        "Derek's me cousin. He strolled up after and put his foot on da knight, just as da boss come by.",
      ],
      "I brought down a whole knight, and while I was still under him Derek stood on top and waved. So it's Derek's knight.",
    ],
  },
  "All right, da knight tripped. But he tripped on ME.": {
    asked: ["I was lying in exactly da right place. Asleep, but in da right place."],
  },
  "Derek got a plaque. I got trod on, and I have to dust da plaque.": {
    asked: ["It says ‘Derek, Knight Slayer’. It's by da privy, where everyone sees."],
  },
  "All dis time it's been Derek's knight, and now somebody's on MY side. Oh, dat's a weight off.": {
    asked: ["I might go and scratch me name on dat plaque. Small, on da back."],
    told: ["I'm gonna look Derek right in da eye tonight. From a distance."],
  },
  "I'm stabby 'cos me shift ended six years ago and nobody's come to take over.": {
    asked: [
      [
        "why don't, why not, leave, go home, quit, walk",
        "You can't leave till you're relieved. It's da only rule I know, so I'm attached to it.",
      ],
      [
        "who, supposed, replacement, meant",
        "Bloke called Norris. He said he was just getting his coat.",
      ],
      [
        "sleep, eat, whole time, six years, straight",
        "Six years, on dis spot. I sleep leaning, and eat wot goes past.",
      ],
      "I come on for one night shift, and da next goblin never turned up. I can't go till he does.",
    ],
  },
  "He said he was just getting his coat.": {
    asked: ["Norris, da day shift. I'm starting to fink he ain't got a coat."],
  },
  "I been needing da privy since da spring before last.": {
    asked: ["I try not to fink about it. Dat drip don't help."],
  },
  "Six years on dis shift, and you're da first dat's cared. I feel like I've had a sit down.": {
    asked: ["When I do get off, I'm going to da privy, and den I'm going to bed for a year."],
    told: ["It helps, somebody knowing. Me feet feel lighter already."],
  },
  "I'm sick of heroes calling me a warm-up. One done me while eating a pear.": {
    asked: [
      ["pear", "A big juicy one. He never even put it down."],
      [
        "survive, alive, die, killed, done you, ok",
        "I lay still till he'd gone. It's da main fing we're taught.",
      ],
      [
        "who, which",
        "Some hero wiv lovely hair. I didn't get his name, he didn't fink I'd need it.",
      ],
      "Dey use me to loosen up before da real monsters. One flattened me one-handed and carried on wiv his fruit.",
    ],
  },
  "Dey don't even stop talking. I been stabbed in da middle of an anecdote.": {
    asked: ["It was about his holiday. I never even heard how it ended."],
  },
  "I heard one say ‘it's only a goblin’. Only! It's all I got!": {
    asked: ["Dey say it to each uvver, like I ain't dere. I got da ears, I hear everyfing."],
  },
  "Every hero treats me like a warm-up, and you stopped and listened. I feel about four foot tall.":
    {
      asked: ["Usually I'm free foot two. It's da being taken serious dat does it."],
      told: ["Next one wiv a pear's getting such a look."],
    },
  "Wot I want is a name wiv ‘da’ in it. Da Dreadful, somefing. Can't give it yourself, it don't take.":
    {
      asked: [
        [
          "what kind, what sort, like what, which, in mind, ideas, prefer",
          "Somefing wiv a bit of dread in. Da Dreadful. Da Terrible. I'd take da Unpleasant.",
        ],
        [
          "why, yourself, can't you",
          "I tried. Everyone just said ‘no you're not’. It has to come off an enemy.",
        ],
        "All da big monsters is Somebody da Somefing. An enemy has to say it, out loud, and den it's yours.",
      ],
    },
  "It has to come from an enemy. Dem's da rules.": {
    asked: [
      ["enemy, we, us, count", "You'd count. You're armed and you're in me corridor."],
      "If your mum gives it you it's just a pet name. It's got to be somebody you've menaced.",
    ],
  },
  "Closest I got was ‘da one on da left’.": {
    asked: ["A wizard said it, just before da fireball. It didn't stick, 'cos I moved."],
  },
  "Me, wiv a proper title, and you not laughing. Oh, dat's lovely. I'm getting it put on me sock.":
    {
      asked: [
        ["sock", "I only got da one, so it's where I keep important fings."],
        "I'm gonna use it everywhere. I'll sign for fings I ain't even getting.",
      ],
      told: ["I keep saying it in me head. It's even better in dere."],
    },
  "Wot I want is a better job. One where somebody says ‘we could use a goblin like you’.": {
    asked: [
      [
        "what kind, what sort, like what, what job, doing what, which",
        "Anyfing wiv walking about and a gang. I'd carry stuff. I'd go in small holes.",
      ],
      [
        "skills, good at, can you do, qualifications",
        "I can get in a jar, I can bite frough rope, and I'm never ill, just grubby.",
      ],
      "I stand in a corridor and get hit. I'd like to be somewhere dat somebody actually wanted me.",
    ],
  },
  "I got skills. I can get in a jar.": {
    asked: [
      ["why, useful, use", "You'd be surprised how often nobody checks da jar."],
      "Pickle size. I go in feet first, and fold da ears.",
    ],
    told: ["Getting out's a separate skill. I'm working on dat one."],
  },
  "I'd give notice, but it's only da fought of it keeps me going.": {
    asked: [
      "I plan wot I'd say, and it gets me frough da shift. If I did it I'd have nuffing to plan.",
    ],
  },
  "Somebody finks I could do better dan dis job. I've come over all employable.": {
    asked: ["I could start straight away. You'd only have to ask me to join."],
    told: ["I'm standing different already, look."],
  },
  "All I want is somebody to be scared of me. One scream. A gulp, even.": {
    asked: [
      ["why", "I'm a monster. It's like being a baker and nobody's ever ate your bun."],
      ["never, ever, nobody, anyone, no one", "Not one. I got an ‘aww’ last week."],
      "I jump out at people all day, and dey say ‘oh, a goblin’. Just once I'd like somebody to go ‘aaah’.",
    ],
  },
  "I got a gasp once, but he'd trod on somefing.": {
    asked: ["It was a tack. I took da credit, but I knew."],
  },
  "I practise on da slimes, and dey clap.": {
    asked: ["Dey fink it's a show. Dey ask when da next one is."],
  },
  "All I wanted was to be a bit frightening, and you took it serious. Oh, dat was LOVELY.": {
    asked: ["It's da best I ever had. It went right frough me, in a good way."],
    told: ["I'm gonna be living off dat for weeks."],
  },
  "Really I want to open a soup stall. I just need one person to say it's not stupid.": {
    asked: [
      [
        "what kind, what sort, what soup, flavour, flavor, menu, recipe, in it, ingredients, which",
        "Two soups. Brown, and surprise. Da surprise is it's also brown.",
      ],
      [
        "who said, who says, who thinks, stupid",
        "Everyone I've told. Me mum laughed till she had to be patted.",
      ],
      ["where", "By da stairs. People's always peckish before a staircase."],
      ["can you cook, cook, any good", "I can make fings hot and wet. Dat's most of soup."],
      "A little counter, a big pot, and people coming to see me on purpose. Dat's all it is.",
    ],
  },
  "Two soups. Brown, and surprise.": {
    asked: [
      ["surprise", "If I told you it'd just be brown. Sometimes it's a button."],
      ["brown", "Mushroom, mostly, and wotever da pot remembers."],
      "Brown's mushroom. Surprise is wotever fell in. I don't know meself till it's served.",
    ],
    told: ["I fought about a fird, but you don't want to confuse people."],
  },
  "I got da ladle already. It's a helmet on a stick.": {
    asked: ["Da owner had finished wiv it. I've rinsed it."],
    told: ["It does a very generous portion."],
  },
  "Somebody believes in me soup stall! First bowl's free. I'm welling up, and dat's going in da soup.":
    {
      asked: [
        ["when, open", "Soon as I got a pot. I got da ladle, so I'm halfway."],
        "It'll be by da stairs, two soups, and yours is on da house. Have da brown.",
      ],
      told: ["I'll save you da bit wiv da lumps in."],
    },
};
