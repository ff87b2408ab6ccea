import type { FollowUps } from "../../../voice.ts";

export const chat: FollowUps = {
  "Whoever. Stands by me. Is new. I give them. A century. Before I form. A view.": {
    asked: ["They come. They fidget. They go. I have worked. Beside hundreds. It felt like. One."],
    told: ["I am. Easy. To work with. People. Put their cups. On me."],
  },
  "Older stone. And heavier. Feet. The further down. The less. It jokes.": {
    asked: ["I feel it. Through the floor. Big things. Turning over. I do not. Get names."],
    told: ["At the very. Bottom. It is warm. We all. Came from there."],
  },
  "Ready. I have been. Heading that way. All my life.": {
    asked: ["Down. Is easy. For me. It is stopping. At the right floor. That wants. Luck."],
    told: ["On stairs. Let me. Go first. You will. See why."],
  },
  "A bridge. I think. Lying still. And it counts. As helping.": {
    asked: ["A small one. On a lane. Nobody uses. With a river. Going under. For once."],
    told: ["Or. A cloud. But only. For an afternoon."],
  },
  "I am. As cold. As the room. We agreed. On it. Long ago.": {
    asked: ["Dark. Damp. And the same. All year. It is what. I would have. Ordered."],
    told: ["You shiver. It is. A lot. Of moving. For so little. Heat."],
  },
  "Yes. It has. A floor. I have. Never. Asked more. Of a place.": {
    asked: ["No rain. No roots. No frost. Only. The visitors. And they. Pass."],
    told: ["If I did not. Like it. I would have. Leaned. By now."],
  },
  "It suits me. It is mostly. Staying put. And I was. Going to. Anyway.": {
    asked: ["The best part. Is the middle. When nothing. Has happened. And nothing. Is about to."],
    told: ["I have never. Been late. I have never. Left."],
  },
  "Longer. Than here has. They dug. The place. Around me.": {
    asked: ["I was. In the hill. Then one day. There was. A corridor. And I was. In the way."],
    told: ["I still. Feel. Like the new one. The dark. Was here first."],
  },
  "No days off. Or else. All of them. It is hard. To tell. From outside.": {
    asked: ["I work. By the age. I am due. A weekend. When the ice. Comes back."],
    told: ["I rest. While working. And work. While resting. Nobody. Has complained."],
  },
  "Each word. Has to. Come up. Through solid rock. They arrive. One. At a time.": {
    asked: ["No lungs. No tongue. I grind. Two parts. Of me. Together. And hope."],
    told: ["The gaps. Are the good part. The words. Only keep them. Apart."],
  },
  "A thing. Somebody said. In the bronze days. I have nearly. Got. A reply.": {
    asked: ["He said. Out of my way. I am going. To say. No."],
    told: ["It is. A pity. He will. Miss it."],
  },
  "Pain. Reaches me. In about. A year. I will. Let you know.": {
    asked: ["Chips. Do not. Grow back. Each one. Is just. My new shape."],
    told: ["Just now. I am feeling. A kick. From last spring. Ow."],
  },
  "Some dust. Fell. On the left. I am. Still. Taking it in.": {
    asked: ["It was. On the ceiling. Now. It is not. Nobody. Saw it coming."],
    told: ["And now. You. It has been. A heavy. Century."],
  },
  "I count. Well. And I read. Layers. Letters. Are just. Damage.": {
    asked: ["Show me. A cliff. And I will. Tell you. The plot. It is mostly. Floods."],
    told: ["I was. At a school. Once. As the step."],
  },
  "You may. Flat hand. No tapping. Tapping. Is how. Miners start.": {
    asked: ["Cold. Rough. And not going. Anywhere. Some find it. A comfort. Mind. The moss."],
    told: ["The warm patch. Lasts. An hour. I will. Make it do. For years."],
  },
  "Wet stone. That is me. The rest. Came in. With you.": {
    asked: ["I was washed. By a sea. For ninety. Million years. It should. Still be good."],
    told: ["People like it. After rain. They never. Think. Who it is."],
  },
  "I am. Hard to hurt. And slow. To arrive. Most fights. End. When they get tired.": {
    asked: ["They hit me. Until. Their arms go. Then. I tip. It is not. Pretty. Or quick."],
    told: ["I beat. A glacier. On points."],
  },
  "Staying. I have never. Met. My equal. If I had. Neither of us. Would have come over.": {
    asked: ["It looks. Easy. But try it. Through. An earthquake."],
    told: ["I can also. Keep. Papers. From blowing away."],
  },
  "Grey. There are. Four thousand. Greys. I like. The eleventh.": {
    asked: ["It is. Slate. Just after. A drip. Before. It gets. Showy."],
    told: ["Green. Is all right. In small. Amounts. On the north side."],
  },
  "Hot. And runny. Then. A short flight. Then. I cooled. In a field.": {
    asked: ["We all. Came out. Of Mother. In one afternoon. I have not. Been so busy. Since."],
    told: ["I was. A lively. Blob. You would not. Have known me."],
  },
  "I would. Put it back. In the ground. And buy. Nothing. A great deal. Of nothing.": {
    asked: ["Gold. Is family. One does not. Spend. Family."],
    told: ["Perhaps. Felt slippers. For everyone. Else."],
  },
  "Go slowly. Speak low. Ask. Before. You hit. Most things. Here. Are only. Tired.": {
    asked: ["I have watched. Many. Go down. The quiet ones. Came back. Past me."],
    told: ["And look. Before you sit. It may be. Someone."],
  },
  "Once. A fish. Climbed out. Of the sea. Beside me. And coughed. I thought. That will not. Last.":
    {
      asked: [
        "It came back. Next day. With legs. Or so. It seemed. And now. Here you are. In a hat.",
      ],
      told: ["I could have. Rolled. On it. I think. Of that. When it is noisy."],
    },
  "Sometimes. It comes. Late. I am. Just now. Sorry. About a mammoth.": {
    asked: ["He was. Scratching. On me. And I. Shifted. I will get. To the others. In order."],
    told: ["It weighs. On me. But then. So does. Everything."],
  },
  "I will. Stay here. Then. Later. I thought. I might. Stay here.": {
    asked: ["Further off. There is. Erosion. But I do not like. To book. Too far ahead."],
    told: ["It is. A full diary. One entry."],
  },
  "You were. Quiet. When you need not. Have been. I wanted. To be near. More of that.": {
    asked: ["Everything else. That moved me. Was ice. You. Asked."],
    told: ["Also. You are going. Downhill. It was. On my way."],
  },
  "I miss. My dent. In the floor. It took. Ages. To get. Just so.": {
    asked: ["Lie anywhere. Long enough. And it. Fits you. That is all. Home is."],
    told: ["I hope. No puddle. Has moved in."],
  },
  "It is. The noise. I made. When I landed. We are all. Named. That way.": {
    asked: ["It means. Roughly. ‘Here.’ With some. Bouncing."],
    told: ["Soft ground. Gives. Short names. I was. Lucky."],
  },
  "Perhaps. The complaint. Will take. Nine hundred years. To reach. Anyone.": {
    asked: ["There is little. They can do. To me. They could. Make me. Stand in a corner."],
    told: ["I will say. I blinked. It will be. True."],
  },
  "I will. Be about. It is you. That is. The doubtful part.": {
    asked: ["Come by. Any time. In the next. Million years. Mornings. Are best."],
    told: ["If not you. Then. Your dust. I will. Know it."],
  },
  "Four tons. About. A haystack. That means it.": {
    asked: ["I was. Far bigger. The rest of me. Is on. Various. Beaches."],
    told: ["It is all. Stone. None of it. Is fat. A little. Is lime."],
  },
  "A beetle. Lives under me. He would say. He keeps. A rock.": {
    asked: ["He needs. No walks. I give him. Dark. He gives me. A faint. Tickle."],
    told: ["I was. A pet. Myself. Once. A child. Painted. Eyes on. Wrong end."],
  },
  "Stone law. It has. One rule. Whoever. Was there first. Is still there.": {
    asked: [
      "Nobody. Made it. It is just. What happens. It has never. Been overturned. Nor have I.",
    ],
    told: ["Your laws. Get carved. On us. We do not. Read them."],
  },
  "Statues. I have been. In one game. Since the ice. I think. I am winning.": {
    asked: ["You keep still. And whoever. Moves. Is out. There is me. And a hill. Left."],
    told: ["I tried. Curling. I did not like. Being shouted at. With brooms."],
  },
};
