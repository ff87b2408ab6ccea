import type { FollowUps } from "../../../voice.ts";

export const chat: FollowUps = {
  "We share the corridor! I think we're friends. I haven't asked, in case we're not.": {
    asked: ["We don't talk much. I've been round their feet a few times, and they didn't scream."],
    told: ["It's nice having somebody to stand next to. Or under."],
  },
  "It gets colder and crosser the further you drip. There's bandits and snakes, and something warm right at the bottom.":
    {
      asked: [
        ["been, you ever, seen", "Only a bit of me, through a crack. It came back very quiet."],
        "The things down there hit harder. But I think they're lonely too, so do try talking.",
      ],
    },
  "I'm a bit wobbly about it, but I'm a bit wobbly about everything. Down's my best direction.": {
    asked: [
      "It's only the not knowing what's there. If you go first, I'll be right behind, and slightly under.",
    ],
    told: ["I feel better now. I'll come wherever you're going."],
  },
  "I'd like to be a pond. Frogs would live in me, and people would come and sit by me on purpose.":
    {
      asked: ["Ponds get ducks, and nobody ever says ugh to one. I think I'd be good at it."],
      told: ["I've been practising keeping still and reflecting things."],
    },
  "It's cold and dark and damp, yes! Isn't it lovely. I'd be a crisp anywhere else.": {
    asked: ["Damp's what I'm made of, so it's like being hugged by the air."],
  },
  "I do like it here! It's wet, and it slopes. I'd only like more people in it.": {
    asked: ["There's good drips, and my dip, and the mould. It just gets a bit quiet."],
    told: ["It's nicer today, with you in it."],
  },
  "I love my job! It's mostly lying down and being wet, and I'd be doing that anyway.": {
    asked: ["The best part's when somebody comes by. The worst part's when they do it through me."],
    told: ["I've never been told I'm good at it, but I've never been told to stop."],
  },
  "I've been here since I dripped in, and that's about forty years of drips.": {
    asked: ["It doesn't feel long. I was a puddle for a lot of it, and that goes very fast."],
    told: ["I've worn a little dip. I'm quite proud of it."],
  },
  "I don't get days off, but nobody can tell when I'm resting. I'm doing it now, with the back.": {
    asked: [
      "I just go flat for a bit when nobody's looking. It's the same as working, but happier.",
    ],
  },
  "I do it with bubbles! A big one for the loud words and little ones for the rest.": {
    asked: [
      "I learnt from people going past. For a long time all I could say was ‘ugh’ and ‘get it off’.",
    ],
  },
  "I was thinking how nice it is that you're still here. And a bit about spoons.": {
    asked: ["I only have room for two thoughts, and they go round and round the key."],
  },
  "It doesn't really hurt, I just go round it. It's more that it's unfriendly.": {
    asked: ["I haven't got anything inside to break. I only get a bit smaller and sadder."],
    told: ["I've nearly closed up again. There's only a dimple."],
  },
  "There's a new drip by the north wall! And now there's you. It's never been so busy.": {
    asked: ["It started on Tuesday, and it goes plip. We're all very excited."],
  },
  "I can count to one, and I've eaten most of a book. Some of it stayed in.": {
    asked: ["It was about drains, or possibly kings. I know a lot of words beginning with D."],
  },
  "Oh, yes please! Be quick, and wipe your hand after. It only tingles.": {
    asked: ["It feels like cold jelly that's pleased to see you."],
    told: ["Oh, that was lovely. I'm going to keep the dent."],
  },
  "That's me, I'm afraid. It's pond, with a bit of sandal. I do wash, but then I'm the water.": {
    asked: ["It's everything I've ever rolled over, a little bit each. I think of it as memories."],
  },
  "I'm not very good. I go splat on people, and hope they get tired.": {
    asked: ["I'm hard to hurt, because there's nothing in me to hit. That's most of my plan."],
  },
  "I can get under any door, and fit any jar, and keep a spoon for years!": {
    asked: ["It's all from having no bones. I can't take much credit."],
    told: ["I can do a bubble, too. There. That was it."],
  },
  "Green! It's the one I've had the most practice at.": {
    asked: ["It's what all my best feelings are. And the mould's green, so we match."],
  },
  "I was a drip, and then a splash, and then a puddle. It was a very quiet childhood.": {
    asked: [
      "I mostly lay there and looked at the ceiling. I was happy, I think. It's hard to tell, with puddles.",
    ],
  },
  "I wouldn't spend it! I'd keep it in my middle and watch it go round.": {
    asked: ["Shops don't like me on the counter. And I only want it because somebody gave it."],
  },
  "Be nice to things before you hit them! Everybody down here wants something, and nobody ever asks.":
    {
      asked: [
        "Goblins like being called tough, and bandits like a share. I just like being liked.",
      ],
    },
  "Once a king's crown fell down the drain and landed on me, and for a whole day the rats bowed.": {
    asked: ["Then it sank in, and they stopped. I was a very gentle king."],
    told: ["It's my best story. It's the only one with a hat in."],
  },
  "I do feel bad when people go ‘ow’. I never mean it, it's just how I arrive.": {
    asked: ["I go dark green for a bit, and say sorry to the buckles."],
  },
  "I'm going to tell the mould all about you. Then I might drip for a bit.": {
    asked: ["I don't plan far. I mostly go where the floor does."],
  },
  "You were nice to me, and then you were leaving, and I thought, those could both keep happening!":
    {
      asked: ["I haven't been sorry once. Not even on the stairs."],
      told: ["It's the best thing I've ever been stuck to."],
    },
  "I miss my dip a bit, and the mould. But I'd miss you more, and you move.": {
    asked: ["I left a bit of me there to keep it wet. So I'm sort of still home."],
    told: ["I'm all right. I've found a nice dent in Eugene's bag."],
  },
  "It's the noise I make when I land! All slimes are called after that. I'm glad mine's a nice one.":
    {
      asked: [
        "It doesn't mean anything but me. I've tried landing other ways, but it always comes out the same.",
      ],
    },
  "I don't think so. Nobody checks on me, they just step over.": {
    asked: ["If anybody asks, I'll say I was being a puddle at the time."],
    told: ["It's nice of you to worry. Nobody's worried at me before."],
  },
  "Oh, I hope so! I'll keep your footprint, so I know it's you.": {
    told: ["I'll look out for you at every corner. I'm at most of them."],
  },
  "I'm about two buckets. More after rain, and less after a fright.": {
    asked: ["I can be very tall or very wide, but not both. It's always the same amount of me."],
  },
  "I had a tadpole in me once. I raised it right up to a frog, and it left without a word.": {
    asked: ["I called it Dot. I like to think it tells people about me."],
    told: ["They do grow up so fast. One day it's all tail, and then it's legs."],
  },
  "I don't know any rules. I just go downhill, and nobody's arrested me.": {
    asked: ["There might be some on a wall somewhere. I probably cleaned them off."],
  },
  "I like hide and seek! I'm very good at hiding, and nobody's ever done the seeking.": {
    asked: ["I go flat and wait. My record's three years."],
  },
};
