import type { FollowUps } from "../../../voice.ts";

export const meeting: FollowUps = {
  "Oi! Toll!": {
    asked: [
      [
        "for what, what for, what toll, why, toll for",
        "It's for using da corridor. You're using it now, look. Wiv your feet.",
      ],
      [
        "who says, who gets, goes to, who set",
        "Da boss set it, and da boss gets it. I just do da ‘Oi’.",
      ],
    ],
    told: [["no sign, didn't see, nobody told", "Dere was a sign. I had it for me tea."]],
  },
  "Dis is my corridor. I licked it.": {
    asked: [
      ["why, lick", "You lick it, it's yours. Dat's goblin law. It's cheaper dan a fence."],
      [
        "whole, all of it, entire, how long",
        "Every inch. It took all winter, and I had to go back over da corners.",
      ],
      ["taste, like", "Feet, mainly. Dere's a nice bit by da corner."],
      "Licking's how goblins own fings. I done da walls and da floor, so it's mine till it dries.",
    ],
    told: [
      [
        "gross, disgusting, ew, nasty, unhygienic, germs",
        "Dat's why it works. Nobody wants it after.",
      ],
      "Took me all winter, dis corridor. Me tongue's never been da same.",
    ],
  },
  "Three of you, one of me. Dat's nearly fair.": {
    asked: [
      "I'm worf about two and a half of you, is how I work it out. I ain't checked it wiv anyone.",
    ],
    told: [
      "I done da sums on da way here, and dey come out lovely for me. I may have carried somefing.",
    ],
  },
  "Nice boots. I'll have dem after.": {
    asked: [
      ["after what, after", "After da fight. Or after a chat, if you happen to step out of 'em."],
      ["fit, size, too big", "Dey don't need to fit. I was gonna live in one."],
      "I like a boot, and yours has got both soles. Dat's rare down here.",
    ],
    told: [
      [
        "can't have, not having, mine, need them, not getting, not for sale, keep",
        "Everyone says dat. All right, I'll just look at 'em.",
      ],
      [
        "thanks, thank you, new",
        "Credit where it's due. Dat's lovely stitching, and I'm at da right height to know.",
      ],
      "I'm only saying. If dey ever come off, I saw 'em first.",
    ],
  },
  "Stand and deliver! Or just deliver!": {
    asked: [
      ["deliver what, what", "Money, mainly. I'd look at a sandwich."],
      "It's wot you say when you're robbing. Da standing's optional, I ain't fussy.",
    ],
    told: ["I got it off a bandit. He does it better, but he's got da hat."],
  },
  "I'm da biggest goblin on dis bit of floor.": {
    asked: [
      ["how many, others, only", "On dis exact bit, it's just me. Dat's how I picked da bit."],
      ["how big, how tall", "Free foot two, wiv da ears up."],
      "It's from dat crack to dis crack. Outside of dat I'm about average.",
    ],
    told: ["Biggest from dat crack to dis one. I've had it measured."],
  },
  "You look like pockets with legs.": {
    asked: [
      "It means I can see you got stuff on you, and it's walking past. It's a compliment, in da trade.",
    ],
    told: [
      ["empty, nothing in, broke, lint", "Empty's all right. I'll have da pockets."],
      "Nuffing personal. Everyone looks like dat from down here.",
    ],
  },
  "Halt! I been practising dat.": {
    asked: [
      ["how long", "Free weeks, into a bucket. Da bucket halted every time."],
      "I say it at a bucket on me breaks. You're da first fing I've tried it on wiv legs.",
    ],
    told: [
      [
        "good, great, well done, convincing, paid off, nice, shows, impressive",
        "You fink so! You did stop. I saw you.",
      ],
      "It's all in da ‘H’. You got to come at it from underneaf.",
    ],
  },
  "Boss said stop anyone. You're anyone.": {
    asked: [
      [
        "why",
        "Da boss don't give reasons. I fink it's so nobody gets to da stairs and sees da state of 'em.",
      ],
      [
        "someone, nobody, anyone",
        "I asked, and anyone means everyone. I stopped meself twice yesterday.",
      ],
      "Dem's me orders, all of 'em. ‘Stop anyone.’ Dere's nuffing about wot to do after.",
    ],
    told: ["I don't make da orders. I only had da one, and you're it."],
  },
  "I've had a bad day and you're it.": {
    asked: [
      [
        "what happened, why, bad day, wrong",
        "A rat had me lunch, I trod on me own ear, and now dere's you.",
      ],
      "It started wiv a rat having me lunch, and it's gone downhill. You just come round da corner at da end of it.",
    ],
    told: ["A rat had me lunch, dat's wot started it. Looked right at me while he done it."],
  },
  "H-halt. If dat's all right.": {
    asked: [
      [
        "scared, nervous, afraid, ok, okay, first day, new",
        "A bit wobbly, yeah. It's da part where people don't halt dat I don't like.",
      ],
      "I'm meant to stop people, and I don't like to impose. You have stopped, dough. Fanks.",
    ],
    told: ["Oh, good, you've stopped. I never know wot to do if dey don't."],
  },
  "Don't come closer! I got a knife and no idea!": {
    asked: [
      ["no idea, idea", "No idea which end, mostly. Dey give it me and walked off."],
      "Dey issued me a knife and no instructions. I'm as worried as you are.",
    ],
    told: [
      [
        "stay, won't come, not coming, right here, easy",
        "Good. Dere's fine. I can do dis distance.",
      ],
      "I mean it. I could hurt eiver of us wiv dis.",
    ],
  },
  "Customers! Lovely! Who's getting stabbed first, no pushing.": {
    asked: [
      [
        "sell, selling, buy, customers, shop",
        "It's mostly stabbing, and a toll. We don't have a big range.",
      ],
      [
        "skip, without, other option, alternative, have to, instead",
        "Dere is a no-stabbing option. It's where you talk me round, or pay.",
      ],
      "It's just how we do da queue. Nobody has to be first if you'd raver chat.",
    ],
    told: [
      [
        "nobody, none, no one, rather not, pass, no thanks",
        "Just browsing, den. Dat's fine, take your time.",
      ],
      "I do like it when it's busy. Yesterday all I had was a beetle.",
    ],
  },
  "Morning! Smashing day for a toll!": {
    asked: [
      [
        "morning, how do you know, tell",
        "It's always morning when I've just woke up. Dere's no uvver way to tell.",
      ],
      "Any day's good for a toll. It's dry, dere's customers, and nuffing's bit me yet.",
    ],
    told: ["Dry underfoot, nuffing's bit me, and now customers. You can't ask for more."],
  },
  "You are addressing a goblin wiv a certificate.": {
    asked: [
      [
        "in what, for what, what for, what kind, certificate",
        "Turning up to training. It says ‘Present’. Not many got dat one.",
      ],
      ["see it, show", "It's at home, under me bruvver. Keeps it flat."],
      "I got it at training, for being dere. It says ‘Present’, and it's got a blob of wax on.",
    ],
    told: ["It's got a blob of wax on and everyfing. I've only ate a corner."],
  },
  "Kneel. Bit more. Dere, now I'm taller.": {
    asked: ["I like to be da tall one when I'm robbing. It's hard to loom at a knee."],
    told: [
      ["not kneeling, won't kneel, don't kneel, no, knees", "Slouch, den. Meet me halfway."],
      "It's lovely up here. I can see da top of your belt.",
    ],
  },
  "Psst. Dere's a toll, but I know a bloke. It's me.": {
    asked: [
      [
        "discount, deal, cheaper, do for, can he, offer",
        "Da bloke can take a bit off da toll, for a fee. Da fee's da bit he took off.",
      ],
      "Da bloke's me, wiv me voice lower. He can fix it wiv da toll collector, who's also me.",
    ],
    told: ["He's very reliable, dis bloke. I've known him all me life."],
  },
  "Don't mind me. Keep looking dat way.": {
    asked: ["Nuffing's going on. I was just admiring your purse from very close."],
    told: ["Worf a try. It works on about one in forty."],
  },
  "Oh, great. People.": {
    asked: ["People means standing up and getting hit. I was hoping you'd be a draught."],
    told: ["Nuffing personal. I'd be like dis wiv anyone."],
  },
  "I just sat down.": {
    asked: ["I been on me feet since Tuesday, and I'd just got da floor warm."],
    told: [
      ["sit, stay, don't get up, sorry", "Too late, I'm up now. Da warm patch'll have gone."],
      "First sit since Tuesday, dat was. I'd just got da floor warm.",
    ],
  },
  "Dat stain looks like a horse. Oh. Halt.": {
    asked: [
      ["which, where, what stain", "Up by da torch. Dat's da head, and dat drip's da tail."],
      ["seen a horse, real horse, ever seen", "Never a real one. I hope dey're dat good."],
      "It's dat stain by da torch, rearing up. I look at it most of da shift.",
    ],
    told: [
      [
        "cow, dog, pig, duck, rabbit, more like, goat, cat",
        "Oh, don't. Now I can see dat, and I've lost me horse.",
      ],
      "It's best about now, wiv da torch low. Sometimes it nearly gallops.",
    ],
  },
  "I was miles away. It was nicer.": {
    asked: [
      ["where", "A field, I fink. Dere was a duck, and nobody wanted anyfing."],
      "I was finking about a field wiv a duck in. I go dere most shifts.",
    ],
    told: ["Dere was a duck in it. I'll go back after we're done."],
  },
  "Yeah, hello. Dat don't count as da toll.": {
    asked: [
      ["what does, what counts", "Gold counts. Or getting on me good side, dat's been known."],
    ],
    told: ["People try it. ‘I said hello, can I go frough.’ Every week."],
  },
  "Wotcher.": { asked: ["It's Goblin for hello. It's got less in it to go wrong."] },
  "Hello yourself, lanky.": {
    asked: [["lanky", "Anyone over four foot's lanky. It's just a measurement."]],
    told: ["You're all lanky to me. I get a stiff neck in dis job."],
  },
  "Oh. Manners. Nobody said dere'd be manners.": {
    asked: ["Mostly people just run at me shouting. I ain't been trained for hello."],
    told: ["It's put me right off. I had a snarl ready."],
  },
  "Evening. Or wotever it is up dere.": {
    asked: ["I don't get told da time. I say evening 'cos it's dark."],
    told: [
      [
        "morning, afternoon, noon, midday, night",
        "Is it! I been wishing people da wrong fing for years.",
      ],
    ],
  },
  "All right. Don't wave, it makes me duck.": {
    asked: ["When an arm goes up round here, dere's usually somefing in it."],
    told: ["It's just habit. It's kept me dis tall, mind."],
  },
  "Hello. Sorry. Hello.": {
    asked: ["I say sorry a lot. It saves time later."],
    told: ["I get flustered when dey talk back. I'm all right now."],
  },
  "Wotcher! Ain't dis nice!": {
    asked: ["You, me, a corridor, nobody bleeding yet. I call dat nice."],
  },
  "Dat's ‘hello, sir’.": {
    asked: ["I got a certificate, so it's ‘sir’. I made dat rule meself."],
    told: [["sir", "Dat's more like it. Ooh, dat went right down me back."]],
  },
  "Hello, friend. Lovely heavy bag you got.": {
    asked: ["I notice bags. It's hanging lovely, like dere's coins in da bottom."],
    told: ["I could carry it for you. Some of da way. Da uvver way."],
  },
  "Hello. I fink I dreamt you, but wiv more hats.": {
    asked: [
      ["hats, how many, what kind", "About nine, between da free of you. Big ones, wiv fevvers."],
      "I dreamt free long people come round da corner in hats, and was nice to me.",
    ],
    told: ["So far it's only wrong about da hats."],
  },
  "You're dem wot keeps deir word. Me cousin said. We all fought it was a medical fing.": {
    asked: [
      "Word gets round da goblins. You said a fing and den done it, and nobody could work out why.",
    ],
  },
  "I heard about you. Say a fing, den do it. Creepy.": {
    asked: [
      "Me cousins told me. You swore somefing and stuck to it, and it's give everyone da shivers.",
    ],
  },
  "I know you. All promises. It's chalked up in da privy.": {
    asked: [
      "You promised a goblin somefing and never done it. It's up in da privy, wiv a drawing.",
    ],
  },
  "Me cousins told me about you. Cash up front, and I'm biting it.": {
    asked: ["You told one of us a fing and it weren't so. We all know by teatime, down here."],
  },
  "Oh, it's you! I told everyone I beat you. Play along.": {
    asked: ["I said dere was nine of you and you cried. It's done wonders for me."],
    told: ["Just limp a bit if anyone's looking."],
  },
  "You again! I been not seeing you all day, like we said.": {
    asked: ["I let you by, so officially you was never here. It's hard work, not seeing somebody."],
    told: ["Good to not see you again. You're looking well, I expect."],
  },
  "Me best customers! Dat last lot's spent, by da way.": {
    asked: ["It went on a pie and half a sock. Best afternoon of me life."],
    told: ["Easy come, easy go. Dat's why it's so nice to see you."],
  },
  "You paid last time. I like dat in a person. I like it twice.": {
    asked: ["It's a new corridor, so it's a new toll. But I'm already fond of you."],
  },
  "You! I still whistle when I bend over.": {
    asked: ["You put a hole in me last time. It plays a sort of a G."],
    told: ["It's mending. I'll miss da tune."],
  },
  "You're da ones wot hit me. I didn't run, I went for a run-up.": {
    asked: ["A long run-up. Two floors. I'm just arriving now."],
  },
  "You said dere'd be gold. I stood dere wiv me hand out till it went numb.": {
    asked: ["Last time we met. You promised gold, and I got a draught."],
  },
  "Well, well. It's da gold wot never come.": {
    asked: ["You promised me gold last time, and walked off wiv it still on you."],
  },
  "{name}. It's da noise I made when dey dropped me.": {
    asked: [
      ["who dropped, dropped, why", "Da midwife. Dey drop all of us, it's how we get named."],
      ["hurt, head, ok", "Only at da time. I landed on me bruvver."],
      "Goblins get dropped at birf, and wotever comes out is your name. I was lucky, me sister's called Splat.",
    ],
    told: ["Could've been worse. Me sister's called Splat."],
  },
  "I'm {name}. {name} da Terrible, if it catches on.": {
    asked: [
      [
        "caught on, catching, anyone call, working",
        "Not yet. Me mum says it, but she means somefing else.",
      ],
      [
        "terrible, why, what makes",
        "I ain't done da terrible fing yet. I'm getting da name in first.",
      ],
      "I been chalking it up places. If enough people say it, it counts.",
    ],
    told: ["Say it about a bit, if you're going down. Casual, like."],
  },
  "{name}. Dere's six of us called dat, but I'm da hard one.": {
    asked: [
      ["confusing, tell apart, mix, which", "When somebody shouts it, we all duck. It works out."],
      ["hard, why, what makes", "I'm da one dat bit a door. Da uvvers just watched."],
      "Dere's only about twelve goblin names, and ninety of us. Da uvver five's soft as anyfing.",
    ],
    told: ["Da uvver five's soft. One of 'em knits."],
  },
  "So dis is {floor}. I'll lick it later.": {
    asked: ["If I lick it, it's mine. I'll start wiv a corner and see how I get on."],
    told: ["It's a big job, a whole floor. I'll pace meself."],
  },
  "I got a cousin in {floor}. If you see him, I'm dead.": {
    asked: [
      ["why, what did you do, owe, dead", "I borrowed his good knife and sold it. To him."],
      ["look like, name, who", "Wilf. Looks like me, but wronged."],
      "Dat's me cousin Wilf. I sold his good knife, so it's best he finks I've passed on.",
    ],
    told: ["Just say it was quick, and I mentioned him."],
  },
  "Dey said I'd never get as far as {floor}. Well, dey said ‘never get far’.": {
    asked: [
      ["who", "Me teachers, me mum, and a man I'd never met."],
      "Everyone said it, growing up. And look at me now: furver down dan any of 'em.",
    ],
    told: ["I'm gonna send 'em a postcard, when I've nicked one."],
  },
  "You go first in {floor}. I'll guard da back of you.": {
    asked: [
      ["scared, afraid, coward, hiding", "Not scared. Da back's just where I do me best work."],
      "Fings creep up from behind, and somebody's got to be dere to scream.",
    ],
    told: ["You'll be glad of me when somefing comes up behind. You'll hear all about it."],
  },
  "Smells expensive, {floor}.": {
    asked: ["Gold's got a smell, like a cold spoon. Dere's a lot of it about down here."],
    told: ["Trust da nose. It's most of me face."],
  },
  "Nobody's taking tolls in {floor}. Wot a waste.": {
    asked: ["All dis corridor, and people just walking down it for free. It makes me hands itch."],
    told: ["Give me a plank and a bucket and I could make somefing of dis place."],
  },
  "I'll take first watch. I already took Eugene's.": {
    asked: [
      "It was just hanging out of his pocket, on da end of a chain. He can have it back in da morning.",
    ],
    told: ["He'll get it back. Most of it."],
  },
  "Don't ask wot's in da pot. It's stopped, dat's da main fing.": {
    asked: ["I said don't ask. It had legs, and now it's got gravy."],
    told: ["It's fine if you don't look at it and it don't look at you."],
  },
  "I sleep wiv one eye open. It don't shut.": {
    asked: ["A moth flew in it once, and it's been on guard ever since."],
    told: ["It's handy. I dream and keep watch at da same time."],
  },
  "Right, I'm with you. I'm in charge, though.": {
    asked: ["I'm in charge of me, den. We'll build up from dere."],
    told: ["You can do da deciding and da fighting. I'll just be in charge."],
  },
  "Your gang's better dan my gang. Shove up.": {
    asked: ["Me old gang frew fings at me. You've only talked, so far."],
  },
  "I'll come. I hope dere's hats.": {
    asked: ["A proper gang has hats. It's how you know who not to stab."],
    told: ["I'll manage wivout for now. But I'll be mentioning it."],
  },
  "Go on, den. I was gonna get sacked anyway.": {
    asked: ["I keep chatting to da customers instead of stabbing 'em. It's been noticed."],
  },
  "If you say so, boss. Huh. Dat come out easy.": {
    asked: ["Calling somebody boss. It usually sticks in me froat."],
  },
  "Me old gang never talked. We just frew fings.": {
    asked: ["Rocks, mainly. Boots at birfdays. It's how we showed we'd noticed you."],
    told: ["Talking's slower, but you keep more teef."],
  },
  "I like dis bit, where nobody's hitting us.": {
    asked: ["I ain't had many bits like dis. I keep waiting for da boot."],
  },
  "Yeah. Walk and talk, though, I heard somefing.": {
    asked: ["A sort of a scrape, back dere. Might've been me stomach."],
  },
};
