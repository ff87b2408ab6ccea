import type { FollowUps } from "../../../voice.ts";

export const questions: FollowUps = {
  "What colour am I? I can't get far enough away to look.": {
    asked: [
      "I've only ever seen me from inside, and it's very close up. You can just say what you see.",
    ],
  },
  "I hoped it was that one!": { told: ["I'm going to be it as hard as I can."] },
  "Like a pond, then! That's where I'd like to retire.": {
    asked: ["It's like a puddle, but with frogs and a future."],
  },
  "What's it like, having bones?": {
    asked: ["I've never had any of my own. I wondered if they rattle."],
  },
  "I thought so. I've had some, but never in the right order.": {
    asked: [
      "People leave them in me. I tried standing on them once, but I'd put the head at the bottom.",
    ],
  },
  "Poor you. All those sticks, and you can't put them down.": {
    told: ["You could lie in me for a bit. It takes the weight off."],
  },
  "I am good at jars.": { asked: ["I fit any jar exactly. It's my one gift."] },
  "Can I have a hug?": {
    asked: [
      [
        "hurt, sting, safe, dissolve, will it, burn",
        "It only tingles, if it's a quick one. I'll count to one and let go.",
      ],
      "I just haven't had one for ages. You can say no, or do a wave.",
    ],
  },
  "Ohh. There. The tingling stops in a day or two.": {
    asked: ["It's just me being fond of your skin. It all grows back."],
    told: ["That was the best one I've ever had. You didn't even scream."],
  },
  "A far-away hug! I'm doing one back.": {
    told: ["That's nearly as good, and nobody's sleeve dissolves."],
  },
  "That's all right. I'll hug the floor. I am already.": {
    told: ["The floor's very good about it. It never pulls away."],
  },
  "Guess how many spoons I've got in me!": {
    asked: [
      ["hint, clue", "It's more than one. That's as far as I can count."],
      "People drop them and I collect them. Go on, any number.",
    ],
  },
  "It's four, but one's nearly gone, so you're right!": {
    asked: ["I've been fond of it for too long. It's only a handle now."],
  },
  "So THAT'S what's been prickling.": {
    told: ["Three years I've had that. I thought it was just a cross spoon."],
  },
  "I made a riddle! What's wet and likes you?": {
    asked: ["It's a real riddle. The clue is that it's quite near, and wobbling hopefully."],
  },
  "YES! How did you get it so fast! It took me a year!": {
    told: ["I'm going to make a harder one. It'll still be me."],
  },
  "Ooh. I'd like to meet that.": {
    asked: ["I've never met one. If it's wet and likes people, we'd have lots to talk about."],
  },
  "If I split in two, which one's me?": {
    asked: ["It might happen any day, and I'd like to know who to be."],
  },
  "Oh, that's tidy. I'll hold on tight to it.": {
    asked: ["It's the key I ate. It's in the middle, so I'll know where I am."],
  },
  "You haven't got a mop, have you?": {
    asked: ["Mops drink slimes. I like to ask early, before I get attached."],
  },
  "Do I smell? You can say.": {
    asked: ["I haven't got a nose, so I've never known. People do make a face."],
  },
  "Oh, good! I try for rain. That's the fancy kind of wet!": {
    told: ["I'm going to tell the mould I smell of outdoors."],
  },
  "Let's play hide and seek! Who's hiding?": {
    asked: [
      "One of us goes somewhere, and the other one's sad until they find them. I've only played it by myself.",
    ],
  },
  "How long are you staying?": { asked: ["I like to know how fond to get."] },
  "Give me a present! Please. I forgot the please.": {
    asked: ["Anything! A coin, or just something nice said. I'm not fussy, I'm a slime."],
  },
  "For me! And it didn't even need unwrapping.": {
    asked: ["It's the damp. But I like to think some of it's me."],
  },
  "Somebody called me a pudding. Is that good?": {
    asked: ["A man said it, and licked his lips. I've been wondering ever since."],
  },
  "Oh! Well, I ate him first, so that's fair.": { asked: ["Only his spoon, really. He ran off."] },
  "Blup?": { asked: ["It means blup. You just say it back, if you're friendly."] },
  "Oh! You've hardly any accent!": {
    told: ["You said ‘dinner’, a bit, but I knew what you meant."],
  },
  "Hello! Are you food or friends?": {
    asked: [
      "Those are the only two kinds of thing I know. I like to ask, because I've got it wrong before.",
    ],
  },
  "Friends! Those are the ones you keep on the outside!": {
    told: ["I'll try very hard to remember which side you go."],
  },
  "There's a third thing! I'll have to sit down.": {
    asked: ["I'd only heard of food and friends. You'll have to tell me what the third kind does."],
  },
  "I only know the one kind of hug. Is it hug time?": {
    asked: ["It's the kind that goes all the way round. It tingles a bit."],
  },
  "Those were nice round words. Have you got any funny ones?": {
    asked: ["Any word with a bounce in it. I collect them."],
  },
  "HA! I'm keeping that one! I think I was in it!": {
    told: ["I've never been in one before. I'm going to tell everybody I'm famous."],
  },
};
