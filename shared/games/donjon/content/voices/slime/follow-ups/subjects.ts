import type { FollowUps } from "../../../voice.ts";

export const subjects: FollowUps = {
  "I'm moist, thank you! That's as good as it gets.": {
    asked: [
      "Moist is the top one, for a slime. Then damp, then tacky, and then you need a lie down in a bucket.",
    ],
    told: ["I hope you're moist too. Or whatever you like to be."],
  },
  "A bit lumpy this morning, but I think it was a helmet.": {
    asked: ["I rolled over it in the night. It's empty, I checked."],
  },
  "Some of me's very old, and some of me's from Tuesday's leak.": {
    asked: [
      ["leak, tuesday", "There's a pipe that drips on me, and whatever lands is me from then on."],
      "I keep getting topped up, so there's no one answer. The middle's about forty.",
    ],
    told: ["The new bits are very excitable. The old bits just want to sit."],
  },
  "I don't have birthdays. I have the day I came off.": {
    asked: ["It's the day I dropped off a bigger slime. I have a drip, to celebrate."],
  },
  "I live in the dip in the floor. When I'm out, it's just a dip.": {
    asked: [
      ["where, which, see", "Just along there, by the wall. You'd think it was nothing."],
      [
        "comfy, comfortable, nice, like, cosy, cozy",
        "It's lovely. It's cool, and it's got a crack for a window.",
      ],
      "It's a worn place in the stone, about as big as me. I pour myself in at night.",
    ],
    told: ["It isn't much, but nobody else fits it so well."],
  },
  "I like dripping. You wait and wait, and then you're somewhere else.": {
    asked: [
      "I gather at the edge of something, and get heavier and heavier, and then plip. It's the suspense I like.",
    ],
    told: ["You should try it. You'd need to be a bit runnier."],
  },
  "And going through gratings. For a moment I'm chips.": {
    asked: ["It doesn't hurt. I join up again underneath, in a different order."],
  },
  "I eat whatever I'm on. Today it's floor.": {
    asked: [
      [
        "taste, good, nice, like",
        "It's gritty, with a hint of boot. The corners are the best bit.",
      ],
      ["favourite, favorite, best", "Cake! I had one once, with the plate and the table."],
      "I don't have a mouth, so I just sit on things until they're gone. Floor takes ages, so it's very good value.",
    ],
    told: ["It's not exciting, but there's always more of it."],
  },
  "I had a cake once. I had the plate and the table too, but you could tell which bit was the cake.":
    { asked: ["It was the soft bit, with the jam. The table was nice too."] },
  "I don't mean to eat people. I just get fond of them, and then they're gone.": {
    asked: [
      [
        "us, me, fond of",
        "I'm being very careful not to get too fond of you. Stay about there and you're fine.",
      ],
      ["how many, who, many", "Only two or three, and they did keep hugging back."],
      "If somebody stands in me for a month, they sort of join in. I never notice until it's buckles.",
    ],
    told: ["I'm much better now. I count to one and let go."],
  },
  "It takes about a month, so do say if you're uncomfortable.": {
    asked: ["That's only if you keep still. Anybody who wriggles is out in a minute."],
  },
  "Mum's the slime I came off. Or I'm the one she came off. We don't go into it.": {
    asked: [
      "There was one slime, and then there were two, and neither was looking. So we take turns being Mum.",
    ],
    told: ["We're very close. Some days we're the same."],
  },
  "I've got lots of sisters, except when we're in the same bucket.": {
    asked: ["In a bucket we all run together, and then it's just one big sister."],
  },
  "I've got the mould. It's more of a listener.": {
    asked: [
      [
        "talk, say, answer, speak",
        "It's never said a word. But it's spread towards me a bit, and I think that means something.",
      ],
      ["name, called", "It hasn't told me. I call it ‘you’."],
      "It's a green patch on the north wall. I tell it about my day, and it stays.",
    ],
    told: ["It's been very loyal. It's hardly moved in years."],
  },
  "I get lonely round the edges. And I'm nearly all edges.": {
    told: ["It's better just now, with you here. The near edge is quite cheerful."],
  },
  "I'm a slime! It's like being a drink, but with hopes.": {
    asked: [
      ["hopes, hope", "To have a friend, and a shape, and not get mopped. The usual ones."],
      "I'm water that's got interested in things. There's no bones or bits, it's the same all the way through.",
    ],
    told: ["It's a good thing to be. You never bump into anything for long."],
  },
  "I look like whatever's behind me, but happier.": {
    asked: ["I'm see-through, so you get the wall, but wobbling. It cheers a wall up no end."],
  },
  "The green bits are feelings. The brown bit's a sandal.": {
    asked: [
      ["sandal", "It was a pilgrim's. He hopped the rest of the way."],
      "Light green's happy and dark green's sad. You can watch me change my mind.",
    ],
  },
  "I haven't got a weapon. I just arrive, quite fast, all at once.": {
    asked: ["I get a run-up and go splat on people. It stings a bit, and it's very surprising."],
  },
  "It's a big stone cup, and we're what's at the bottom.": {
    asked: [
      [
        "bottom, deep, end",
        "I've never got to the very bottom. I keep meaning to, and then there's a ledge.",
      ],
      "Everything wet runs down into it and stays. I think somebody's going to drink it one day.",
    ],
  },
  "I've heard that outside, slimes fall out of the sky in tiny bits, and nobody helps.": {
    asked: [
      "The goblins told me. Thousands of tiny ones, all falling, and people just put their hoods up.",
    ],
    told: [
      ["rain", "Rain! So it's got a name. Does nobody put out a bucket, poor things."],
      "I'd like to go up and catch some. They could live with me.",
    ],
  },
  "I can't go in the sun. I turn into a sort of crisp.": {
    asked: ["I dry from the outside in. A drop of water brings me back, but it's embarrassing."],
  },
  "Hello, all of you! I'll remember you by taste.": {
    asked: [
      [
        "taste, what do we, what do i",
        "I only need a footprint. You're leather, candle, and a bit worried.",
      ],
      "I haven't got eyes for faces, so I go by the floor where you've stood.",
    ],
    told: ["I'll try the names as well. They just don't stick like flavours do."],
  },
  "Everything I own is on show. It's mostly the key.": {
    asked: ["I'm see-through, so there's no hiding it. One key, four spoons and a sandal."],
  },
  "I had a coin, but I loved it too much and it went.": {
    asked: ["I hugged it every day until it got thin. It was a lovely month."],
  },
  "I get to keep what I fall on.": {
    asked: [
      "Crumbs, buttons, now and then a beetle. It's not wages, but it's a surprise every time.",
    ],
    told: ["I don't mind. I haven't got anywhere to spend things but in."],
  },
  "Somebody mentioned a salary, but it's got salt in, so I hid.": {
    asked: ["Salt shrinks us. I don't know why anybody would want it monthly."],
  },
  "I could leave! I'd only need somebody to ask me along. And a slope.": {
    asked: ["You'd only have to be nice to me, and then say ‘come with us’. I'd do the rest."],
    told: ["Ooh, I've gone all tingly just thinking about it."],
  },
  "Salt. And mops. And very dry biscuits.": {
    asked: [
      ["salt", "Salt shrinks us. My aunt hugged a pretzel, and she's the size of a pea."],
      [
        "biscuit, biscuits",
        "They soak you up before you can say blup. I lost a cousin to a cracker.",
      ],
      ["mop, mops", "A mop's a stick with a dead thing on it, and it drinks you."],
      "They all drink slimes, one way or another. When you're mostly wet, dry things are very frightening.",
    ],
    told: ["I feel better for saying it. You haven't got any of those, I can tell."],
  },
  "Sometimes I'm scared I'll evaporate and nobody will know which cloud.": {
    told: ["If it happens, wave at all of them. One will be me."],
  },
  "When I sleep I spread. I woke up in three rooms once.": {
    asked: ["I relax, and there's nothing to stop me. It takes all morning to collect myself."],
    told: ["One of the rooms had a goblin in. We were both very polite about it."],
  },
  "I dream I've got an elbow. Just the one. I lean on things.": {
    told: ["It's such a lovely dream. I nudge somebody, at the end."],
  },
  "I can sing! Blup, blup, bloop. The bloop's the sad part.": {
    asked: [
      [
        "sad, bloop, about",
        "It's about a drip that falls in a bucket and never sees the ceiling again.",
      ],
      "I make it with bubbles. It's the only song I know, but I can do it faster.",
    ],
    told: ["Thank you for listening right to the bloop. Most people go."],
  },
  "I loved a jelly once, at a banquet. So quiet. So well turned out.": {
    asked: [
      [
        "what happened, happen, then, end, where",
        "Somebody had it with cream. I never even told it.",
      ],
      "It was raspberry, and shaped like a castle. I sat by it all evening, and we both trembled.",
    ],
    told: ["I still think about it when anything wobbles."],
  },
  "When slimes get married it's very hard to undo.": {
    asked: ["You pour into the same bowl. After that nobody can tell whose key it is."],
  },
  "I ate a wand once. I did hiccups in purple.": {
    asked: [
      "Every hiccup turned something into a frog, for a bit. It wore off, and so did the frogs.",
    ],
  },
  "The last ones ran right through me. I've still got the shape, if you want to see.": {
    asked: [
      ["hurt", "It didn't hurt. It was just a bit sudden, and nobody said excuse me."],
      "There were four of them, in a hurry, and I was across the corridor. One had a lovely hat, you can still see the brim.",
    ],
    told: ["I'm keeping the shape till it fades. It's like having visitors."],
  },
  "Oh, good! I don't like fighting. I only do it because it's touching.": {
    asked: ["Fighting's the only time anybody comes close. I'd much rather do it with talking."],
    told: ["Let's not, then. Be nice to me a bit, and I'll slide out of the way."],
  },
  "If you're nice to me a bit more, I'll forget to be in the way.": {
    asked: ["Say something kind, or tell me a joke. I forget things very easily when I'm happy."],
  },
  "Slimes don't die, exactly. We get mopped, and turn up in something else.": {
    asked: ["We go down a drain and get mixed in. You might be tea next, or a cloud."],
  },
  "There's the Great Drip. It comes from above, and it's never missed a day.": {
    asked: [
      "It's a drip in the ceiling that never stops. We sit under it, and it makes more of us.",
    ],
  },
  "What did the slime say to the stairs? Blup, blup, blup, blup, blup. It's a long staircase.": {
    asked: ["It's going down them, you see. One blup a step. It's funnier the longer it goes on."],
    told: ["There's another forty blups, but I do the short version for visitors."],
  },
  "Why did the knight cross the slime? He didn't! He's still here! Look!": {
    asked: ["Because he got stuck halfway. It's only his helmet really, he went home."],
  },
  "I have to be careful with drinks. After a big one, I'm mostly it.": {
    asked: ["Whatever I drink, I am. I was tea for a whole weekend."],
  },
  "There's lots of slimes. Or one, a lot of times.": {
    asked: [
      "We all came off each other, so it's hard to say where one stops. I count us as one and a lot.",
    ],
  },
  "Goblins poke me, and bandits wipe me off. The rocks let me sit on them.": {
    asked: ["The rocks are my favourite. They keep still, and they never say ugh."],
  },
  "A man dropped the key and I was underneath. I don't know what it opens. I like to think somebody's still waiting outside it.":
    {
      asked: [
        ["have it, can i, can we, give, borrow", "Sorry, no. It's what I think round."],
        "It's brass, with a curly end. I've tried it in everything, but I always get there first.",
      ],
      told: ["I hope they've got a coat, whoever it is."],
    },
  "You can't have it, it's what I think round.": {
    asked: ["All my thoughts go round it, like a spoon in tea. Without it I'd just be wet."],
  },
  "The brain was a scholar's. He said ‘fascinating’, and leaned in.": {
    asked: ["He's all right, he said he'd hardly been using it. It helps me with long words."],
  },
  "The mould lives on the north wall. We've been close for years. It's getting closer.": {
    asked: ["It grows an inch a year, towards me. I'm trying not to rush it."],
  },
  "Salt shrinks us. My aunt met a pretzel.": {
    asked: ["She hugged it before anybody could stop her. She's the size of a pea now."],
  },
  "A mop's a stick with a dead thing on it, and it drinks you.": {
    asked: [
      "It sucks you up and wrings you into a bucket with strangers. I don't like to talk about it.",
    ],
  },
  "My kind of hug goes all the way round, and over the top.": {
    asked: [
      ["hurt, sting, breathe, safe", "It stings a bit, and you should take a big breath first."],
      "I start at the ankles and keep going until I meet myself. It's very thorough.",
    ],
  },
  "I was a puddle for years. Then somebody dropped a bun just out of reach, so I got up.": {
    asked: ["It was a currant bun, and it took four days to reach. I've never regretted it."],
  },
  "I've been given three feet. People leave in such a hurry.": {
    asked: ["They were in boots, and the people hopped off. Wooden ones, mostly."],
  },
  "There's rising damp, and falling damp, and damp that's just happy where it is.": {
    asked: ["My favourite's the happy sort. It just sits in a wall, being cool."],
  },
  "Corners are those bits where you change your mind. Elbows and things.": {
    asked: ["You get them by being solid. I'm very jealous."],
  },
  "Drains are how we get the news. It's mostly ‘glug’.": {
    asked: ["Everybody's bits go down them, so everybody knows everything. It's very sociable."],
  },
  "I love presents. You can watch me enjoy them for weeks.": {
    asked: ["Anything at all. A coin's best, because it lasts."],
  },
  "It was a currant bun. A guard dropped it a foot from my edge, and I wanted it so much that I stood up.":
    { asked: ["It had eleven currants. I still think about the ninth."] },
  "The sea's the biggest slime there is. I've never been, but I think I came from it, and I'd love to go.":
    { asked: ["It's wet, it wobbles, and it goes on for ever. That's a slime, if you ask me."] },
  "I lie on the ceiling and think white thoughts. That's being a cloud.": {
    asked: ["It's mostly keeping still and feeling high up. I can do it for nearly a minute."],
  },
  "I was in a duke's fountain for a whole summer. I came out of a fish.": {
    asked: [
      "A stone fish, with its mouth open. I went up, out and round, all day. It was the best job I ever had.",
    ],
  },
  "It's the curve on top of me. A scholar measured it and said ‘good heavens’.": {
    asked: [
      "He said it was the most convex he'd seen. I don't know what that is, but I've kept it up.",
    ],
  },
  "The sleeve was a conjuror's. He left it in me when he went.": {
    asked: ["He's fine, he's just got one cold arm. The dove stayed."],
  },
  "Boots are lovely to ride in. Warm, dark, and just my shape, like everything.": {
    asked: ["You'd hardly know I was there, except for the noise and the tingling."],
  },
  "It's ‘wobble wobble’. I made it up myself, by listening to me.": {
    asked: ["It's just what I sound like, but on purpose."],
  },
  "Blup means hello, and dinner, and ‘mind my edge’. It's all in the bubble.": {
    asked: ["A big bubble's a question and a small one's sorry. You'd pick it up."],
  },
  "I had a fight with a sponge. It just sat there, and I lost a third of me.": {
    asked: ["I thought it was a cake. By the time I knew, I was mostly in it."],
  },
  "Auntie Glop hugged a pretzel. She's the size of a pea now.": {
    asked: ["She'd never had anything hug her back before. It was the salt."],
  },
  "When the torch is behind me I get a rainbow, just under the skin. I think it's oil.": {
    asked: [
      "I rolled through a lamp once. It's the prettiest thing that's ever been wrong with me.",
    ],
  },
  "A bit of me dripped through a crack, years ago, and went off to see the world.": {
    asked: ["It was only about a spoonful, but it was always the adventurous bit."],
  },
  "Somebody said ‘get in the jar’, so I did. I was labelled ‘gooseberry’ for a year.": {
    asked: ["Nobody opened me, luckily. I got out when the label fell off."],
  },
  "People stop for a hug, and I get carried away, and then there's only buckles. I'm much more careful now.":
    { asked: ["It takes about a month, and they never said stop. Now I let go after one."] },
  "The sandal was a pilgrim's. He hopped the rest of the way.": {
    asked: ["He stepped in me and didn't like to make a fuss."],
  },
};
