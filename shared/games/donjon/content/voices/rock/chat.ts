import type { Subject } from "../../voice.ts";

/** Subjects on which it has one thing to say. */
export const chat: Record<string, Subject> = {
  colleague: {
    lines: ["Whoever. Stands by me. Is new. I give them. A century. Before I form. A view."],
  },
  below: { lines: ["Older stone. And heavier. Feet. The further down. The less. It jokes."] },
  deeper: { lines: ["Ready. I have been. Heading that way. All my life."] },
  otherLife: { lines: ["A bridge. I think. Lying still. And it counts. As helping."] },
  cold: { lines: ["I am. As cold. As the room. We agreed. On it. Long ago."] },
  contentment: { lines: ["Yes. It has. A floor. I have. Never. Asked more. Of a place."] },
  likesJob: { lines: ["It suits me. It is mostly. Staying put. And I was. Going to. Anyway."] },
  tenure: { lines: ["Longer. Than here has. They dug. The place. Around me."] },
  hours: { lines: ["No days off. Or else. All of them. It is hard. To tell. From outside."] },
  accent: {
    lines: ["Each word. Has to. Come up. Through solid rock. They arrive. One. At a time."],
  },
  thoughts: { lines: ["A thing. Somebody said. In the bronze days. I have nearly. Got. A reply."] },
  wounds: { lines: ["Pain. Reaches me. In about. A year. I will. Let you know."] },
  news: { lines: ["Some dust. Fell. On the left. I am. Still. Taking it in."] },
  school: { lines: ["I count. Well. And I read. Layers. Letters. Are just. Damage."] },
  touch: { lines: ["You may. Flat hand. No tapping. Tapping. Is how. Miners start."] },
  smell: { lines: ["Wet stone. That is me. The rest. Came in. With you."] },
  fighting: {
    lines: ["I am. Hard to hurt. And slow. To arrive. Most fights. End. When they get tired."],
  },
  talents: {
    lines: ["Staying. I have never. Met. My equal. If I had. Neither of us. Would have come over."],
  },
  colour: { lines: ["Grey. There are. Four thousand. Greys. I like. The eleventh."] },
  childhood: { lines: ["Hot. And runny. Then. A short flight. Then. I cooled. In a field."] },
  spending: {
    lines: ["I would. Put it back. In the ground. And buy. Nothing. A great deal. Of nothing."],
  },
  tips: {
    lines: ["Go slowly. Speak low. Ask. Before. You hit. Most things. Here. Are only. Tired."],
  },
  tale: {
    lines: [
      "Once. A fish. Climbed out. Of the sea. Beside me. And coughed. I thought. That will not. Last.",
    ],
  },
  conscience: { lines: ["Sometimes. It comes. Late. I am. Just now. Sorry. About a mammoth."] },
  plans: { lines: ["I will. Stay here. Then. Later. I thought. I might. Stay here."] },
  whyJoined: {
    lines: ["You were. Quiet. When you need not. Have been. I wanted. To be near. More of that."],
  },
  homesick: { lines: ["I miss. My dent. In the floor. It took. Ages. To get. Just so."] },
  ownName: { lines: ["It is. The noise. I made. When I landed. We are all. Named. That way."] },
  trouble: { lines: ["Perhaps. The complaint. Will take. Nine hundred years. To reach. Anyone."] },
  reunion: { lines: ["I will. Be about. It is you. That is. The doubtful part."] },
  size: { lines: ["Four tons. About. A haystack. That means it."] },
  pets: { lines: ["A beetle. Lives under me. He would say. He keeps. A rock."] },
  rules: { lines: ["Stone law. It has. One rule. Whoever. Was there first. Is still there."] },
  sports: { lines: ["Statues. I have been. In one game. Since the ice. I think. I am winning."] },
  swimming: { lines: ["I go. To the bottom. And wait. For the sea. To leave."] },
};
