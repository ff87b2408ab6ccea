import type { FollowUps } from "../../../voice.ts";

export const selves: FollowUps = {
  "I hold up. The ceiling. This is. My break.": {
    asked: [
      ["who, holding, now, break", "Habit. Is holding it. Habit. Is good for. About an hour."],
      ["heavy, weigh, tired", "It is. All the floors. Above. And a field. I notice. The cows."],
      ["safe, fall", "Safe. Enough. If dust. Comes down. Stop. Talking."],
      "I stand. Under it. And do not. Give way. It is. Mostly. Attitude.",
    ],
    told: ["First break. Since it was dug. I am. Spending it. On you."],
  },
  "Nobody notices. Unless I stop.": {
    asked: ["Nobody looks up. And says. Still there. Well done."],
    told: ["A good day. Is when. Nothing. Lands on anyone."],
  },
  "I stopped once. That is why. There is a lower floor.": {
    asked: [
      ["why, stop, happen", "An itch. I only. Turned. A little."],
      "It used to be. An upper floor. It arrived. All at once. With the furniture.",
    ],
    told: ["They put. Stairs to it. And said. It was planned."],
  },
  "I am the boulder. That rolls at people. The spare one.": {
    asked: [
      ["spare, first, other, main", "There is. A main boulder. If he cannot. Go on. I do."],
      ["ever, rolled, turn, chance", "Not yet. Eight hundred years. In the wings."],
      "Someone lifts. An idol. A boulder. Comes down. The passage. I wait. Behind that boulder.",
    ],
    told: ["I keep. Round. Just in case."],
  },
  "The first boulder. Is never ill.": {
    asked: ["Not a chip. Not a day. Off. I have. Mentioned him. To the frost."],
    told: ["He is. Very good. That is. What hurts."],
  },
  "I know the part. Wait. Rumble. Just miss.": {
    asked: [
      ["miss, why", "They must. Dive clear. At the last. Or nobody. Tells the story."],
      "It is all. Timing. I go over it. At night. Without. Moving.",
    ],
    told: ["My rumble. Is said. To be. Better than his."],
  },
  "I mark. A boundary. Between two kingdoms. Both. Gone.": {
    asked: [
      [
        "kingdoms, which, names, who",
        "One had. A lion. On its flag. So did. The other. That was. The quarrel.",
      ],
      ["gone, happen, where", "They fought. Over the line. Until there was. Only. The line."],
      ["why, still, leave", "If I move. One of them. Gets bigger. It would not. Be fair."],
      "I was put. Here. To show. Where one stopped. They both. Did.",
    ],
    told: ["It has been. A very. Peaceful. Border. Lately."],
  },
  "That side. Was the enemy. You are. Half invading.": {
    asked: ["The line. Goes between. Your feet. The left one. Is at war."],
    told: ["I will not. Report it. There is. No one. To tell."],
  },
  "Nobody has said. To stop.": {
    asked: ["It takes. Both kings. To dismiss me. I am not. Hopeful."],
    told: ["So. I mark. It is not. Far off. What I would do. Anyway."],
  },
  "I count. The drips. Somebody. Should.": {
    asked: [
      ["how many, count, so far", "Nine billion. And some. The some. Is where. I need quiet."],
      ["why, who asked, point", "They go. To the trouble. Of falling. It seems. Only polite."],
      "Water falls. From that crack. I add. One. That is. The whole. Trade.",
    ],
    told: ["No two. Alike. Well. All alike. But no two. The same one."],
  },
  "Nine billion. And six. You made me. Miss one.": {
    asked: ["It fell. While you. Were talking. It may have. Been two. Now I must. Start again."],
    told: ["It will not. Come round. A second time."],
  },
  "One. Two. It is all right. I like the early ones.": {
    asked: ["From. The beginning. A count. With a hole in. Is only. A guess."],
    told: ["Three. Ah. Three. I remember. Three."],
  },
  "The Mountain. It is over. All of us.": {
    asked: [
      ["where, which, mountain", "Up. All of up. You walked in. Through its. Ankle."],
      ["say, orders, tell, speak", "Very little. One word. So far. We are. Carrying it out."],
      "The biggest. Stone. Is in charge. It does not. Manage. It just. Bears down.",
    ],
    told: ["It is. A good chief. You always know. Where it is."],
  },
  "It last spoke. Before birds. It said. ‘Wait.’": {
    asked: [
      ["for what, wait for, why", "It has not. Got to. That part."],
      "One word. And the valleys. Shook. I have. Obeyed it. To the letter.",
    ],
    told: ["Birds. Came. And I thought. This is it. But no."],
  },
  "I hope. It was talking. To me.": {
    asked: ["There were. Other rocks. About. It did not. Point."],
    told: ["If not. I have. Wasted. The morning."],
  },
  "A pebble. It is older. We go by. Seniority.": {
    asked: [
      [
        "pebble, small, how, why",
        "The older. You are. The more. Has worn off. The very wisest. Are dust.",
      ],
      ["orders, say, tell", "Very few. And very. High pitched."],
      "We obey. Whoever. Has lasted. Longest. It is. The size. Of a bean.",
    ],
    told: ["It has. Great. Presence. If you. Get down. Close."],
  },
  "It was a range. Once. It has been. Delegating.": {
    asked: ["Forty peaks. It handed. Them down. Bit by bit. To the rivers."],
    told: ["Now it only. Does. The big decisions."],
  },
  "Do not. Look for it. It may be. In your boot.": {
    asked: ["It likes. To get out. And see. The work. If you limp. Limp. Respectfully."],
    told: ["Do not. Shake it out. That is. How we lost. The last one."],
  },
  "I answer. To Down. Everything does. I am just. Honest about it.": {
    asked: [
      [
        "down, who, what is, gravity",
        "The pull. Under things. Drop. A spoon. That is. Down. Calling it in.",
      ],
      "It wants. Everything. Lower. I have. Never. Argued. Birds. Argue. For a while.",
    ],
    told: ["It is. Fair. It asks. The same. Of a king. And a plum."],
  },
  "It has one order. It never. Stops giving it.": {
    asked: ["‘Come here.’ Day. And night. I am as near. As the floor. Allows."],
    told: ["You feel it. In the evenings. In the knees."],
  },
  "You work for it. Too. I have seen. Your stairs.": {
    asked: ["You build. Steps. To obey it. Slowly. And call that. Your own idea."],
    told: ["Everyone. Is promoted. Downward. In the end."],
  },
  "A mason. He chalked. A cross on me. And said. Wait here.": {
    asked: [
      ["cross, chalk, where, see", "On my side. I keep it. Out of the drip."],
      ["coming back, dead, when, how long", "He said. After lunch. He did not say. Whose."],
      "He picked me. Out of. The whole quarry. Then he went. For a moment. I am. Reserved.",
    ],
    told: ["He had. An honest. Thumb."],
  },
  "I am to be. A lintel. He has gone. For the cart.": {
    asked: [
      ["lintel, what is", "The stone. Over a door. People pass. Beneath you. And duck."],
      "I am. To go. Over a door. In a good house. He measured me. Twice.",
    ],
    told: ["I have been. Practising. Being level."],
  },
  "It has been. Six hundred years. It is. A bad road.": {
    asked: [
      ["dead, die, alive", "People. Do that. I know. But he left. His pencil."],
      "There is. A hill. And a ford. And carts. Are slow. I make. Allowances.",
    ],
    told: ["I thought. I heard it. Last century. It was. Thunder."],
  },
  "I strike. Because you woke me. I had nearly. Dropped off. It takes. Three hundred years.": {
    asked: [
      ["three hundred, long, why so", "I go off. One layer. At a time. The middle. Lies awake."],
      ["help, what can, back to sleep", "Hush. And mean it. It is. All anyone. Can do."],
      "I was. Ten years. From sleep. Then you. Came in. With feet.",
    ],
    told: ["I am not. At my best. Before. My first. Million."],
  },
  "Every time. Just at the edge. Boots.": {
    asked: [
      "Somebody. Always comes. In year. Two hundred. And ninety. It is as if. They are told.",
    ],
    told: ["Once. It was only. A man. Looking for. The privy."],
  },
  "I have not had. A full age. Since the ice.": {
    asked: ["The ice. Was a good. Blanket. Heavy. And it kept. People off."],
    told: ["I have. Strata. Under my eyes."],
  },
  "Always. Woken. And nobody. Cared. Until you. I feel. Heavy. In the good way.": {
    asked: ["Heavy. Is how. Sleep starts. You have. Tucked me in. A little."],
    told: ["If I stop. Answering. Tiptoe."],
  },
  "I am angry. Someone carved. On my back. ‘Kev was here.’": {
    asked: [
      ["kev, who", "A boy. With a nail. He was waiting. For a friend."],
      [
        "remove, fix, rub, help, off",
        "Only weather. Can. And I am. Indoors. It helps. To be asked.",
      ],
      ["read, know, see", "A goblin. Read it out. He asked. If I was. Kev."],
      "I was cut. Without asking. Ages. Of being me. And the label. Says Kev.",
    ],
    told: ["He did the K. Backwards. I can. Feel it."],
  },
  "He was. For a minute. I have been here. For ever. It does not. Say that.": {
    asked: ["It should say. ‘So was. The rock.’ That is. All I ask."],
    told: ["Scholars. Will come. One day. And study. Kev."],
  },
  "I cannot. Reach it.": {
    asked: ["No arms. I have tried. Rubbing. On the wall. Now the wall. Says it. Too."],
    told: ["It itches. Most. Around the V."],
  },
  "That carving. Has stung. For years. You cared. It feels. Shallower.": {
    asked: ["Nobody. Had ever. Taken my side. Against Kev."],
    told: ["By next age. It may say. Only. ‘was here’. I could. Live with that."],
  },
  "Your kind. Took my brother. He is. A patio.": {
    asked: [
      ["patio, what is", "A floor. With no house. On top. They lay him. Outdoors. In squares."],
      ["where, visit, see him", "Behind. A villa. Facing south. I could not. Face him. Like that."],
      ["who, took, us, me", "Men. With wedges. They had. Your sort. Of legs."],
      "They split him. Off me. And sliced him. And laid him. By some. Geraniums.",
    ],
    told: ["He had. Such depth. Now he is. Two inches."],
  },
  "They have. Drinks on him.": {
    asked: ["Summer evenings. With ice in. Ice. After all. It did to us."],
    told: ["They leave. Rings."],
  },
  "We were one stone. I still feel. The furniture.": {
    asked: ["What is done. To him. I get. Faintly. There is. A table leg. About here."],
    told: ["They drag. The chairs. They never. Lift."],
  },
  "Nobody. Has spared a word. For my brother. Thank you. He was. The flat one.": {
    asked: ["Even as. A lump. He had. A level side. We should have. Seen it coming."],
    told: ["I will pass it. Along the walls. He will have it. In forty years."],
  },
  "I am sat on. Every party. They eat lunch. On my face. And never ask.": {
    asked: [
      ["face, where, which", "The flat part. At knee height. I see. How it happens."],
      ["sit, can i, may i", "You asked. ...Give me. A moment. Nobody. Has asked."],
      "I am. The right height. And I keep still. So I get. Bottoms. And crumbs.",
    ],
    told: ["There is. Egg. In my eye. From the last. Reign."],
  },
  "One. Struck a match.": {
    asked: ["Down. My cheek. For his pipe. Then he said. Nice spot."],
    told: ["The mark. Is still there. I think of it. As a duelling scar."],
  },
  "I would say yes. That is. The sad part.": {
    asked: ["I like. The warmth. I only want. To be. Consulted."],
    told: ["Two words. Would do. ‘May I.’ I have. The answer. All ready."],
  },
  "So long. A seat. And you. Thought of me. You may sit. If you like. You. Only.": {
    asked: ["You saw. Somebody. Where the others. Saw a bench."],
    told: ["The left side. Is smoother. Mind. The smile."],
  },
  "I want. My moss. Noticed. Two hundred years. North side.": {
    asked: [
      ["where, see, show, north", "Round here. Low down. Green. No. That is. A stain. Next to it."],
      ["two hundred, long, grow", "It came. As a speck. I kept. Damp. And hoped."],
      "It is. The only thing. I have ever. Raised. And people. Look. Straight past.",
    ],
    told: [
      [
        "lovely, nice, beautiful, green, fine, pretty",
        "...It heard. That. It has gone. Quite plush.",
      ],
      "It is. At its best. Just now. Bring. The torch. Not too near.",
    ],
  },
  "It is. The size of a coin. I do not. Rush it.": {
    asked: ["Good moss. Is slow moss. In a thousand years. It may be. A saucer."],
    told: ["It was. A lentil. When we. Began."],
  },
  "I have not rolled. Once. For its sake.": {
    asked: ["You know. The saying. It is. True. I have turned down. Some lovely. Slopes."],
    told: ["One gives. Things up. When one has. A moss."],
  },
  "Two hundred years. Of moss. And at last. Somebody. Cares. I am. Glad.": {
    asked: ["It is hard. To be proud. With nobody. To be proud. At."],
    told: ["It will be. Showing off. For decades. Now."],
  },
  "I want. To know. If the stars. Are still there. I saw them. Once.": {
    asked: [
      ["when, once, saw", "The roof. Fell in. For a night. Or an age. Then. More roof."],
      ["still there, are they", "I cannot. Tell. From here. You have been. Up. More lately."],
      "Small lights. Very high. They kept still. And said nothing. I felt. We had. A lot in common.",
    ],
    told: [
      ["still there, they are, yes, shining", "...All. Of them. Good. I had. Worried."],
      "I would not. Need long. A century. Would do.",
    ],
  },
  "They looked. Like quartz. Someone had. Thought about.": {
    asked: ["Little. Bright. Flecks. In the black. But spaced. With care."],
    told: ["I have some. In me. It is not. The same. Nobody. Steers by them."],
  },
  "One fell. Near me. We did not. Keep in touch.": {
    asked: ["Iron. Very hot. Not from. Round here. It lay there. Ticking. And I was. Shy."],
    told: ["I had. Almost. Thought of. A remark. When it. Rusted."],
  },
  "The stars. It is good. To speak of them. With someone. They feel. Nearer.": {
    asked: ["I had only. Ever. Told the ceiling. It took it. Personally."],
    told: ["When you are. Next up. Look. For both of us."],
  },
  "I want. Someone. To sit. By me. And not. Be going anywhere.": {
    asked: [
      ["how long, sit, can i, stay", "Any length. So long as. You do not. Look at. The door."],
      ["lonely, alone", "Not lonely. Only. On my own. For longer. Than there have. Been trees."],
      "Everyone. Who comes. Is on the way. To something. I would like. To be. The something.",
    ],
    told: ["There is. Room. On this side. I have been. Keeping it. Clear."],
  },
  "A toad did. Once. Best years. Of my life.": {
    asked: [
      ["toad, happen, where, go", "He stayed. Eleven years. Then. There was. A fly. Further off."],
      "He sat. I sat. Sometimes. He swallowed. We never. Spoiled it.",
    ],
    told: ["There is. A damp patch. I still. Think of. As his."],
  },
  "You need not. Talk. That is. The point.": {
    asked: ["Talk. Is for people. Who are. Leaving. Sitting. Says. The rest."],
    told: ["...Like that. But without. The words."],
  },
  "Company. ...Yes. That. Was what. I wanted.": {
    asked: ["You. There. Me. Here. Nothing. Else. It is. Not complicated."],
    told: ["...Hm. Stay. As you are."],
  },
  "I want. To be skimmed. On a lake. Tell me. I would bounce.": {
    asked: [
      [
        "bounce, would you, could, sink",
        "With. A big enough. Arm. And a hard. Enough lake. I believe. So.",
      ],
      ["why, skim", "A pebble. I knew. Did it. He said. For a moment. Nothing. Was under him."],
      "Thrown flat. Over water. Touch. And go on. I have never. Gone on. From anything.",
    ],
    told: [
      [
        "would bounce, you would, of course, definitely",
        "...Say it. Again. Slower. With the splashes.",
      ],
      "I have. A flattish side. I keep it. Ready.",
    ],
  },
  "I know. What I weigh. Tell me. Anyway.": {
    asked: [
      ["weigh, heavy, much", "Four tons. Dry. But I would. Think. Light thoughts."],
      "I know. How it would. Really go. One splash. And less lake. I like. The other version.",
    ],
    told: ["It need not. Be true. Only. Said. Firmly."],
  },
  "Three. Would do. Three bounces.": {
    asked: ["One. Is falling. Two. Is luck. Three. Is flight."],
    told: ["Then. I would sink. Content. And be. An island."],
  },
  "You did not. Laugh. About the lake. I feel. Almost. Light.": {
    asked: ["The others. Laughed. Or did sums. You let me. Have the lake."],
    told: ["Hold. On to me. I may. Drift off."],
  },
};
