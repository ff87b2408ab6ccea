import type { FollowUps } from "../../../voice.ts";

export const meeting: FollowUps = {
  "SOMEBODY. IS. LOUD.": {
    asked: [
      ["who, me, us", "You. And the one. With the buckles."],
      "Boots. Breath. Talk. It all. Goes in. And I have. To keep it.",
    ],
    told: [["sorry, quiet, whisper", "That is. Nearer. Half that. Again."], "There. It is. Again."],
  },
  "I was asleep. For an age.": {
    asked: [
      ["how long, age", "Since the ice. Left. I had not. Got to. The deep part."],
      ["dream", "That I was. Here. It was. Going well."],
      "I lay down. The world. Went by. Without me. It suited. Us both.",
    ],
    told: ["I am. Up now. It will take. Centuries. To undo."],
  },
  "Small quick things. Again.": {
    asked: [
      ["again, who else, before, others", "Some came. A moment ago. In bronze hats."],
      "You. Anything. That is born. And gone. Before I have. Turned round.",
    ],
    told: ["You flicker. It is hard. On the eyes."],
  },
  "This was a mountain, once.": {
    asked: [
      ["happened, where, go", "Rain. A little. Every day. Nobody. Thought it mattered."],
      ["how big, high, tall", "It had. Its own. Weather. And one eagle."],
      "It stood. Right here. With snow on. Then it wore. Away. I am. What it kept.",
    ],
    told: ["You would have. Had to climb. All week. To bother me."],
  },
  "You are standing on my cousin.": {
    asked: [
      ["which, where", "Third slab. From the wall. Your heel. Is in. His ear."],
      ["hurt, mind, feel, alive", "He feels it. He is. Too professional. To say."],
      "He went. Into flooring. The family. Is all over. Down here.",
    ],
    told: [
      ["sorry, pardon, move, step off", "He will. Hear that. By winter. And be. Touched."],
      "Shift. A little. He has had. That corner. Trodden. All century.",
    ],
  },
  "Hm.": {
    asked: ["It means. I have. Noticed you. The rest. Is still. Coming up."],
    told: ["Hm. That one. Was different. Listen. Closely."],
  },
  "I felt your feet. Four floors ago.": {
    asked: [
      ["how, feel", "Stone. Carries. I am touching. The floor. And it is touching. Everything."],
      "Each step. Comes down. Through the family. I have had. You. In my back. All day.",
    ],
    told: ["One of you. Stamps. He knows. Who he is."],
  },
  "I had nearly finished being still.": {
    asked: [
      ["finish, how long, nearly", "Eighty years. To go. I was on. The last. Stretch."],
      "Stillness. Must be done. In one piece. One twitch. And it is. Back to the start.",
    ],
    told: ["It was. A good one. Too. No wobble."],
  },
  "The last ones are gravel now.": {
    asked: [
      ["who, last ones", "Four. With hammers. They would not. Hush."],
      ["kill, what did you, how, happen", "I sat down. They were. Where I sat."],
      "They were loud. And stood. Close. Now they are. A path.",
    ],
    told: ["They drain. Very well."],
  },
  "Go round. It is only forty miles.": {
    asked: [
      ["way, where, route", "Over the pass. Left at. The sea. Take. A sandwich."],
      ["move, forty, miles, far", "Forty. Is nothing. I did four. Once. With help."],
      "I am. In the way. And would rather. Not stop being. So you. Do the moving.",
    ],
    told: ["An army. Managed it. They sang. At first."],
  },
  "I am. Just a rock. Please. Believe it.": {
    asked: [
      ["talk, speak, rocks", "That was. An echo. So. Is this."],
      "People leave. Plain rocks. Alone. It is the ones. Who chat. That get. Chiselled.",
    ],
    told: ["Nothing. To see. Grey. All through. Dull. Even to. Geologists."],
  },
  "Is that. A pick. Oh. A nose.": {
    asked: [
      ["pick, afraid, scared", "Picks. Took half. My family. I see them. Everywhere."],
      "It came round. The corner. Pointed. And I feared. The worst.",
    ],
    told: ["It is. A fine nose. Only. Do not. Swing it."],
  },
  "Visitors. Twice in. One age. What a whirl.": {
    asked: [
      [
        "who, other, last, first, before",
        "A snail. It stayed. All day. I am still. Getting over it.",
      ],
      "First. A snail. Now you. I have hardly. Had time. To erode.",
    ],
    told: ["If I had known. I would have. Dusted. It is. Mostly me."],
  },
  "I am smiling. It is the crack. On the left.": {
    asked: [
      ["where, which, crack, see", "Under. The lichen. It goes up. At one end."],
      "I was pleased. Once. In a frost. And it. Stayed.",
    ],
    told: ["It gets wider. Every winter. One day. I will be. Delighted. In half."],
  },
  "I was. A summit.": {
    asked: [
      [
        "happened, fall, down here",
        "The mountain. Wore out. From under me. I came down. With dignity. And some trees.",
      ],
      ["view, like, see", "Clouds. From above. They are. Nothing much. On top."],
      "The very top. Give or take. People climbed. For days. To stand. On my head.",
    ],
    told: ["I still. Look down. On things. It is. Harder. From here."],
  },
  "Granite. On both sides. Of the family.": {
    asked: ["It is. The best stone. We do not. Split. Or fizz. Or become. Statues of boys."],
    told: [
      ["chalk", "Who. Told you. About that."],
      "Look. At the speckles. You cannot. Buy those.",
    ],
  },
  "I was not here. A moment ago. Or was I.": {
    asked: [
      [
        "move, were you, here, follow",
        "I may have. Drifted. While you blinked. You blink. So much.",
      ],
      "Nobody. Remembers. Where a rock was. I get. About. On that.",
    ],
    told: ["Look away. Again. Go on. See what. Happens."],
  },
  "Nothing. Under me. Do not look.": {
    asked: [
      ["under, hiding, what is", "A hat. No. Nothing. A beetle. Nothing."],
      "I am sitting. Here. For no reason. As I have. Very firmly. For years.",
    ],
    told: ["You are. Looking. I can feel it. On my. Lower edge."],
  },
  "Off. My floor.": {
    asked: [
      ["yours, own, whose", "Mine. I am related. To all of it."],
      "I was on it. First. By nine. Million years. And you. Are scuffing.",
    ],
    told: ["You are. Still. On it. Both feet."],
  },
  "Nine thousand years. Of peace. And then. Boots.": {
    asked: [
      [
        "peace, like, what did",
        "Nothing. Came. Then nothing. Came after it. I never. Tired of it.",
      ],
      "It was. So quiet. I could hear. Myself settle. Then somebody. Invented. The heel.",
    ],
    told: ["Bare feet. I could. Have borne."],
  },
  "I was. The sea floor. I still. Sway.": {
    asked: [
      ["sea, where, go, happen", "It went out. One day. I thought. It was. The tide."],
      ["sway, see", "An inch. Each century. I get. A little. Queasy."],
      "I lay. At the bottom. With whelks on. The habit. Of it. Stays.",
    ],
    told: ["Put your ear. To me. No. That is. Shells."],
  },
  "Hush. I am growing. A crystal.": {
    asked: [
      ["see, where, show, big", "Inside. On the left. You would have. To break me. So no."],
      ["how long, how, grow", "One speck. On another. Since before. Your people. Had fire."],
      "Quartz. It needs. Dark. And no jolts. One shout. And it comes out. Cloudy.",
    ],
    told: ["Softly. It is. Just starting. A corner."],
  },
  "Greetings. Brief one.": {
    asked: ["You will be. Over. So soon. I say it. Kindly."],
    told: ["Tall. For your length. Of time. Though."],
  },
  "Hello. I will finish saying it. Later.": {
    asked: [
      ["when, later, how long", "About. Spring. You need not. Stay for it."],
      "That was. Only the top. Of the hello. Most of it. Is underground.",
    ],
    told: ["It is. Still going. Feel. The floor."],
  },
  "You greet. A stone. Somebody raised you well.": {
    asked: ["Most. Walk past. Or sit. A greeting. Is rare. I have had. Three."],
    told: ["Tell them. At home. A rock. Noticed."],
  },
  "Good. Epoch.": {
    asked: ["Like. Good morning. But it covers. More."],
    told: ["It has been. Mild. So far. Less ice. Than the last."],
  },
  "I nod. Give it. A year.": {
    asked: ["It has. Begun. The front of me. Is already. Thinking. Of down."],
    told: ["Come back. Next autumn. It will be. A deep one."],
  },
  "Oh. Hello. I am. Shaking. Mind the dust.": {
    asked: [
      ["scared, afraid, why, shaking", "People. Mean hammers. Often. I tremble. In advance."],
      "I am. Not used. To being. Addressed. Bits. Come off.",
    ],
    told: ["It will. Settle. Mostly. On you."],
  },
  "Hello. Hello. Look at me. Babbling.": {
    asked: ["I said it. Twice. That is. A year's talk. Gone. In one go."],
    told: ["There I go. Again. Somebody. Stop me."],
  },
  "You may. Look up.": {
    asked: ["I was. A high place. People should. Tilt. When they speak. To me."],
    told: ["Further. I am counting. The part. That wore off."],
  },
  "Hello. I have not. Crept closer.": {
    asked: [
      ["closer, move, crept, did you", "No. The wall. Behind me. Has crept. Away."],
      "I only. Mention it. In case. You had. Measured.",
    ],
    told: ["That scrape. On the floor. Was always. There."],
  },
  "Hm. That is all. You get.": {
    asked: ["Words. Wear me. I have only. So many. Before I am. A pebble."],
    told: ["Hm. Now. You have had. Two."],
  },
  "Hello. Or was that. Last century's.": {
    asked: ["I began one. For a man. With a lantern. It may have. Only now. Come out."],
    told: ["Have it. Anyway. He will not. Be needing it."],
  },
  "The walls speak of you. They say: solid.": {
    asked: ["You dealt. Truly. With one of us. Walls. Are family. And they. Talk."],
    told: ["Solid. Is the best. Word. We have. There are. Only nine."],
  },
  "Your word. Bears weight. It has been passed along.": {
    asked: ["You promised. A stone. And it held. Each slab. Told the next."],
    told: ["We could. Build. On you. It is. A compliment."],
  },
  "The walls speak of you. They say: shale.": {
    asked: [
      ["shale", "Looks like. Rock. Comes apart. In the hand."],
      "You gave. Your word. To one of us. It flaked. The walls. Saw.",
    ],
    told: ["Shale. Can harden. It takes. Heat. And a long. Apology."],
  },
  "Your word crumbles. Every stone here. Has heard.": {
    asked: ["A promise. Was made. To a stone. And not kept. We are. All touching. News. Spreads."],
    told: ["Even. The gravel. Is disappointed."],
  },
  "You. The soft-footed ones. It has been. No time at all.": {
    asked: ["We met. You were. Quiet. I blinked. And here. You are."],
    told: ["Your place. On the floor. Is still. Warm. To me."],
  },
  "Back. I had not finished. Being glad.": {
    asked: ["I started. When we met. It takes. Some years. To reach. The edges."],
    told: ["Now I have. Two lots. To get through."],
  },
  "You gave me gold. I put it back. In the wall.": {
    asked: ["It came. From a wall. It had been. Through enough."],
    told: ["It is. Settling in. It does not. Talk about. The purse."],
  },
  "The ones. Who returned some ore. Hm.": {
    asked: ["You call it. Paying. I call it. Bringing back. What was taken."],
    told: ["It had. A king's face. Stamped on. Poor thing."],
  },
  "You have. A piece of me. I have. The gap.": {
    asked: ["You hit me. A corner. Came off. I had had it. Since the sea."],
    told: ["The draught. Gets in. There. Now."],
  },
  "I was rounder. Before you.": {
    asked: ["You knocked. Edges. Into me. A river. Spent ages. On that curve."],
    told: ["I do not. Heal. I only. Wear. To match."],
  },
  "You promised. I am still. Waiting. I am good at it.": {
    asked: ["You said. You would pay. Then. Your feet. Got fainter."],
    told: ["Take. Your time. I will take. Mine. Mine is. Bigger."],
  },
  "Gold, you said. It is carved. In me.": {
    asked: ["You promised it. And left. What I am told. Goes in. And stays."],
    told: ["It will be. Legible. For six. Thousand years."],
  },
  "{name}. The rest. Is an earthquake.": {
    asked: [
      ["rest, say, full, earthquake", "I said it. In full. Once. They had to. Redraw. The coast."],
      "That is. The part. That is safe. Indoors.",
    ],
    told: ["The short form. Will do. I am fond. Of this ceiling."],
  },
  "I am called. {name}. Not often.": {
    asked: ["Few ask. Most. Call me. ‘Ow.’"],
    told: ["It is. Hardly worn. Say it. Softly."],
  },
  "{name}. It was on a map. Once.": {
    asked: [
      ["map, where, why", "I was. A landmark. Turn left. At me. It said."],
      "I stood. Outside. Then. And was. Worth mentioning. The map. Has rotted.",
    ],
    told: ["They drew me. As a small. Triangle. It was. Flattering."],
  },
  "Ah, {floor}. I knew it. As mud.": {
    asked: ["All floors. Start. As mud. This one. Was runny. And had. No plans."],
    told: ["It pretends. Not to. Know me."],
  },
  "Good stone. In {floor}. Badly stacked.": {
    asked: [
      ["safe, fall, collapse", "It will hold. For you. I give it. A mere. Thousand years."],
      "They have put. The young ones. Under the old. And half. Are upside down.",
    ],
    told: ["That one. Has been. On his face. Since it was built."],
  },
  "So. This is {floor}. Older. I feel young.": {
    asked: ["Deeper. Is older. These stones. Were here. When I was. Still warm."],
    told: ["One of them. Just called me. Sonny."],
  },
  "I have family. In {floor}. That wall. Do not stare.": {
    asked: [
      ["who, which, family, wall", "An aunt. She was cut. Square. She used to be. All curves."],
      "She was quarried. And stacked. She does not like. To be seen. In mortar.",
    ],
    told: ["Walk on. I will nod. It will reach her. Next year."],
  },
  "Walk softly. In {floor}. It is sleeping.": {
    asked: [
      ["wake, happen, if", "It turns over. You would not. Care for that."],
      "All old stone. Sleeps. This. Has only just. Gone off.",
    ],
    told: ["Toes first. Then. The rest. If you must."],
  },
  "They call it {floor}. It calls itself. Hm.": {
    asked: ["That is. Its name. In Stone. Most places. Are called that. The tone. Differs."],
    told: ["No. You said. Another place. A rude one."],
  },
  "Stopping. At last. Something I know.": {
    asked: ["Stopping. Is my. Whole field. Watch. And learn."],
    told: ["You are. Still wobbling. But it is. A start."],
  },
  "Lean on me. If you must. I will not. Notice.": {
    asked: ["I am. A good back. For a camp. Hard. But I do not. Leave. In the night."],
    told: ["I noticed. A little. It was. All right."],
  },
  "You lie still. Eight hours. It is. A good try.": {
    asked: ["You nearly. Get it. Then. Morning. And you throw it. All away."],
    told: ["Less. Turning over. And the noise. From the nose. Is not. Part of it."],
  },
  "I will. Roll with you.": {
    asked: ["It is. How I travel. Do not. Be in front. On stairs."],
    told: ["It is. A big step. I have no. Legs. So it is. A big lean."],
  },
  "I have not seen Down. In some time.": {
    asked: ["Down. Is where. All rock. Is headed. I got. Held up."],
    told: ["I hear. It has not. Changed."],
  },
  "You will be brief. I will keep you company.": {
    asked: ["You have. Some decades. I was not. Using mine."],
    told: ["No one. Should be. That short. Alone."],
  },
  "Lead. I am. Behind you.": {
    asked: ["I start. Slowly. And stop. Worse. You want. To know. Where I am."],
    told: ["If you hear. Rumbling. Step. To one side."],
  },
  "Hm. Go on. I have grown. Used to it.": {
    asked: ["Your talk. Drips. And I have. Worn. To fit it."],
  },
  "Your noise. Is a good noise. Like a small stream.": {
    asked: ["It runs on. And means. No harm. I lay by one. Once. It also. Never finished."],
  },
  "I will think on that. When you are. Gone. Fondly.": {
    asked: ["I think. Slowly. You will be. Long over. But I will. Get to it."],
    told: ["You will have. My full. Attention. Then."],
  },
  "Yes. Probably. Walk slower.": { asked: ["I agree. With most things. If it lets me. Catch up."] },
};
