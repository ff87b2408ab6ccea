import type { FollowUps } from "../../../voice.ts";

export const subjects: FollowUps = {
  "Settling. A little. Each year.": {
    asked: [
      [
        "settling, mean, sinking",
        "Going down. Into the floor. A hair. A year. It is how. We relax.",
      ],
      "Nothing. Has fallen off. Nothing. Has grown on. Much. That is. Health.",
    ],
    told: ["Ask again. In an age. There may be. News."],
  },
  "There is a crack. I am keeping. An eye on. Since bronze.": {
    asked: ["It runs. Down my back. It has not. Moved. But I do not like. Its manner."],
    told: ["I showed it. To a mason. He sucked. His teeth."],
  },
  "Older. Than the floor. Younger. Than the dark.": {
    asked: [
      [
        "years, number, exactly, how old",
        "There were no. Years. Yet. Nobody. Had thought. To cut it up.",
      ],
      ["dark", "The dark. Was here. When I came. It has not. Aged."],
      "I watched. The floor. Arrive. I stopped. Counting. Soon after.",
    ],
    told: ["I am told. I do not. Look a day. Over. The coal."],
  },
  "I remember. When that wall. Was fish.": {
    asked: [
      "Small ones. They died. Sank. And were pressed. That is. Limestone. They were. Livelier then.",
    ],
    told: ["I knew. Some of them. By sight."],
  },
  "Here. This spot. I used to live. A yard to the left.": {
    asked: [
      ["why, move, left", "Traffic. A woodlouse. Went by. Twice."],
      ["how long, miss", "The move took. Ninety years. I am still. Unpacking."],
      "I live. Where I am. It saves. Going back. At night.",
    ],
    told: ["I can see. The old place. From here. It has. Gone downhill."],
  },
  "It was too. Busy.": {
    asked: ["A drip. And a woodlouse. Day and night. I am not. A city rock."],
    told: ["It is fine. When you are. Young."],
  },
  "I like. Pressure. And a long. Afternoon.": {
    asked: [
      ["pressure, why", "A mile. Of hill. On top. It is like. Being held."],
      "Weight. From above. And nothing. Planned. It brings out. My crystals.",
    ],
    told: ["You say. You are under it. As though. That were. Bad."],
  },
  "Sometimes. I warm up. Then. I cool down. It is. A full life.": {
    asked: ["Someone. Leaves a torch. Near. Then. It goes out. I am. Worn out. With it all."],
    told: ["Some years. I do. Both. Twice."],
  },
  "I do not eat. I take on. A little lime.": {
    asked: [
      [
        "lime, taste, how",
        "It comes. In the drip. And stays. On top. Chalky. With a hint. Of roof.",
      ],
      ["hungry", "Never. I was full. When I. Was made."],
      "Water. Leaves a crust. On me. An inch. An age. It goes. Straight to. My base.",
    ],
    told: ["I should. Cut back. I am getting. A ledge."],
  },
  "You put things. In your face. Daily. It seems. Relentless.": {
    asked: ["You finish. And then. It is. Lunch again. And you never. Get bigger. For long."],
    told: ["And then. The other business. I have. Heard it."],
  },
  "I do not. Eat you. I only. Land.": {
    asked: [
      ["land, mean", "On top. All at once. What is left. Is not eaten. Only. Wider."],
      "I have. No stomach. People. End up. Under me. But I get. Nothing. Out of it.",
    ],
    told: ["It is not. Hunger. It is. Just. Where I was going."],
  },
  "Be quiet. And I will not. Even do that.": {
    asked: ["I only fall. On noise. Whisper. And I am. Scenery."],
  },
  "My mother. Was a volcano. We were. Thrown out young.": {
    asked: [
      ["thrown, why, far", "Eleven miles. Red hot. She had. A temper. And a great many. Of us."],
      ["father, dad", "Seabed. Mostly. A quiet sort. He lay about."],
      "She blew. Her top. And we. Left home. It is. The usual way.",
    ],
    told: ["She was. Very warm. At first."],
  },
  "She is dormant now. I should. Visit.": {
    asked: ["Asleep. With a lake. In her mouth. If I went. She would only. Start."],
    told: ["She smokes. A little. Still. She thinks. We do not know."],
  },
  "There is a stalactite. We are. Getting closer.": {
    asked: [
      ["where, who, stalactite", "Above me. The pointed one. Do not. Look. At once."],
      ["talk, speak, how", "She drips. On me. I take it. As interest."],
      "It grows down. I build up. A hair. A year. We are not. Rushing it.",
    ],
    told: ["It is. Early days. Only. Forty thousand years."],
  },
  "Nine thousand years. And we will touch. I am. Nervous.": {
    asked: ["Then. We are. A column. For good. It is. A big. Commitment."],
    told: ["I have not. Thought. What to say."],
  },
  "Rock. That noticed.": {
    asked: [
      [
        "notice, what, first",
        "That I was. Cold. On one side. Then. That there was. An I. It was. A long day.",
      ],
      "I was. Plain stone. Then. It dawned. On me. There is. No more to it.",
    ],
    told: ["I have tried. To stop. Noticing. Then I notice. That."],
  },
  "It happens. If you lie. Very still. For long enough. Be careful.": {
    asked: ["Thought. Collects. In still things. Like dust. Then one day. You have. Opinions."],
  },
  "Grey. With a stripe. The stripe was. A bad million years.": {
    asked: [
      ["stripe, bad, happen", "Ash. Then flood. Then ash. I do not. Discuss. That layer."],
      "Each age. Leaves a band. Most of mine. Were grey. I have been. Lucky.",
    ],
    told: ["I am told. It is. Slimming."],
  },
  "This is. My face. I think. It is the side. People talk to.": {
    asked: ["I have never. Seen it. For an age. People used. Another side. I answered. Anyway."],
  },
  "I fall. On things. Then. The long part. Getting up.": {
    asked: [
      ["getting up, how long, up", "A week. With rocking. It makes me. Choose. Carefully."],
      ["miss, dodge", "Often. People. Move. It is. Unsporting."],
      "I lean. Until Down. Takes over. No edge. No handle. Nothing. To polish.",
    ],
    told: ["It has never. Needed. Doing twice."],
  },
  "It is not. A skill. It is. A tendency.": {
    asked: ["Anything. My shape. Would do it. I only. Pick. The moment."],
  },
  "It is a hole. In my family.": {
    asked: [
      ["family, hole, mean", "All this air. Used to be. Relatives."],
      "It was. Solid. Once. Everyone. Touching. Then somebody. Wanted. Corridors.",
    ],
    told: ["You are standing. Where an uncle. Was."],
  },
  "Somebody dug. And stacked the dead. In rows. You call them. Walls.": {
    asked: ["Cut stone. Is quiet. In a way. I do not like. Some pull through. And pass. The news."],
  },
  "I was out. Once. It wore me. Down.": {
    asked: [
      ["when, long, out", "For a few. Million years. I went out. A crag. And came back. This."],
      ["again, go back, miss", "Not soon. I have not. Enough left. To spare."],
      "Wind. Rain. Sun. Frost. Each took. A little. None. Said thank you.",
    ],
    told: ["It is. Pretty. That is. How it. Gets you."],
  },
  "Weather. Is just. Being nibbled.": {
    asked: ["Each raindrop. Takes. One crumb. You call it. A soft day."],
  },
  "Hm. I will remember. Longer than. You will.": {
    asked: [
      "I keep. All I am told. You will mislay. Your own names. In sixty years. Ask me. Then.",
    ],
    told: ["It is in. Now. Between. Two layers."],
  },
  "You came. From up. You go. To down. Like. All sediment.": {
    asked: [
      [
        "sediment, what is",
        "Bits. That sink. And lie. Where they stop. I mean it. Warmly. I am. Partly that.",
      ],
      "Everything. Washes down. Here. In time. You only. Brought. Lanterns.",
    ],
  },
  "There is gold. In my knee. It aches. Before rain.": {
    asked: [
      ["have, take, dig, get", "No. I am. Using. The knee."],
      ["rain, ache, know", "Even. Down here. It is. Never wrong. And never. Any use."],
      "A thin vein. It ran in. When I was hot. And set. I had. No say.",
    ],
    told: ["Some get. Gout. I got. Wealth."],
  },
  "I do not own it. It is just. Where it stopped.": {
    asked: ["It was. On its way. Somewhere. And cooled. Owning. Is a thing. Quick people. Do."],
  },
  "Nobody pays. Stone. They say. It is. Just there.": {
    asked: [
      ["want, paid, would you", "In quiet. By the century. I would take. Some. In moss."],
      "We hold up. Every house. And every road. And it is thought. To be. Our nature.",
    ],
    told: ["One day. We will all. Not be there. For a minute. Then. They will see."],
  },
  "I am owed. For the whole. Floor.": {
    asked: ["Everyone. Who ever. Stood on it. At a penny. A step. I have. The figure."],
  },
  "I could. Leave. If asked. Softly. Something might. Fall down.": {
    asked: [
      ["fall, what, something", "Some ceiling. Perhaps. I have never. Tested. Which."],
      ["softly, ask, how, come, join", "Low voice. No hurry. And some. Respect. First."],
      "Nothing. Keeps me. But weight. And nobody. Having. Asked nicely.",
    ],
    told: ["I would. Give notice. About. An inch."],
  },
  "I have thought. Of rolling. One hears. It is hard. To stop.": {
    asked: ["A friend. Tried it. Just once. On a slope. He is. In another. Country."],
  },
  "Small roots. They seem. So friendly.": {
    asked: [
      ["roots, why, how", "They ask. For one crack. To shelter in. Then. They are. An oak."],
      "Hammers. I can see. Coming. A root. Holds your hand. Until you. Split.",
    ],
    told: ["I knew. A cliff. Who let in. One fern."],
  },
  "And frost. It gets in. And has. Ideas.": {
    asked: ["It comes in. As water. Very meek. Then at night. It wants. More room."],
  },
  "I sleep. An age. At a time. I dream. That I am. Where I am.": {
    asked: [
      ["dream, same, where", "This spot. This floor. In the dream. It is. A little. Quieter."],
      "I drop off. And there. I am. I wake. And there. I am. No. Disappointments.",
    ],
    told: ["I had. A nightmare. Once. I was. Over there."],
  },
  "It is. A good dream.": { asked: ["Nothing. Happens. And I am. In it."] },
  "I am singing. Now. One note. You will not. Live to the second.": {
    asked: [
      ["hear, cannot, low", "It is. Too low. For ears. Your back teeth. Are getting. Some."],
      ["second, next, when", "In about. Six hundred years. It goes. Up. A little."],
      "An old. Stone song. About staying. I began it. Before. The forests.",
    ],
    told: ["Do not. Clap. It is not. Over."],
  },
  "It has. A chorus.": {
    asked: ["It is. The first note. Again. With feeling. All the hills. Join in."],
  },
  "There was. A boulder. The ice brought her. The ice. Took her.": {
    asked: [
      [
        "who, her, like, name",
        "Pink. Granite. From the north. She leaned. On me. For nine thousand years.",
      ],
      [
        "where, find, see her, miss",
        "Far south. I feel. For her. Through the ground. There is. A lot of clay. Between.",
      ],
      "A glacier. Set her down. Beside me. Then it. Came back. For her.",
    ],
    told: ["I have. A scratch. From when. She left. I keep it. Clean."],
  },
  "She is in. A field now. Erratic. She always was.": {
    asked: [
      [
        "erratic",
        "A stone. Left. Where it does not. Belong. It is. The proper word. It also. Fits.",
      ],
      "Sheep. Rub on her. I hear. She is. A landmark. I am glad. Mostly.",
    ],
  },
  "Magic. Is hurry. With lights on.": {
    asked: [
      "All it does. Would happen. Anyway. If you waited. I turned mud. To stone. With no hat.",
    ],
    told: ["Give me. An age. And I will. Make a mountain. Disappear."],
  },
  "A wizard. Turned a man to stone. Nice fellow. Much improved.": {
    asked: [
      "He used to. Sell things. And whistle. Now. He listens. We have had. Some lovely. Decades.",
    ],
  },
  "They came. They shouted. They hit me. I sat down.": {
    asked: [
      [
        "kill, dead, happen, sat",
        "They were. Underneath. At the time. I had. Asked them. To hush.",
      ],
      ["who, they, how many", "A few. Each century. They run. Together. More so. Now."],
      "They took me. For a fight. I was only. Tired. It went. The usual way.",
    ],
    told: ["You have not. Shouted. I have. Noticed. That."],
  },
  "They are. A thin layer. Now. Quite pretty. Some buckles.": {
    asked: ["Pressed. Between. Two greys. In time. Someone will. Find them. And guess wrong."],
  },
  "Peace. Is all. I was doing.": {
    asked: ["I was. Lying here. Harming. Nothing. It was going. Well. Then. Company."],
    told: ["It is easy. You stop. And then. You keep. Stopping."],
  },
  "Be hushed. A little more. And it will. Come back.": {
    asked: ["It is shy. It goes. When people. Talk. It is. Just round. The corner. Listening."],
  },
  "We become sand. Then. Pressed. We are rock again. It is. Mostly waiting.": {
    asked: [
      ["afraid, scared, mind", "No. I have been. Sand. Before. It was. A change."],
      ["same, remember, you again", "Partly me. Partly. Some others. One meets. New grains."],
      "We wear down. Wash away. And settle. Then. Weight. Does the rest. Nobody. Is lost. Only. Mixed.",
    ],
    told: ["You could. Try it. Lie in. Some mud. And be. Patient."],
  },
  "You do it. So suddenly. It seems. Rude.": {
    asked: ["One moment. Talking. Then not. No crumbling. No notice. I am left. Mid hello."],
  },
  "People used to. Pray to me. I did nothing. They said. I was mysterious.": {
    asked: [
      ["pray for, ask, what did", "Rain. Sons. Less rain. I gave them. All. The same. Attention."],
      ["stop, why, happen", "They found. A taller. Stone. I hear. He does. Nothing. Beautifully."],
      "I stood. In a field. And they. Drew. Conclusions. It rained. About half. The time.",
    ],
    told: ["They put. Butter. On me. I never. Learned why."],
  },
  "The hill blesses. It means. It will not. Fall on you.": {
    asked: ["It is. Our only. Blessing. Those. Who live under hills. Find it. Plenty."],
  },
  "Two rocks. On a hill. ... ... That is it. One of them. Is funny.": {
    asked: [
      ["which, funny, one", "The left. One. You have to. Know him."],
      "It is. In the pause. The full telling. Takes. A winter. I cut. The best part.",
    ],
    told: ["It will. Hit you. In some years. Be. Sitting down."],
  },
  "A pebble. Walks into. A lake. ...It is. Still there.": {
    asked: ["He went in. And he. Stayed in. That is. The twist. There is. No twist."],
  },
  "A drip. Lands on me. Each minute. I am trying. To cut down.": {
    asked: [
      [
        "cut down, move, how",
        "I plan. To lean. An inch. To the right. Next century. I can stop. Any time.",
      ],
      "It comes. From the roof. I did not. Order it. But I have. Come to. Expect it.",
    ],
    told: ["It is only. Social. There is. A stalactite."],
  },
  "It has made. A small cup. I did not. Ask for a cup.": {
    asked: ["On top. Worn in. Drop by drop. A beetle. Bathes there. Without. Asking."],
  },
  "We are. Everywhere. Most. Are asleep.": {
    asked: [
      ["wake, asleep, awake", "One in. A million. Is up. The rest. Are better. At it."],
      ["tell, know, which", "Greet it. And wait. A year. If nothing. It may be. Shy."],
      "Hills. Walls. Roads. That thing. In your shoe. We are. Most of. The world.",
    ],
    told: ["Go gently. On gravel. They are. The little ones."],
  },
  "You have met. Thousands. You kicked. Some.": {
    asked: ["Along lanes. Mostly. One of them. Had been. Nearly home."],
  },
  "Slimes. Are cool. On the forehead. The rest. Are itches.": {
    asked: [
      ["slime", "They pass. Over. Slowly. And say little. It is like. A flannel."],
      [
        "itch, rest, goblin",
        "Goblins. Bandits. They climb. And scratch. And are gone. Before I can. Object.",
      ],
      "I judge. Folk. By how. They feel. Going over me.",
    ],
    told: ["You are. Not an itch. Yet. More. A tickle."],
  },
  "Dragons. Think. They are old. It is. Sweet.": {
    asked: ["A thousand years. And they put on. A voice. I have had. Longer. Sneezes."],
  },
  "My cousin. Third slab. From the wall. He went into. Flooring.": {
    asked: [
      [
        "like it, mind, happy, hurt",
        "He bears it. He was always. The one. Who let people. Walk over him.",
      ],
      ["talk, hello, speak", "You may. Greet him. He will not. Answer. On duty."],
      "He was flat. And wanted. A trade. They laid him. Six hundred. Years ago.",
    ],
    told: ["We hoped. For a step. Or a sill. But he is. Level. And that is. Something."],
  },
  "He says. It is steady. And you meet. People.": {
    asked: ["Only. The soles. But he says. You can tell. A lot."],
    told: ["He had. A duke. Once. Both feet."],
  },
  "All this. Was a mountain. It had snow. And an eagle. I was near. The top.": {
    asked: [
      ["eagle", "It sat. On me. And looked. Important. I think. It was. Several eagles."],
      ["happen, where, go", "Rain. Carried it. To the sea. A spoonful. At a time."],
      "It stood. Where you are. And went up. Three miles. I had. The sunny side.",
    ],
    told: ["I was. Above. The clouds. Now I am. Below. The drains."],
  },
  "Then. A Tuesday. Lasting. Nine million years. And here we are.": {
    asked: ["It came on. To rain. That is. How I think of it. One long. Wet. Tuesday."],
  },
  "A glacier. Hit me. For eleven thousand years.": {
    asked: [
      ["hurt, feel", "It scraped. I have. The lines. All down. One side."],
      ["who won, win, happen", "I am here. It has. Ducks."],
      "It came. From the north. And would not. Go round. It was. One blow. But it. Went on.",
    ],
    told: ["About year. Six thousand. I nearly. Said something."],
  },
  "I moved. Four miles. It. Is a pond.": {
    asked: ["It pushed. I gave. A little ground. Then. The sun. Came out. I call it. A win."],
  },
  "They came. With picks. And sang. The singing. Was worse.": {
    asked: [
      ["sing, song, what did", "About. Digging. While digging. As if. We might not. Have noticed."],
      ["want, after, looking, find", "Tin. They went. Through nine. Of my family. And missed it."],
      "Men. After ore. They took out. Cartloads. Of us. In time. To a tune.",
    ],
    told: ["It had. A chorus. With ‘ho’ in it. It is. Still. In me."],
  },
  "If they had asked. I would have said. Left a bit.": {
    asked: ["The ore. Was there. A yard away. They dug. Straight on. For thirty years."],
  },
  "A river. Called me. An obstacle.": {
    asked: [
      ["obstacle, why, were you", "I was. In its bed. But I was. There. Before. It was a bed."],
      "It said it. Day and night. All round me. Babbling. For six. Thousand years.",
    ],
    told: ["I said nothing. I have. Always been glad. Of that."],
  },
  "It is. A dry ditch now. I do not. Gloat. Quickly.": {
    asked: [
      "The rain. Moved. I did not. I have been. Gloating. Since. I am. About a third. Through.",
    ],
  },
  "Noise. Goes in. And does not. Come out. I still have. A sneeze. From the old king.": {
    asked: [
      [
        "sneeze, king",
        "He had. A cold. And stood. Too near. It goes round. And round. In my middle.",
      ],
      ["hurt, why", "It does not. Hurt. It piles up. I am. Nearly full."],
      "Stone. Soaks up. Sound. And has no way. To be rid of it. All you say. I keep.",
    ],
    told: ["That. Went in. Too."],
  },
  "A good silence. Takes years. To lay. And one. Boot.": {
    asked: ["You put down. One quiet day. On another. And let them. Set. Like lime."],
  },
  "Back up. Over the pass. Left at. The sea.": {
    asked: [
      ["how long, far, take", "Forty miles. Three days. For you. I would allow. An ice age."],
      ["shorter, other way, quicker", "Asking me. Softly. Is shorter. Few. Think of it."],
      "That is. The way. Round me. If I do not. Move. It has. Some views.",
    ],
    told: ["If you reach. More sea. You have. Gone wrong."],
  },
  "It may be. More now. Things drift.": {
    asked: ["The land. Slides about. When nobody. Is looking. The sea. Was nearer. Last time."],
  },
  "I have. A small fish. Inside. It looks. Surprised.": {
    asked: [
      ["how, get in, get there", "It lay down. In some mud. The mud. Was me."],
      ["alive, dead, surprised", "Long dead. But nobody. Has liked. To tell it."],
      "A fossil. About. So long. Mouth open. It was. Just going. To say something.",
    ],
    told: ["It is. The nearest. I have. To an inner life."],
  },
  "We have never. Spoken. It is. The ideal. Lodger.": {
    asked: ["No noise. No guests. And it has. Never. Moved. The furniture."],
  },
  "This. Is me. Gabbling.": {
    asked: [
      ["faster, quicker, speed", "This is. Faster. Any more. And I would. Get hot."],
      "Each word. Comes up. From the middle. For you. I am leaving out. The years. Between.",
    ],
    told: ["My family. Would not. Follow. A word. Of this."],
  },
  "At home. A word. Takes a winter. We say. Fewer. Stupid things.": {
    asked: ["By the time. It is half out. You have. Thought better. Most talks. End there."],
  },
  "I felt. Your feet. Through the stone. You walk. Like dropped. Cutlery.": {
    asked: [
      ["cutlery, loud, bad", "A whole. Drawer. Down. A stair."],
      "The floor. Passes it on. I knew. Your weight. Your pace. And one. Loose heel.",
    ],
    told: ["Try. Putting them down. As if. You meant. To leave them there."],
  },
  "The small one. Drags his left. Tell him. It tickles.": {
    asked: ["He scuffs. Every other. Step. I have been. Trying. Not to laugh. There are. Reasons."],
  },
  "Quartz. In my left. Side. I began it. Before your people. Had fire.": {
    asked: [
      ["how big, size, see, show", "A barleycorn. With six sides. All. My own work."],
      ["why, for", "No reason. It is. Nice. To have. One clear part."],
      "I keep. A small hollow. And let it. Gather. It cannot. Be hurried. I have not. Tried.",
    ],
    told: ["It had. A setback. When you people. Found drums."],
  },
  "It is. This big. Now. You cannot see. But I am. Proud.": {
    asked: ["I am. Holding up. No fingers. It is. Smaller. Than that. But very. Straight."],
  },
  "Four. Came. With hammers. They would not. Hush. I sat down.": {
    asked: [
      [
        "who, four, why, hammers",
        "They wanted. To see. If I had. Gems in. They kept. Count. Aloud.",
      ],
      ["sorry, regret, bad", "A little. I did say. Hush. It may not. Have come out. In time."],
      "They banged. On me. All morning. I grew. Tired. And took. The weight off.",
    ],
    told: ["It was. Quiet. Directly. After."],
  },
  "They are. A path now. More use. Than before.": {
    asked: ["They go. From here. To the corner. And keep. People's feet. Dry."],
  },
  "I lay. Under the sea. Things. Drifted down. And became. Me. Then. It left.": {
    asked: [
      ["things, what, became", "Shells. Silt. The odd. Anchovy. I am. Mostly. Other people."],
      ["sea, left, where, miss", "It went. West. I still. Taste salt. On damp days."],
      "It was dark. And heavy. And it snowed. Small shells. I grew. An inch. An age.",
    ],
    told: ["Best ceiling. I ever. Had."],
  },
  "It did not. Say why.": { asked: ["It went out. As it did. Each day. I said. See you. At six."] },
  "Granite. Mostly. Some chalk. On my father's. Side.": {
    asked: [
      ["chalk, father", "He spent. Some time. Under the sea. Before. He met. Mother."],
      "Hard. Speckled. And slow. To cool. Good stock. With one. Soft patch.",
    ],
    told: ["It only shows. If you. Rub me. On a slate."],
  },
  "We do not. Mention. The chalk.": {
    asked: ["It is. Soft. It comes off. On people. One of them. Went into. Teaching."],
  },
  "I was lava. When young. I ran. Everywhere. Then. I settled down.": {
    asked: [
      [
        "hot, like, feel, miss",
        "Orange. And sure. Of everything. I burned. A forest. And thought. It was. Personality.",
      ],
      "We all. Start. Runny. I went. Down a hill. At a mile. An hour. Wild days.",
    ],
    told: ["Then one day. You have. A crust. And like. To stay in."],
  },
  "I still. Glow. When cross.": {
    asked: ["Only. In the cracks. A dull red. If you can. Read by me. Apologise."],
  },
  "I laughed. Once. On a slope. There was. A village. Below.": {
    asked: [
      [
        "joke, funny, what was",
        "The one. About two rocks. On a hill. I had heard it. An age before. It just. Arrived.",
      ],
      [
        "hurt, die, killed, people, village",
        "They had. Time. To pack. I laugh. Slowly. The barns. Did not.",
      ],
      "I shook. The slope. Joined in. It all. Went down. Together.",
    ],
    told: ["Since then. I only. Say. Hm."],
  },
  "They rebuilt. Further off. It was. A good joke.": {
    asked: ["Across. The valley. They have. A law now. Against. Amusing. The hill."],
  },
  "I lay down. When the ice. Left. I had. Nearly. Got comfortable.": {
    asked: [
      ["how long, when, ice", "Ten thousand. Years. Or so. Barely. A lie-down."],
      "There was. A pebble. Under my hip. I had just. Worn it flat. Then. You.",
    ],
    told: ["Now I have. Lost. The warm spot."],
  },
  "I will try. Again. After you.": {
    asked: ["You will be. Gone. In a moment. Fifty years. At most. I can. Wait up."],
  },
  "Under me. Is. A flat hat. And a beetle. The beetle. Is a tenant.": {
    asked: [
      ["hat, whose", "It was. A tall hat. There was. No one in it. I have. Always. Told myself."],
      [
        "beetle, tenant, rent",
        "He pays. In company. His people. Have had the place. Nine hundred. Generations.",
      ],
      "Things. Collect there. It is dry. And nobody. Lifts me.",
    ],
    told: ["It is. A quiet. Household. Very. Low ceilings."],
  },
  "The hat. I would rather. Not discuss.": {
    asked: ["I sat. Without. Looking. Once. Let us. Leave it. There. I have."],
  },
  "Priests came. With a cart. To make me. A pillar. I declined. The cart. Broke.": {
    asked: [
      [
        "decline, how, why, refuse",
        "I got. Heavier. It is. A knack. I did not. Fancy. Being fluted.",
      ],
      "They wanted. The best stone. For their god. Twelve oxen. Pulled. I thought. About other things.",
    ],
    told: ["They took it. As a sign. It was."],
  },
  "They used. Limestone. It has. Not lasted.": {
    asked: ["It melts. In rain. Slowly. The god. Has. No nose. Now."],
  },
  "A king. Marched at me. With ten thousand. I stayed. They went. Round.": {
    asked: [
      [
        "king, why, who",
        "A short one. He had sworn. To turn aside. For nothing. I was. Not nothing.",
      ],
      ["fight, attack, hit", "He sent. A herald. I let him. Finish."],
      "I was. On the way. To his war. He ordered me. To yield. I am. Still. Considering.",
    ],
    told: ["They were late. For the battle. It saved. A lot. Of lives."],
  },
  "The road. Still. Bends there.": {
    asked: ["Everyone. Since. Has gone round. Too. Though I have. Left. It is. My best work."],
  },
  "That wall. Is my aunt. She was cut. And stacked. She bears it. Well.": {
    asked: [
      ["hear, alive, talk, listening", "She hears. All of it. She has. Views. On your. Posture."],
      [
        "cut, hurt, who",
        "Masons. She is. In two hundred. Pieces. And has never. Been so. Together.",
      ],
      "She was. A fine crag. Then. The builders. Came. Now she keeps. Two rooms. Apart.",
    ],
    told: ["Do not. Lean. She will. Think. It is serious."],
  },
  "The walls. Pass news. Along. It takes. A while.": {
    asked: ["Stone. To stone. A yard. A day. We have just. Heard. About the wheel."],
  },
  "All this. Was mud. I watched. It dry. The best. Million years. I have had.": {
    asked: [
      ["best, boring, why, watch", "It went. From dark brown. To light. I did not. See it coming."],
      "A great. Flat. Wet. And then. By degrees. Less wet. I had. A front seat.",
    ],
    told: ["There was. A part. Where it cracked. I still. Go over it."],
  },
  "It has. Got above itself. Since.": {
    asked: ["Arches. Pillars. Calling itself. Halls. I knew it. When it had. Worms."],
  },
  "Some of. The ceiling. Rests. On me. I have never. Asked. How much.": {
    asked: [
      ["move, fall, happen, if", "Perhaps. Nothing. Perhaps. Upstairs. Comes to. Visit."],
      "It leaned. On me. One day. And I let it. Now. It would be. Awkward. To bring up.",
    ],
    told: ["We all. Carry. Something. Mine has. Bats."],
  },
  "I shrugged. Once. There used to be. Another floor.": {
    asked: ["Someone. Asked me. A question. And I did not. Know. Now I say so. In words."],
  },
  "The last. Was a snail. It crossed me. In a day. Such. A whirl.": {
    asked: [
      [
        "snail, say, want",
        "Nothing. It was. Passing through. At that speed. There is no time. To chat.",
      ],
      "It came up. My north side. At dawn. And was gone. By dusk. I hardly. Saw its face.",
    ],
    told: ["I had to. Lie still. For a decade. After."],
  },
  "I still. Have. The trail.": {
    asked: ["Silver. Right across. My brow. It shines. When a torch. Goes by."],
  },
  "One day. I will be. Sand. Warm. With the sea. Coming and going.": {
    asked: [
      ["when, how long", "Forty million. Years. If the drip. Keeps up."],
      ["want, sad, afraid, mind", "I look forward. To it. I have been. In one piece. So long."],
      "We all. Wear down. To that. It is how. Rocks. Retire.",
    ],
    told: ["Children. Will make me. Into castles. I will. Fall down. Gently. For once."],
  },
  "I am. In no. Hurry.": {
    asked: ["It is. Coming. Anyway. A grain. Left. This morning. To look. At places."],
  },
  "There is gold. In my knee. It came. With the knee.": {
    asked: [
      ["knee, where, have knees", "The bend. Low down. I call it. A knee. It aches. Like one."],
      ["how much, worth", "A thimble. Perhaps. And four tons. Of me. In the way."],
      "A vein. Runs through. I was. Born rich. In one leg.",
    ],
    told: ["You have. Gone quiet. In the wrong. Way."],
  },
  "No. You may not.": { asked: ["You were. Going to ask. They all. Get. That look."] },
};
