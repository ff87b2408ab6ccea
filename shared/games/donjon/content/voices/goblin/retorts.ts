import type { Voice } from "../../voice.ts";

export const retorts: Voice["retorts"] = {
  callOff: [
    "I ain't deir boss. You want 'em to stop, you talk to 'em yourself.",
    "Nobody does wot I say. Try deir name, and somefing nice.",
  ],
  outnumbers: [
    "I can count. Dat's why I'm sweating. Make us an offer.",
    "Yeah, I noticed. I was hoping you hadn't.",
  ],
  corrects: [
    "Oh, DAT. Got da wrong end. Couldn't tell you, den.",
    "Me mistake, it's dese ears. I got no answer for dat one.",
  ],
  discreet: [
    "Good. 'Cos I know where you keep your ankles.",
    "Ta. I'll deny it anyway, out of habit.",
  ],
  unfooled: ["Worf a go. It works on one in ten.", "Can't blame a goblin for trying."],
  unthanked: ["Fanks. Dere. Dat hurt coming out."],
  attacks: ["Oh, it's like dat, is it. Right. Mind me good ear."],
  ofParty: [
    "You're tall, you clink, and you talk to me. Best lot dis week.",
    "I fink you're all trouble wiv nice boots. I don't mind trouble.",
    "I've had worse dan any of you. Last lot called me ‘it’.",
  ],
  opinion: [
    "If I can eat it or nick it, I'm for it.",
    "Never had da chance to find out. I expect I'd bite it.",
    "I like it less dan gold and more dan baths.",
  ],
  ability: [
    "I reckon I could. I ain't going to find out now.",
    "Doubt it. I wasn't built for much.",
    "Not so's you'd notice. I can get in a jar, dough.",
  ],
  experience: [
    "Not so's I remember. I don't get out much.",
    "Not wiv dese hours.",
    "Might have. I don't keep track, it only gets used against you.",
  ],
  seen: [
    "Not come past me. Den again, I do a lot of ducking.",
    "Never heard of 'em. Try furver down, everyfing ends up down dere.",
    "All I see is knees. Describe da knees.",
  ],
  named: [
    "Never got as far as a name. I just say ‘oi’.",
    "I call most fings Gary. It saves finking.",
  ],
  who: [
    "Oh, all sorts. Nobody you'd know.",
    "Nobody special. One of da uvvers, mostly.",
    "Somebody bigger dan me. It always is.",
  ],
  where: [
    "Round here somewhere. I never go more dan two corners.",
    "Just down dere a bit, past da drip.",
  ],
  which: [
    "Any sort, really. I ain't fussy.",
    "Da ordinary kind. We don't get da fancy ones down here.",
  ],
  how: [
    "Wiv difficulty, and a run-up.",
    "Trial and error. Mostly error.",
    "You just sort of get da knack. I couldn't draw it.",
  ],
  happened: [
    "It went wrong, and I got da blame. Same as always.",
    "Nuffing much, in da end. Dere was some shouting, and den it was tea.",
  ],
  either: [
    "Bit of both, if I'm honest.",
    "Da second one. I always pick da second one, I've forgot da first.",
  ],
  remembers: [
    "Course I do. I ain't got much else in dere.",
    "I remember. It's one of me best ones.",
  ],
  mayI: ["If you like. I ain't going to stop you.", "Go on, den. Nobody's ever asked first."],
  faring: [
    "Getting by, last I heard. Nobody's come round for da boots.",
    "No worse dan usual. I'll say you asked.",
  ],
  fellow: [
    "We've met. Everyone knows everyone down here, it's da queue for da privy.",
    "Only to nod to. Seems all right. Hasn't bit me.",
  ],
  howMany: [
    "Lots. Dat's da number after free.",
    "More dan me fingers, and I got some spare.",
    "I started counting once, and somebody moved.",
  ],
  when: [
    "Couldn't tell you exact. I ain't got a clock, I sold it.",
    "We don't have time down here. We have shifts.",
    "I lose track. It's all one long Fursday.",
  ],
  why: [
    "Dat's just how it goes, down here.",
    "I've wondered dat meself. Never got far.",
    "I asked why once. Never again.",
  ],
  suppose: [
    "Hard to say. I'd have to fink, and dat takes a run-up.",
    "Never fought about it. I'm finking now. Ow.",
    "Depends. Most fings does.",
  ],
  victims: [
    "Hundreds. All right, one, and he was poorly already.",
    "I've badly worried a lot of ankles.",
  ],
  laughter: [
    "Heh. You got a nice laugh, for a customer.",
    "Heh. Yeah. I'm wasted down here.",
    "Go on, have a laugh. It's da only fing here dat's free.",
  ],
  impressed: ["Yeah. Dat's how it is down here.", "Heh. Yeah.", "Yeah, well. Dere you go."],
  confided: [
    "Don't tell me fings about you. It makes you harder to rob.",
    "Huh. You long ones got whole lives, ain't you.",
    "Fanks for telling us. Nobody tells me fings.",
  ],
  present: [
    "Dat's good of you, but keep it. Gold's all I'm allowed.",
    "Ta, but I'd only lose it. Coins I can hang on to.",
    "Nice fought. I can't take fings dat's offered, it's against me training.",
  ],
  emote: [
    "I saw dat. I'm keeping an eye on you.",
    "Ooh. Actions, now.",
    "Right. I'll take dat how I hope it was meant.",
  ],
  observed: [
    "Yeah, well. Dat's how I am, and it's got me dis far.",
    "Don't watch me so close. It puts me off.",
    "You noticed dat. Nobody notices nuffing about me.",
    "Dat's on purpose. It's a goblin fing.",
    "You try standing here all day and see how you come across.",
  ],
  advice: [
    "Dat's an idea. If it works I'll say it was mine.",
    "Easy for you to say, up dere. I'll fink about it.",
    "Maybe. I don't usually get advice, just frown fings.",
  ],
  sides: [
    "Fank you! I been finking dat for years, very quietly.",
    "Keep your voice down. But yeah. Yeah!",
    "You said it, not me. Say it again, dough.",
  ],
  support: [
    "Nobody's ever offered to help. Go on, den, tell us how.",
    "Don't get me hopes up, dey're not used to it.",
    "Dat's decent of you. I'm listening.",
  ],
  distrust: [
    "I nick fings, but I don't go back on a shake. Dat's different.",
    "Once I've shook on it, it's done. Even goblins got a rule.",
    "I wouldn't trust me eiver. But a deal I've shook on, I keep.",
    "Cheat on a handshake and your teef go soft. I need me teef.",
  ],
  complaint: [
    "It's a fight! Dat's wot dey're like!",
    "Nuffing personal. It's just me job, and you was nearest.",
    "It's meant to hurt. Give us a reason to stop.",
    "Don't look at me like dat. Talk me out of it.",
  ],
  reassure: [
    "Dat's wot da last lot said. You say it nicer, dough.",
    "I wasn't worried. Me knees was, so fanks from dem.",
    "Good. I bruise. Keep your hands where I can see 'em, all da same.",
    "Not getting hurt. I'd like dat. It'd make a change.",
  ],
  coax: [
    "I'd love to, but I'd need a better reason dan dat.",
    "Easy for you to say. Make it worf me while.",
    "And tell da boss wot. Give us somefing to work wiv.",
    "I'm tempted. I'm not persuaded, but I'm tempted.",
  ],
  weakness: [
    "If I knew a weak spot, I'd be in charge. Everyone wants somefing, dough. Ask 'em.",
    "None I ever found. Try asking wot dey want. Nobody does.",
    "Dunno of one. But even da big ones got a moan, so get 'em talking.",
    "I only know ankles. Ask wot dey're after, it's safer.",
  ],
  congratulates: [
    "Fanks. Nobody's ever said dat wivout wanting somefing.",
    "Ta. I don't like to go on about it. I will, dough.",
  ],
  service: [
    "You'd do dat. For me. Well, I wouldn't stop you.",
    "Go on, den. Nobody's ever offered.",
  ],
  acquainted: [
    "Small dungeon, ain't it. Dat's a point for you, I s'pose.",
    "Oh yeah. We've shared a queue. Dat don't get you past me, mind.",
  ],
  paid: [
    "Dat was den. Dat's mine now, it don't count twice.",
    "I know, and I'm grateful. Dis is a different bit of business.",
  ],
  bereaved: [
    "Sorry don't put 'em back. But you said it, and most don't.",
    "Yeah. Well. Dat's me on me own at tea, now.",
  ],
  urges: [
    "No, dat's your lot. I've run out of it.",
    "Nice try. I ain't going into it on da clock.",
  ],
  perform: [
    "Right. Watch dis. Rarrgh, and a little hop. Dat's it, dat's da whole act.",
    "Go on, den. Dere. You blinked, and I ain't doing it twice.",
  ],
  promises: ["I'll hold you to dat. I got a good grip.", "A promise. For me. All right, den."],
  solution: [
    "I was hoping you'd know. I only got given da question.",
    "Yours'll do. It's better dan da one I had.",
  ],
  rescued: [
    "You did, and all. I ain't forgot. Fanks.",
    "I know. I'm grateful, it just comes out funny.",
  ],
  knocks: ["Who's dere. No, I can see who's dere. Skip to da funny bit."],
  rebuked: ["All right. Sorry. Dere, and it's given me a stitch."],
  consulted: [
    "I would. But den I've eaten candles.",
    "Your call. I'll be behind you, quite a long way.",
  ],
  meaning: [
    "It means wot it sounds like, only more.",
    "I don't do meanings. I just pick words up where people drop 'em.",
    "You want a snake for dat. Dey got all da meanings.",
    "If I explain it, it'll stop working.",
  ],
  absent: [
    "Not wiv us no more. I keep turning round to say somefing.",
    "Gone. I ain't even been frough deir stuff, dat's how bad I feel.",
    "We lost dat one. Don't go on, me nose runs.",
  ],
  conditions: [
    "No extras. Da deal's da deal, take it or leave it.",
    "I can't do ifs. I can only just do da deal. It's yes or no.",
  ],
  breach: [
    "Den I tell me cousins, and every goblin you meet starts off cross.",
    "Word gets round. We got nuffing else to do down here.",
  ],
  cover: [
    "I speak for goblins wot ain't cross wiv you. Anyone else, ask dem.",
    "Me and me own sort, if dey're calm. Da rest is separate.",
  ],
};
