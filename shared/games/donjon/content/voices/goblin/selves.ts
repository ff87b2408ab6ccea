import type { Selves } from "../../voice.ts";

export const selves: Selves = {
  job: {
    toll: {
      note: "Toll collector, second class",
      tells: "I'm toll collector, second class. First class gets a bucket to put it in.",
      more: [
        "Nobody's ever paid da full toll. I don't fink dere is one.",
        "I done da exam for first class, but I ate it.",
      ],
      cues: "toll collector, collector, second class, first class, bucket, exam",
    },
    traps: {
      note: "Trap tester",
      tells: "I test da traps. If I come back, it needs mending.",
      more: [
        "Dere was twelve of us in testing. It's a very good department for promotion.",
        "Between traps I do tolls. It's da sitting down I like.",
      ],
      cues: "tester, testing, test the traps, department",
    },
    torches: {
      note: "Lights the torches",
      tells: "I do da torches. You fought dey just stayed lit. Everyone finks dat.",
      more: [
        "Four hundred torches, and I can't reach one. I frow lit rats.",
        "Da rats is fine. Dey get danger money.",
      ],
      cues: "torch, torches, lights, lit",
    },
    bones: {
      note: "Arranges the bones",
      tells: "I put da bones out. In corners, for atmosphere. Tolls is a sideline.",
      more: [
        "Skull on top, ribs casual. It's harder dan it looks.",
        "We only got da nine skulls. I run ahead and move 'em.",
      ],
      cues: "bones, skull, atmosphere, skeleton",
    },
  },
  boss: {
    marge: {
      note: "Big Marge, who throws things",
      tells: "Big Marge. She frows fings. On a bad day I'm fings.",
      more: [
        "She got da job by sitting on da last boss. He's still under dere.",
        "She's never learnt me name. She calls me ‘Incoming’.",
      ],
      cues: "marge, big marge, throws",
    },
    three: {
      note: "Lord Tall, three goblins in a coat",
      tells: "Lord Tall. He's free goblins in a coat, and we're not allowed to notice.",
      more: [
        "Da top one gives orders, da middle one eats. Da bottom one's quite nice.",
        "He fell out wiv himself last week and had to be carried.",
      ],
      cues: "lord tall, coat, three goblins",
    },
    nephew: {
      note: "Young Crispin, the owner's nephew",
      tells: "Young Crispin. He's somebody's nephew. He's been on a course.",
      more: [
        "He calls us ‘team’. He makes us fall backwards and catch each other. We don't.",
        "He says his door's always open. We nicked da door.",
      ],
      cues: "crispin, nephew, a course",
    },
    hatch: {
      note: "A voice behind a hatch",
      tells: "Da boss is a voice behind a hatch. It says ‘stop anyone’ and ‘who's a pretty boy’.",
      more: [
        "I put da takings in da hatch, and husks come out.",
        "Some says it's a parrot. Dat's da kind of talk gets you moved to drains.",
      ],
      cues: "hatch, voice, parrot, pretty boy",
    },
  },
  grievance: {
    unpaid: {
      note: "Has never been paid",
      tells: "I'm cross 'cos I ain't been paid. Not late. Ever. Dey keep saying Fursday.",
      more: [
        "I asked which Fursday, and got fined.",
        "I owe dem four gold now, for da use of da corridor.",
      ],
      cues: "should be paid, should pay you, deserve to be paid, unpaid, never been paid, wages, owe you, exploited, union, strike, thursday, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "That's unfair. You deserve to be paid.",
      met: "All dis time wivout wages, and somebody finally cares. I do deserve it! I've gone all wobbly.",
    },
    credit: {
      note: "Its cousin took the credit",
      tells: "I need a win. I beat a knight once, and me cousin Derek got da credit.",
      more: [
        "All right, da knight tripped. But he tripped on ME.",
        "Derek got a plaque. I got trod on, and I have to dust da plaque.",
      ],
      cues: "credit, derek, your win, you beat, your victory, believe you, plaque, recognition, was you, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "You beat that knight. You deserve the credit.",
      met: "All dis time it's been Derek's knight, and now somebody's on MY side. Oh, dat's a weight off.",
    },
    shift: {
      note: "No day off in six years",
      tells: "I'm stabby 'cos me shift ended six years ago and nobody's come to take over.",
      more: [
        "He said he was just getting his coat.",
        "I been needing da privy since da spring before last.",
      ],
      cues: "day off, a break, holiday, vacation, rest, overworked, exhausted, six years, go home, time off, shift, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "Six years! You've earned a day off.",
      met: "Six years on dis shift, and you're da first dat's cared. I feel like I've had a sit down.",
    },
    warmup: {
      note: "Heroes call it a warm-up",
      tells: "I'm sick of heroes calling me a warm-up. One done me while eating a pear.",
      more: [
        "Dey don't even stop talking. I been stabbed in da middle of an anecdote.",
        "I heard one say ‘it's only a goblin’. Only! It's all I got!",
      ],
      cues: "warm up, seriously, worthy, real challenge, proper fight, you matter, not only, not just, respect you, opponent, pear, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "You're no warm-up. We take you seriously.",
      met: "Every hero treats me like a warm-up, and you stopped and listened. I feel about four foot tall.",
    },
  },
  want: {
    title: {
      note: "Wants a fearsome title",
      tells:
        "Wot I want is a name wiv ‘da’ in it. Da Dreadful, somefing. Can't give it yourself, it don't take.",
      more: [
        "It has to come from an enemy. Dem's da rules.",
        "Closest I got was ‘da one on da left’.",
      ],
      cues: "title, the dreadful, the terrible, the mighty, the fearsome, the great, the destroyer, dub you, rise as, arise, kneel, terror of, henceforth, name you, call you, nickname",
      say: "I name you the Dreadful.",
      met: "Me, wiv a proper title, and you not laughing. Oh, dat's lovely. I'm getting it put on me sock.",
    },
    job: {
      note: "Wants a better job",
      tells:
        "Wot I want is a better job. One where somebody says ‘we could use a goblin like you’.",
      more: [
        "I got skills. I can get in a jar.",
        "I'd give notice, but it's only da fought of it keeps me going.",
      ],
      cues: "could use, hire you, hiring, work for us, work with us, better job, a job, vacancy, position, employ, need a goblin, need you",
      say: "We could use a goblin like you.",
      met: "Somebody finks I could do better dan dis job. I've come over all employable.",
    },
    scream: {
      note: "Wants to frighten somebody",
      tells: "All I want is somebody to be scared of me. One scream. A gulp, even.",
      more: [
        "I got a gasp once, but he'd trod on somefing.",
        "I practise on da slimes, and dey clap.",
      ],
      cues: "terrified, terrifying, scary, so scared, i'm scared, scared of you, frightening, scream, aaah, argh, eek, gulp, trembling, shaking",
      say: "Aaah! You're terrifying!",
      met: "All I wanted was to be a bit frightening, and you took it serious. Oh, dat was LOVELY.",
    },
    soup: {
      note: "Wants to open a soup stall",
      tells: "Really I want to open a soup stall. I just need one person to say it's not stupid.",
      more: [
        "Two soups. Brown, and surprise.",
        "I got da ladle already. It's a helmet on a stick.",
      ],
      cues: "soup, stall, not stupid, good idea, great idea, go for it, should do it, i'd buy, customer, believe in you, follow your dream",
      say: "A soup stall is a great idea. I'd buy a bowl.",
      met: "Somebody believes in me soup stall! First bowl's free. I'm welling up, and dat's going in da soup.",
    },
  },
  secret: {
    skive: {
      note: "Knows a way round the patrols",
      tells: "Don't tell da boss. I got a skiving route, where da patrols never go.",
      reveals: "quiet way",
    },
    skim: {
      note: "Has been skimming the takings",
      tells: "I been skimming da takings. One for da boss, one for a hole in da floor.",
      reveals: "gold",
    },
    dropped: {
      note: "Dropped the tribute and ran",
      tells:
        "I was carrying da tribute, and a moth come at me. I dropped da lot and never went back.",
      reveals: "gold",
    },
  },
};
