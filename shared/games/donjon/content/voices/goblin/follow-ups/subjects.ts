import type { FollowUps } from "../../../voice.ts";

export const subjects: FollowUps = {
  "Me feet hurt and a rat had me lunch. So, better dan yesterday.": {
    asked: [
      [
        "rat, lunch, what was",
        "It was a nice bit of crust. He took it out of me hand and ate it at me.",
      ],
      ["yesterday", "Yesterday da rat had me lunch and den bit me."],
      ["feet, foot", "Stone floor, one sock. It adds up."],
      "I been stood on cold stone all day wiv nuffing in me. It's about normal.",
    ],
    told: ["I'll live. Dat's wot I'm always complaining about."],
  },
  "Nobody's asked before. I don't like it. It makes me check.": {
    asked: ["Checking how I am. I had a look just now, and it's not great in dere."],
  },
  "I'm nine. Dat's getting on, in dis job.": {
    asked: [
      [
        "old, how long, live, lifespan, young, child, kid",
        "Nine's middle-aged, for a goblin. Me gran got to fourteen, by hiding.",
      ],
      "Goblins grow up in a fortnight, so I've had a long career. Most of me class is gravestones.",
    ],
    told: ["I feel every one of dem nine. Specially in da knees."],
  },
  "Me gran got to fourteen. She put it down to hiding.": {
    asked: ["She got in a cupboard at four and never come out. Lovely long life."],
  },
  "I live in a crack behind da privy. It's handy for work.": {
    asked: [
      ["smell, stink", "You stop noticing. Den you stop noticing anyfing, it's very restful."],
      ["alone, share, who, with", "Me and eleven uvvers. We breave in turns."],
      "It's a crack in da wall, about so wide, and warm from da pipes. I got da top bit.",
    ],
    told: ["It's warm, and nobody ever comes to burgle it."],
  },
  "I share it wiv eleven others. We breave in turns.": {
    asked: ["Six in, six out. If somebody gets hiccups we're all up."],
  },
  "I like licking fings so dey're mine. And rat racing.": {
    asked: [
      [
        "racing, race, rat, win, bet",
        "You put 'em in a drain and shout. Mine's never won, he stops to wash.",
      ],
      ["lick, what have you, own", "So far I own a corridor, a spoon and part of a bandit."],
      "Licking's how you get property, and da racing's how you lose it. Keeps me busy.",
    ],
    told: ["You got to have somefing outside of work."],
  },
  "I collect buttons. Off people, mostly, while dey're using 'em.": {
    asked: ["I got two left. Da trick's to be gone before da trousers notice."],
  },
  "Rat, mostly. Mushrooms on Sunday, if dey're not looking.": {
    asked: [
      ["taste, good, like, nice", "Rat's like chicken dat's had a hard life."],
      [
        "mushrooms, looking",
        "Da mushrooms down here's got eyes. You have to come at 'em from behind.",
      ],
      "Rat boiled, rat on a stick, rat cold da next day. Da mushrooms is a treat, but dey watch you.",
    ],
    told: ["It's not bad wiv a bit of wall salt."],
  },
  "I had cheese once. It was in a trap. Worf it.": {
    asked: ["Took da end off dis finger. I can still taste it, some nights. Da cheese."],
  },
  "I only want your stuff. Da stabbing's just how we ask.": {
    asked: [
      [
        "ask nicely, just ask, please, tried asking, without",
        "We tried please, one year. Takings was right down.",
      ],
      ["what stuff, which, what do you want", "Gold, boots, anyfing wiv a buckle. I ain't picky."],
      "It's nuffing personal. I wave da knife, you give me fings, and ideally nobody gets a hole in.",
    ],
    told: ["It's tradition, more dan anyfing. I'd be just as happy if you handed it over."],
  },
  "Me mum had forty of us. She calls me ‘one of you’.": {
    asked: [
      [
        "names, know your name, remember",
        "She knows we got names. She just don't know which goes where.",
      ],
      [
        "see, visit, close, get on, get along, where",
        "I go round Sundays. She counts us and says ‘near enough’.",
      ],
      ["dad, father", "Dad went to test a trap. It worked."],
      "Forty of us, in two batches. I'm somewhere in da middle, she finks.",
    ],
    told: ["She does her best. She patted me once, on da way to somebody else."],
  },
  "She wanted me to go into poisoning. Indoor work.": {
    asked: ["Me bruvver's in poisoning, and he's got his own stool. I never hear da end of it."],
  },
  "I got a friend. He's a rat. He don't know.": {
    asked: [
      ["name, called, who", "Gordon. He lives by da drain, and I leave him crusts."],
      [
        "why, tell him, told him, doesn't know, not know",
        "I'm waiting for da right time. I don't want to scare him off.",
      ],
      "He's called Gordon. I leave him crusts and he finks it's luck, and we sit near each uvver.",
    ],
    told: ["It's going well, I fink. He looked at me on Tuesday."],
  },
  "Goblins don't do mates, as a rule. We do ‘people you ain't bit lately’.": {
    asked: ["If I ain't bit you for a week, dat's as close as it gets."],
  },
  "Goblin. Pure bred. Well, bred.": {
    asked: ["Me mum's a goblin and me dad was probably about. Dat's all da papers I got."],
  },
  "Da ears is me dad's. Da teef is from all over.": {
    asked: [
      ["teeth, all over, whose", "Some's found, some's won. Dis one's a dog's."],
      "I got da ears by birf and da teef by looking in corners. It all goes togevver, I fink.",
    ],
    told: ["It's a lived-in face. Several people's."],
  },
  "Me knife's called Susan. Da rust is holding her togevver.": {
    asked: [
      ["why, susan, named", "She looks like a Susan. Sharp, and had enough."],
      ["sharp, cut, work, clean", "She's not sharp, exactly. It's more dat you'd get ill after."],
      "She was a spoon when I got her. I rubbed her on a step for a year, and we been togevver since.",
    ],
    told: ["She says hello. Dat's her hello, da pointing."],
  },
  "She was a spoon when I got her. We both been frough a lot.": {
    asked: ["A year of rubbing on a step. She still does soup, in an emergency."],
  },
  "It's da Donjon. It goes down. Dat's all anyone's found out.": {
    asked: [
      [
        "bottom, how far, how deep, end",
        "Nobody's found a bottom. Me cousin dropped a pan down da stairs, and we're still listening.",
      ],
      ["who built, who made, who owns", "Nobody knows. It was like dis when we got here."],
      "It's floors, and under dem more floors, wiv worse fings on each. I stick to da shallow end.",
    ],
  },
  "Da walls move about when nobody's looking. I lost a good sandwich dat way.": {
    asked: ["You put a fing down, turn round, and it's a wall. It was rat and pickle."],
  },
  "I went outside once. No ceiling! Anyfing could drop on you.": {
    asked: [
      [
        "what, drop, fall",
        "Water, for a start. It just come down, out of nuffing, and everyone acted normal.",
      ],
      ["again, go back", "Not wivout a lid."],
      "I took a wrong stair and dere it was, going up for ever. I held on to da grass till somebody fetched me.",
    ],
    told: ["I don't know how you stand it. All dat up."],
  },
  "Dere was a big hot fing staring at me. I come straight back.": {
    asked: ["Round, yellow, wouldn't blink. I know when I'm not wanted."],
    told: [["sun", "Dat's it. And you just let it hang dere."]],
  },
  "Pleased to rob you. I won't remember who's who, you're all chins from here.": {
    asked: ["I'm free foot tall. It's all chins and nostrils, and I go by da boots."],
    told: ["I'll do me best. Big chin, holy chin, and da one wiv da fluff."],
  },
  "Me life savings is two buttons and a toof. Da toof's still in.": {
    asked: ["I'm keeping da toof in me head till da price goes up. Da buttons is in a safe place."],
    told: ["It's not much, but nobody's ever tried to rob me."],
  },
  "I ain't paid. I get ‘experience’. Den you lot come and get it off me.": {
    asked: [
      ["experience, what", "It's wot you get instead of money. I've had so much I walk funny."],
      ["why, work, stay", "Dey say it'll lead to somefing. And I don't know where da door is."],
      "Dere's no wages in goblining. You keep wot you can hide, and dey search you.",
    ],
    told: ["I did bring it up once. I was a week finding me hat."],
  },
  "Dere's a bonus scheme. It's a bone.": {
    asked: ["One bone, for Goblin of da Year. You have to give it back."],
  },
  "Quit? You can do dat? I fought you had to get killed.": {
    asked: ["Nobody I know's ever left any uvver way. I didn't know dere was a form."],
    told: ["Just walk off. Wiv all me blood still in. Dat's give me a lot to fink about."],
  },
  "I'd want a good offer. Somebody'd have to ask me to join, proper.": {
    asked: ["Get me to like you, and say ‘join us’. A bit of gold wouldn't hurt."],
  },
  "I ain't scared of nuffing. Except moths. Dey got no plan.": {
    asked: [
      ["moth, why", "Dey just come at your face, any old how. You can't reason wiv it."],
      "A knight, you know wot he's going to do. A moth don't know itself.",
    ],
    told: ["You laugh, but you ain't had one in your ear. I got a lot of ear."],
  },
  "And geese. I never seen one, but I been told enough.": {
    asked: ["Long neck, no mercy, and dey hiss. Me uncle knew a man."],
  },
  "I sleep in a drawer. I dream I can reach fings.": {
    asked: [
      [
        "drawer, comfortable, comfy",
        "Second one down, wiv da string. It's snug, till somebody wants string.",
      ],
      ["reach, what things", "Shelves. Door handles. Once, a biscuit."],
      "It's a good drawer, and in da dream I'm six foot and I get fings down for people.",
    ],
    told: ["Den I wake up and hit me head. Every morning."],
  },
  "We got one song. It's called ‘Get Him’.": {
    asked: [
      [
        "sing, how does it go, hear, words, lyrics",
        "‘Get him, get him, get him, get him.’ Den da chorus, which is ‘Ow’.",
      ],
      "It's mostly da title, over and over, running. We do it at weddings.",
    ],
    told: ["It's very catchy. Dat's sort of da point of it."],
  },
  "I was sweet on somebody. She frew a brick at me. Den I found out she frew bricks at everyone.": {
    asked: [
      ["who, name, her", "Brenda, from drains. Arm like a catapult."],
      [
        "brick, mean, why",
        "A brick's how a goblin says she's noticed you. I fought I was special.",
      ],
      "She got me right on da ear and I fought, dis is it. Turned out she was just clearing some bricks.",
    ],
    told: ["I'm over it. Da lump's nearly gone."],
  },
  "I still got da brick.": { asked: ["It's under me pillow. It is me pillow."] },
  "Magic's cheating, and I'm sick I can't do it.": {
    asked: [
      "You wave your hands and a fing happens, wivout even running at it. I tried, and just got tired.",
    ],
  },
  "A wizard turned me cousin into a toad. He's doing really well now.": {
    asked: ["He's got his own pond. We don't see much of him now."],
  },
  "Last lot smashed all our pots. Didn't want nuffing. Just went round smashing pots.": {
    asked: [
      ["why", "Dey fought dere'd be money in 'em. Who keeps money in a pot."],
      "Free of 'em, in green hats. Every pot on da floor, and never said a word. We been eating off our hands since.",
    ],
    told: ["Dey was good pots, and all. One was me nan's."],
  },
  "Dey go down all shiny, and den da boots come back up on deir own, in a sack.": {
    asked: ["Somefing furver down don't like da taste of boots. Dat's all I know."],
  },
  "I don't want to fight eiver, it's how I get all me injuries. But I need a reason to tell da boss.":
    {
      asked: [
        [
          "reason, what kind, what would, like what, tell",
          "‘Dey paid’ is a good one. Or ‘dey was so nice I forgot’, I've used dat.",
        ],
        "If you pay, or I get to like you, I can say you overpowered me. Uvverwise I got to have a go.",
      ],
      told: ["Give me somefing to work wiv, den. Gold, or a kind word about me arms."],
    },
  "Get on me good side and I'll look da other way. It's da left.": {
    asked: ["Ask wot's bovvering me, and take my side. Or tell me I'm hard."],
  },
  "When a goblin dies, everyone goes quiet, and den dere's a rush for his stuff.": {
    asked: ["It's a mark of respect. If nobody wants your stuff, wot was it all for."],
  },
  "I picked out me gravestone. Somebody's under it at da moment.": {
    asked: ["He's had it long enough. I'm on da list."],
  },
  "We got a god. Nobby da Overlooked. You pray he don't notice you, and he don't.": {
    asked: [
      "He's da god of not being picked. You keep your head down, and dat's da whole service.",
    ],
    told: ["He's never let me down. He's never heard of me."],
  },
  "Knight says to a goblin, ‘Where's me horse?’ Goblin says, ‘Burp.’ Dat's a classic, dat is.": {
    asked: ["Da goblin's ate da horse. Dat's da joke. It's better wiv da real burp."],
    told: ["It's da burp dat makes it. Me uncle could do da saddle."],
  },
  "Wot's da difference between a hero and a ladder? I'd miss a ladder.": {
    asked: [
      "'Cos I can't reach fings. And I don't like heroes. It works on two levels, like a ladder.",
    ],
  },
  "We brew a fing called Regret. It's mostly boot.": {
    asked: [
      ["taste, good, like, strong", "It tastes like tomorrow morning."],
      ["try, have some, some", "I ain't got any on me. It eats frough da bottle."],
      "You put a boot in a barrel and forget about it. When you remember, it's ready.",
    ],
    told: ["It's well named, I'll say dat for it."],
  },
  "I got ninety cousins. Eighty-eight, if you come in by da front.": {
    asked: [
      [
        "two, eighty eight, front, happened, we kill",
        "Dere was two on da front door. If you never met 'em, dey're on a break, and it's still ninety.",
      ],
      ["names, all, know them", "I know about twelve. Da rest I call ‘cuz’ and keep moving."],
      "Every goblin's every uvver goblin's cousin. It's best not to draw it out.",
    ],
    told: ["Birfdays is murder. Sometimes actually."],
  },
  "Slimes is soft, bandits is snobs, snakes is lawyers. I been sat on by da rest.": {
    asked: [
      ["sat, who", "Rocks and dragons. Dey don't mean it, dey just don't look."],
      "We all work da same halls, but we don't mix. Everyone looks down on goblins, but den dey'd have to.",
    ],
  },
  "Dragons call us ‘garnish’.": {
    asked: ["It's da little green bit on da side of da plate. I looked it up."],
  },
  "Da toll's wotever you got, plus a bit.": {
    asked: [
      ["bit, plus, more than", "Da bit's so you know you been tolled. I don't always get da bit."],
      ["go, spent, for, used", "Upkeep of da corridor. I keep it up by leaning on it."],
      "Dere's no set price. I look at you, fink of a number, and you look hurt. Den we haggle.",
    ],
    told: ["It's a starting point. I've been known to come down to ‘some’."],
  },
  "It goes on upkeep of da corridor. I keep it up by leaning on it.": {
    told: ["You'd notice if I stopped. It'd be on your head."],
  },
  "You lick it, it's yours. Dat's goblin law. Dis one took all winter.": {
    asked: [
      "Dere's no deeds down here, so we go by spit. It holds up in court, 'cos nobody'll touch da evidence.",
    ],
    told: ["It's a good system. Dere's very little arguing over fings after."],
  },
  "I love a boot. You can wear it, sleep in it, or have it for tea.": {
    asked: ["A good boot's a house, a hat and free dinners. Yours is da best I seen dis year."],
  },
  "I got da one sock. It's been in da family for years.": {
    asked: ["It was me grandad's, and his grandad's. Dere's not much of da original left."],
    told: ["I wear it on da left. Da right foot's got to learn."],
  },
  "A proper gang has hats. Dat's how you know who not to stab.": {
    asked: ["Wivout hats it's just a crowd. I've stabbed me own side twice."],
  },
  "I had a hat once, but it hatched.": {
    asked: ["I fought it was a nice round helmet. It follows me about sometimes."],
  },
  "I done da down half of da second press-up last spring. I'm building up to da rest.": {
    asked: ["I'm resting between halves. You mustn't rush muscle."],
  },
  "Dere's a trap somewhere. It's not gone off in years, but we're all very proud of it.": {
    asked: [
      "I'd tell you where, but nobody remembers. I wouldn't worry, it's never caught anyone.",
    ],
  },
  "Rats is food, pets and management, depending on size.": {
    asked: ["Small ones is lunch, middling ones is company, and da big one does da rota."],
  },
  "Knees and ankles is me speciality. It's wot's dere.": {
    asked: ["You work wiv wot you can reach. I could tell you a lot about a person from da shins."],
  },
  "Training was one morning. We done ‘Halt’, and lying still.": {
    asked: ["‘Halt’ is for da start of a fight, and lying still is for da rest."],
  },
  "If you've left a spoon near me, it's mine now, legally.": {
    asked: ["Goblin law. Anyfing shiny left alone for a blink has been abandoned."],
  },
  "Me rat's called Gordon. He lives by da drain, and I leave him crusts. He finks it's luck.": {
    asked: ["He's brown, wiv a bent whisker. I fink he likes me, he's stopped running."],
    told: ["He's a good listener. He's a good eater, and it looks da same."],
  },
  "Cook hit me wiv a pan for asking why it was rat again. Dat's dis dent.": {
    asked: ["She's got one recipe and one pan, and she's good wiv both."],
  },
  "Dere was a knight come frough, Sir Somebody. He tripped on a goblin and knocked himself out.": {
    asked: ["Full armour, flat on his face. We dined out on it for a year. Not on him."],
  },
  "A moth come at me on nights. I screamed, and it left. I count dat as a win.": {
    asked: ["It was dis big, and it went for da eyes. I don't do nights now."],
  },
  "I got it for turning up to training. It says ‘Present’.": {
    asked: ["You had to be in da room when dey called your name. Half da class failed."],
  },
  "Dat stain, up by da torch. It's a horse, rearing. It used to be Kevin.": {
    asked: [
      ["kevin", "Kevin stood too near a wizard. He's never looked better."],
      "It's wot was left of a colleague after a fireball. It come out horse-shaped, which he'd have liked.",
    ],
  },
  "I saw a duck once, in da cistern. Nobody was shouting at it. Dat's da life.": {
    asked: ["It just sat on da water, being a duck. I watched till I got told off."],
  },
  "Dat drip, dere. It gets fatter and fatter and den it lets go. I've watched it for years.": {
    asked: ["It takes about a minute, and den plip. It's da best fing on dis floor."],
  },
  "Me uncle ate da blue mushrooms and talked to a wall for a week.": {
    asked: ["Da blue ones make everyfing interesting. He says she's a very good listener."],
  },
  "Dat'll be me cousin Wilf. I borrowed his good knife and sold it, so I keep out of his way.": {
    asked: ["I said I'd have it back by Tuesday. I never said which year."],
  },
  "Da bloke's me. I take a bit off da toll, for a fee. Da fee's da bit I took off.": {
    asked: ["You end up paying da same, but you feel like you know somebody."],
  },
  "Dere's a queue of people wot wants to shout at me. Da boss, den me mum, den it's alphabetical.":
    { asked: ["It goes round da corner most days. I'd put your name down now, if you want a go."] },
  "It's dis face, but wiv da bottom teef out. I save it for special.": {
    told: ["I won't do it now. You've not done nuffing to deserve it."],
  },
  "I got in a pickle jar for a bet. Getting out took da weekend.": {
    asked: ["Feet first and breave out. It's da getting out dat wants butter."],
  },
  "Me teachers, me mum, and a man I'd never met. ‘Dat one'll never get far.’": {
    asked: ["I had dat sort of face. Still, I'm furver dan dey are."],
  },
  "Dere's one privy for da whole floor. All da news gets chalked up in it.": {
    asked: [
      "It's who's been eaten, who's been promoted, and rude pictures. It's very well informed.",
    ],
  },
  "I dreamt free long people come round da corner in about nine hats, and was nice to me.": {
    asked: ["It was last week, on shift. You was all very nice, and one of you had a duck."],
  },
};
