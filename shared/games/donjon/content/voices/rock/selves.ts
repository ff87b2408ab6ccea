import type { Selves } from "../../voice.ts";

export const selves: Selves = {
  job: {
    ceiling: {
      note: "Holds up the ceiling",
      tells: "I hold up. The ceiling. This is. My break.",
      more: [
        "Nobody notices. Unless I stop.",
        "I stopped once. That is why. There is a lower floor.",
      ],
      cues: "ceiling, hold up, roof, pillar",
    },
    boulder: {
      note: "Understudy to the rolling boulder",
      tells: "I am the boulder. That rolls at people. The spare one.",
      more: ["The first boulder. Is never ill.", "I know the part. Wait. Rumble. Just miss."],
      cues: "boulder, spare, understudy, rolls",
    },
    marker: {
      note: "Marks a boundary",
      tells: "I mark. A boundary. Between two kingdoms. Both. Gone.",
      more: ["That side. Was the enemy. You are. Half invading.", "Nobody has said. To stop."],
      cues: "boundary, border, kingdoms, marker",
    },
    drips: {
      note: "Counts the drips",
      tells: "I count. The drips. Somebody. Should.",
      more: [
        "Nine billion. And six. You made me. Miss one.",
        "One. Two. It is all right. I like the early ones.",
      ],
      cues: "count, counting, drips, billion",
    },
  },
  boss: {
    mountain: {
      note: "The Mountain",
      tells: "The Mountain. It is over. All of us.",
      more: ["It last spoke. Before birds. It said. ‘Wait.’", "I hope. It was talking. To me."],
      cues: "the mountain, before birds",
    },
    pebble: {
      note: "A pebble, who is older",
      tells: "A pebble. It is older. We go by. Seniority.",
      more: [
        "It was a range. Once. It has been. Delegating.",
        "Do not. Look for it. It may be. In your boot.",
      ],
      cues: "pebble, seniority",
    },
    gravity: {
      note: "Down",
      tells: "I answer. To Down. Everything does. I am just. Honest about it.",
      more: [
        "It has one order. It never. Stops giving it.",
        "You work for it. Too. I have seen. Your stairs.",
      ],
      cues: "gravity, answer to down, who is down, what is down",
    },
    mason: {
      note: "A mason who said ‘wait here’",
      tells: "A mason. He chalked. A cross on me. And said. Wait here.",
      more: [
        "I am to be. A lintel. He has gone. For the cart.",
        "It has been. Six hundred years. It is. A bad road.",
      ],
      cues: "mason, lintel, cart, chalk",
    },
  },
  grievance: {
    woken: {
      note: "Keeps being woken",
      tells:
        "I strike. Because you woke me. I had nearly. Dropped off. It takes. Three hundred years.",
      more: ["Every time. Just at the edge. Boots.", "I have not had. A full age. Since the ice."],
      cues: "sorry, woke, wake, waking, disturb, back to sleep, whisper, tiptoe, let you sleep, let you rest, lullaby, shh, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "Sorry we woke you. We'll whisper.",
      met: "Always. Woken. And nobody. Cared. Until you. I feel. Heavy. In the good way.",
    },
    carved: {
      note: "Has a name carved in its back",
      tells: "I am angry. Someone carved. On my back. ‘Kev was here.’",
      more: [
        "He was. For a minute. I have been here. For ever. It does not. Say that.",
        "I cannot. Reach it.",
      ],
      cues: "vandal, vandalism, graffiti, kev, disrespect, rub it off, scrub, polish, remove, you were here, how rude, shameful, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "That's vandalism. You were here first.",
      met: "That carving. Has stung. For years. You cared. It feels. Shallower.",
    },
    quarried: {
      note: "Its brother was quarried",
      tells: "Your kind. Took my brother. He is. A patio.",
      more: ["They have. Drinks on him.", "We were one stone. I still feel. The furniture."],
      cues: "brother, condolences, your loss, sorry, patio, miss him, mourn, grieve, honour him, remember him, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "I'm sorry about your brother.",
      met: "Nobody. Has spared a word. For my brother. Thank you. He was. The flat one.",
    },
    seat: {
      note: "Is always being sat on",
      tells: "I am sat on. Every party. They eat lunch. On my face. And never ask.",
      more: ["One. Struck a match.", "I would say yes. That is. The sad part."],
      cues: "may i, may we, permission, should ask, would ask, ask first, not a chair, not a seat, not furniture, how rude, won't sit, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "They should ask. You are not a chair.",
      met: "So long. A seat. And you. Thought of me. You may sit. If you like. You. Only.",
    },
  },
  want: {
    moss: {
      note: "Wants its moss admired",
      tells: "I want. My moss. Noticed. Two hundred years. North side.",
      more: [
        "It is. The size of a coin. I do not. Rush it.",
        "I have not rolled. Once. For its sake.",
      ],
      cues: "moss, green, lush, garden, growing, fine patch, lichen, soft, beautiful, lovely",
      say: "That is very fine moss.",
      met: "Two hundred years. Of moss. And at last. Somebody. Cares. I am. Glad.",
    },
    sky: {
      note: "Wants to hear of the stars",
      tells: "I want. To know. If the stars. Are still there. I saw them. Once.",
      more: [
        "They looked. Like quartz. Someone had. Thought about.",
        "One fell. Near me. We did not. Keep in touch.",
      ],
      cues: "stars, star, still there, still shine, night sky, moon, shining, constellation, twinkle",
      say: "The stars are still there. They still shine.",
      met: "The stars. It is good. To speak of them. With someone. They feel. Nearer.",
    },
    company: {
      note: "Wants someone to sit with it",
      tells: "I want. Someone. To sit. By me. And not. Be going anywhere.",
      more: [
        "A toad did. Once. Best years. Of my life.",
        "You need not. Talk. That is. The point.",
      ],
      cues: "sit with, sit by, sit beside, sit down, sit here, stay with, stay a while, keep you company, not going anywhere, i sit, i'll sit, i'll stay",
      say: "I'll sit with you a while.",
      met: "Company. ...Yes. That. Was what. I wanted.",
    },
    skim: {
      note: "Wants to be thought light",
      tells: "I want. To be skimmed. On a lake. Tell me. I would bounce.",
      more: ["I know. What I weigh. Tell me. Anyway.", "Three. Would do. Three bounces."],
      cues: "bounce, skim, skip, lake, graceful, you'd fly, you could, you would, feather, float, seven times",
      say: "You would bounce seven times, at least.",
      met: "You did not. Laugh. About the lake. I feel. Almost. Light.",
    },
  },
  secret: {
    tremors: {
      note: "Feels where nobody walks",
      tells: "I feel. Every foot. On this floor. There is a way. Where none fall.",
      reveals: "quiet way",
    },
    itch: {
      note: "Knows where the floor itches",
      tells: "The floor. Has an itch. It is gold. It told me. In confidence.",
      reveals: "gold",
    },
    miner: {
      note: "Sat on a miner's savings",
      tells: "I sat. On a miner. It was. Mostly. An accident. His savings. Rolled.",
      reveals: "gold",
    },
  },
};
