import type { FollowUps } from "../../../voice.ts";

export const reactions: FollowUps = {
  "Ooh, a thank-you. It's fizzy.": {
    asked: ["Nice words make bubbles in me. That one's still going up."],
  },
  "That's all right. Dents don't stay in me.": {
    asked: ["I just fill back in. It's very handy for forgiving."],
  },
  "Oh, good. Being cross makes me cloudy.": {
    asked: ["I go like milk in tea. It clears when somebody's nice."],
  },
  "You don't need a sorry. Keep it for somebody with toes.": {
    asked: ["Toes get trodden on and stay cross. I don't."],
  },
  "Oh. Oh, I've gone all warm in the middle.": {
    asked: ["That's where I keep the key. It goes warm when I'm happy."],
    told: ["It's spreading to the edges now. Stand back, I might steam."],
  },
  "Nobody's ever been nice to me on purpose.": {
    asked: ["Somebody dropped a bun near me once, but I don't think they meant it."],
    told: ["Well, now somebody has. I'm going to be remembering it all day."],
  },
  "Oh, you mean it. I'm leaking a bit. It's the happy sort.": {
    asked: ["It's only a little leak. I'll go back over it later."],
    told: ["Don't worry, I've got plenty more of me."],
  },
  "That's the kindest thing that ever got stuck in me.": {
    asked: ["Things stick in me and I keep them. It's mostly spoons, so this is a treat."],
  },
  "I'm going to keep that, next to the key.": {
    asked: [
      [
        "key",
        "I ate a key once, and it's still here in the middle. It's where I put important things.",
      ],
      "In the middle of me, where it won't get dissolved. I'll take it out and look at it.",
    ],
    told: ["It'll be safe there. Nothing gets out of me."],
  },
  "You're soft too! On the inside!": {
    asked: ["You say soft things. So there must be some in there, under the corners."],
    told: ["It's a compliment. It's the best one I know."],
  },
  "Oh. That's nice. I'll hold it very carefully.": {
    asked: ["If I hold things too hard they dissolve. So I'm doing it with just a bubble."],
  },
  "Careful. I'll follow you home.": {
    asked: ["I would, too. It'd take me a year, but I'd turn up under your door."],
    told: ["Oh, don't encourage me. I'm already leaning."],
  },
  "Oh. You're kind. I'll come out from under myself.": {
    asked: ["I tuck my top under my bottom when I'm shy. It's dark, but it's cosy."],
  },
  "Oh, you're NICE! I knew you would be!": {
    asked: ["You had a nice way of coming round the corner."],
  },
  "That is gracious. I shall ripple, slightly.": {
    told: ["There. That was the ripple. I don't do it for everybody."],
  },
  "That's nice. Say it a bit closer.": {
    asked: ["No reason. I just hear better when people are a bit in me."],
  },
  "Hmph. That's not warmth, I'm just fermenting.": {
    asked: ["I ate some old fruit. That's all it is. It's nothing to do with you being nice."],
    told: ["It's fruit, I tell you. Stop smiling."],
  },
  "That's like sun on a pond. I think. I've heard.": {
    asked: ["A frog told me. He said it's like being liked, all over."],
  },
  "Blublublub! Stop, I'll split!": { told: ["It's all right, I've held together. It was close."] },
  "Hee! I don't get it! Do another!": {
    told: ["I like the noise people make at the end. That's my favourite part."],
  },
  "I laughed so hard there's two of me. No, it's gone back.": {
    asked: ["It happens when I laugh. The other one thought it was funny too."],
  },
  "Ha! I'm telling that to the mould.": {
    asked: ["The mould's my friend on the north wall. It's never laughed yet, but I keep trying."],
  },
  "I haven't got ribs, and they hurt.": {
    asked: ["I've got somebody's, but they're not plumbed in."],
  },
  "HA! I've got some on the ceiling!": { told: ["It'll drip back down in a bit. Mind your hat."] },
  "Hee. I'll laugh properly on Thursday, when it sinks.": {
    asked: ["Things go through me slowly. I'm still enjoying one from spring."],
  },
  "Me, tough! I once lost to a sponge.": {
    asked: [
      "It just sat there, and I lost a third of me. Somebody wrung it out later, so we call it a draw.",
    ],
    told: ["It was a very big sponge."],
  },
  "I'm not strong, I just keep arriving.": {
    asked: ["You knock me down and I'm still coming. It wears people out."],
  },
  "A shiny! One would do. I can't count the others.": {
    asked: ["I can only count to one. But I'm very good at it."],
  },
  "Shares are kind. They do make me think of splitting, though.": {
    asked: ["When I share, there's two of me, and then there's an argument about the key."],
  },
  "Sharing's nice. Last time I shared, it was me.": {
    asked: ["I split in half so a goblin could have some. He didn't want it."],
  },
  "That's very polite. I feel like a pond in a church.": {
    asked: ["All still and solemn, and worried somebody will dip a baby in me."],
  },
  "Gosh. I'm mostly pond.": { asked: ["About nine parts. The rest is things people dropped."] },
  "I have been mopped by experts.": {
    asked: ["Palace cleaners, with a wringer. And I'm still here."],
  },
  "I do have feelings. They're the green bits.": {
    asked: ["The dark green's sad and the light green's hopeful. You've made a dark one."],
  },
  "I'll have you know I was once in a fountain.": {
    asked: ["A duke's fountain, for a whole summer. I came out of a fish."],
  },
  "I've got a secret, but it's for best friends. Don't look, it's near the front.": {
    asked: [
      "It's about this floor, and it's useful. Be kind to me a bit more and it'll float up by itself.",
    ],
  },
  "Not yet. I need to be liked a bit more first.": {
    asked: ["Say something kind, or tell me a joke. Or ask what I'd really like."],
  },
  "It's hard keeping secrets when you're see-through, so I try extra.": {
    told: ["I'm keeping it behind the sandal. Don't look."],
  },
  "There's {dangers} round here. They don't like hugs.": {
    asked: ["They're all right if you talk to them first. I just always start with the hug."],
  },
  "Look out for {dangers}. They tread without looking.": {
    asked: [
      "They're bigger than me and in more of a hurry. Talking to them helps, I've seen it done.",
    ],
  },
  "It's mostly {dangers}. And a very sharp corner.": {
    asked: [
      ["corner", "It's just along there. It's had a piece of me twice."],
      "They hit quite hard, but they do listen. Ask them what they want.",
    ],
  },
  "There's {champion} in the big room. I go under the carpet.": {
    asked: [
      "It's big, and it's between you and the stairs. I think something's upsetting it, so you could ask.",
    ],
  },
  "The important one is {champion}. I got wiped off them once.": {
    asked: [
      "It's the biggest thing on this floor. I'd ask what's the matter before you try hitting.",
    ],
  },
  "Be careful of {champion}. Be extra nice, it's what I'd do.": {
    asked: ["It hits very hard. But everybody wants something, and nobody ever asks it."],
  },
  "Shiny! For me! It tickles!": {
    told: ["It's sinking to the middle now. It'll be next to the key by tonight."],
  },
  "I'll wear it on the inside.": { asked: ["It's where I wear everything. You can still see it."] },
  "A present! I've never had a present that wasn't a foot.": {
    asked: ["People leave in such a hurry. I've been given three, all lefts."],
  },
  "A promise! I'll keep it right in the middle, where it's safe.": {
    asked: ["If you keep it, all the slimes will hear. If you don't, we'll hear that too."],
  },
  "I don't know you well enough to go in your bag.": {
    asked: ["Be kind to me a bit, or ask what I'd like. I get to know people very fast."],
  },
  "Mum said never ooze off with strangers.": {
    asked: [
      "She oozed off with one, and ended up in a trifle. Be nice to me and you won't be a stranger.",
    ],
  },
  "I'm a bit stuck here, actually.": {
    asked: ["It's only nerves, and a bit of me in a crack. Kind words loosen it."],
  },
  "Not yet! If I let you past, you'd be gone.": {
    told: ["I know you've got to go. I'd just like to be liked a bit first."],
  },
  "You can't come past yet. I'm being a door.": {
    asked: ["I open if people are nice to me. Or funny."],
  },
  "No going past yet. Be nice to me first!": {
    asked: ["Say something kind, or tell me a joke. Or ask what's the matter."],
  },
  "No, thank you. Last time I did as I was told, it was ‘get in the jar’.": {
    asked: ["I got in, and was labelled ‘gooseberry’ for a year."],
  },
};
