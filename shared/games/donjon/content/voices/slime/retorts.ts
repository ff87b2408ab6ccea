import type { Voice } from "../../voice.ts";

export const retorts: Voice["retorts"] = {
  callOff: [
    "They don't listen to me! You'll have to be nice to them as well.",
    "I'd ask, but we only do our own oozing. Say their name, and talk to them!",
  ],
  outnumbers: [
    "I know, I've been counting! I could split, but it takes all afternoon.",
    "Oh dear, there are more of you. We could talk, then. I'd like that.",
  ],
  corrects: [
    "Oh! Sorry, I got the wrong end. I don't know about that one, then.",
    "Oops. It went in sideways. I haven't got a proper answer, sorry!",
  ],
  discreet: [
    "Thank you! I can't keep secrets myself. People can see them.",
    "Oh, good. You've got somewhere dark to put it.",
  ],
  unfooled: ["Oh. It nearly worked on the mould.", "You saw through me! Everybody does."],
  unthanked: ["Oh! Thank you! I thought it, but it didn't reach the outside."],
  attacks: ["Oh no, is it the hitting part? I liked the talking part!"],
  ofParty: [
    "I think you're lovely! You've all got such definite edges.",
    "I like every one of you. You're my favourite people that I can see.",
    "All lovely! I haven't found a bad bit on any of you.",
  ],
  opinion: [
    "I'm for it! I'm for everything until it stings.",
    "I think I like it. I'd have to get right round it to be sure.",
    "I like most things. It saves deciding.",
  ],
  ability: [
    "I can try! It usually comes out as wobbling.",
    "I don't think so. I can go under a door, though.",
    "Not yet. I'm waiting to grow the part.",
  ],
  experience: [
    "I might have! Things go through me and I don't always ask.",
    "Not that I remember. I don't get far.",
    "Only by accident. That's how I do most things.",
  ],
  seen: [
    "No, sorry. Let me check inside. No.",
    "I don't think so. I mostly meet the bottoms of things.",
    "Not that I know of. I'd have been stepped on.",
  ],
  named: [
    "I never thought to ask for a name! I just go ‘ooh’.",
    "I call everything Blup until it tells me otherwise.",
  ],
  who: [
    "Oh, lots of people. I only know them by their soles.",
    "Nobody in particular. I'm not good at who, I'm better at where.",
  ],
  where: [
    "Just along there, where it's wettest.",
    "Somewhere downhill. Everything is, in the end.",
  ],
  which: ["Any kind! I like all the kinds.", "Just the ordinary sort. It's my favourite sort."],
  how: [
    "I just sort of lean, and it happens.",
    "Slowly, and with all of me.",
    "By feel, mostly. I do everything by feel.",
  ],
  happened: [
    "It all went a bit runny, and then it was over.",
    "Not very much! But I was there for all of it.",
  ],
  either: ["Both! I'm usually both.", "The second one. It's the one that's still wobbling in me."],
  remembers: ["Of course I do! Nothing ever gets out of me.", "I do! I keep it next to the key."],
  mayI: ["Ooh, yes, do! I'd like that.", "You can if you like. It's nice to be asked."],
  faring: [
    "Oh, much the same, thank you. I'll pass it on, down the drain.",
    "All right, I think! It's kind of you to wonder.",
  ],
  fellow: [
    "We've met! Well, I've been under them.",
    "A little bit. I'd like to know them more, but people move.",
  ],
  howMany: [
    "Ooh. Some! It's nearly always some.",
    "I can only count to me.",
    "About a puddle's worth.",
  ],
  when: [
    "I'm not good at time. It all runs together.",
    "I don't do when. I do now, for ages.",
    "Ooh, about a lot of drips.",
  ],
  why: [
    "It just oozed that way.",
    "Because it was downhill. That's the reason for most things.",
    "I've wondered that! Then I dripped, and forgot.",
  ],
  suppose: [
    "Ooh, I don't know! It's nice to think about.",
    "I'd have to wobble about it first.",
    "Maybe one day! I like having a maybe.",
  ],
  victims: [
    "I don't keep count. I think of them as staying over.",
    "Nobody on purpose! Some people are just very soluble.",
  ],
  laughter: [
    "Hee! You're wobbling! That's how I do it!",
    "Oh, I made the happy noise come out of you!",
    "Hee hee! Now you've set me off.",
  ],
  impressed: [
    "I know!",
    "Mm! I've gone all ripply about it.",
    "Oh, you're listening! That's nice.",
  ],
  confided: [
    "Oh! You told me a thing about you. I'll keep it in the middle.",
    "That's the most anybody's told me without screaming.",
    "I didn't know that! Now we both do.",
  ],
  present: [
    "For me! No, you keep it. It'd only dissolve, and I'd miss it.",
    "Oh, that's kind. Just show it to me, things last longer that way.",
    "You hold it for me. I haven't got a pocket that doesn't digest.",
  ],
  emote: [
    "Ooh, I saw that! Blup.",
    "I like it when you do things. You've got so much to do them with.",
    "I felt that through the floor!",
  ],
  observed: [
    "You noticed! It's hard to hide things when you're see-through.",
    "I can't get round the front to check, so I'll believe you.",
    "That's just how I came out. I'm doing my best.",
    "Ooh, you've been paying attention to me!",
    "That might be something I ate. It shows for weeks.",
  ],
  advice: [
    "Ooh, maybe I could. I'll have a wobble about it.",
    "That's an idea. I'll give it to the brain.",
    "Nobody's ever had an idea at me before. Thank you!",
  ],
  sides: [
    "Oh! I didn't know we were allowed to think that.",
    "That's what the mould says!",
    "I've always tried to see the good side. It's quite a small side.",
  ],
  support: [
    "You'd help! Ooh. Go on, I'm all ear.",
    "That's so kind. Tell me how, before I spread.",
    "Oh, do! I'll hold still. Stillish.",
  ],
  distrust: [
    "If I shake on a thing, it sticks. Everything does, with me.",
    "You can see right through me! There's nowhere to keep a trick.",
    "I always keep a deal once we've shaken. I can't get them out again.",
    "It's all right to wonder. But when I shake on it, I mean it all over.",
  ],
  complaint: [
    "Sorry! It's a fight, and I only know the one way to join in.",
    "Oh, it stings. I forget. Be nice to me and I might forget to do it.",
    "I didn't mean it nastily. I just arrive too hard.",
    "I know, I'm sorry. Talk me out of it, I'm very easy.",
  ],
  reassure: [
    "Oh, good. I'd gone all tight.",
    "That's my favourite thing for people not to do!",
    "I'd like to believe that. I've started already.",
    "Thank you. I'll only tremble the usual amount, then.",
  ],
  coax: [
    "I'd like to. I just need a bit more of a reason, to roll down.",
    "Half of me wants to. Say something nice to the other half.",
    "Ooh, I'm nearly persuaded. Not quite. Nearly.",
    "I would, but I've started, and I'm hard to stop without being liked.",
  ],
  weakness: [
    "I don't know any soft bits. But everybody wants something! You could ask.",
    "I've never found one. Ask what they'd like, it works on me.",
    "None that I've seen. They might be sad about something, though. Do ask.",
    "I only know mine. Try asking what they want, nicely.",
  ],
  congratulates: [
    "Oh! Thank you! I've gone all bubbly.",
    "Thank you! I'm a bit proud, underneath.",
  ],
  service: ["Would you really. Oh, yes please!", "Yes please! Nobody's ever offered."],
  acquainted: [
    "Ooh! Then you're nearly a friend of a friend!",
    "Oh, that's nice. Everybody drips into everybody, down here.",
  ],
  paid: [
    "You did! It was lovely. It's all dissolved now, though.",
    "I know! That was a present, though. This is the other thing.",
  ],
  bereaved: [
    "Oh. Yes. I keep leaving room for them.",
    "Thank you for saying. It's gone very quiet on that side.",
  ],
  urges: [
    "That's all there is! I only had the beginning.",
    "I would, but it's sunk. It might come up later.",
  ],
  perform: [
    "All right! Watch. Hnnngh. That was it! I hope it showed.",
    "Here goes! Blorp. It's better when I've warmed up.",
  ],
  promises: [
    "You promise! Then I believe you. I always do.",
    "Oh, good. I'll keep that promise somewhere dry.",
  ],
  solution: [
    "It was me! The answer's nearly always me.",
    "I like yours better. Let's have that be the answer.",
  ],
  rescued: [
    "You did! I'll never forget it, for ages.",
    "I know! Thank you! I'm still a bit in stripes.",
  ],
  knocks: ["Who's there! Oh, it's you. Do the end, I like the end."],
  rebuked: ["Oh. Sorry! I'm sorry all the way through."],
  consulted: [
    "Ooh, yes! Unless it's no. You choose, you've got the head.",
    "I would! But I don't have insides to worry about.",
  ],
  meaning: [
    "It's a sort of long way of saying blup.",
    "I don't open words. I just swallow them whole.",
    "I'd explain, but I'd only get it wet.",
    "The brain knows, but we're not speaking.",
  ],
  absent: [
    "Not with us any more. I've kept a space, just in case.",
    "Gone. I keep going runny about it.",
    "We lost them. I've still got a bit of the shape.",
  ],
  conditions: [
    "I can't hold an if, it slips through. It's just yes or no.",
    "No extra bits, sorry. The deal's all one blob.",
  ],
  breach: [
    "Then all the slimes would know, and we'd be so cross and sad.",
    "It would soak through to every slime there is. Please don't.",
  ],
  cover: [
    "It's for me, and any slimes that aren't cross. The others aren't me, you see.",
    "Just us slimes, the calm ones. You'd have to ask anybody with edges.",
  ],
};
