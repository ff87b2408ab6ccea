import type { FollowUps } from "../../../voice.ts";

export const reactions: FollowUps = {
  "Thanks. I will keep them. Under me.": {
    asked: ["It is where. I keep. Everything. They will. Go flat. But last."],
  },
  "Nobody thanks. The ground. Until now.": {
    asked: ["It holds. Everyone. Up. All day. And gets. Spat on."],
  },
  "It will. Weather out.": {
    asked: ["Rain. And time. Take the edge. Off anything. Even what. You said."],
  },
  "Sorry. Is a small stone. But it fits.": {
    asked: ["You left. A gap. In me. That was. The size of it."],
  },
  "I felt. Nothing. It is my gift.": {
    asked: ["I am. Very thick. Most remarks. Stop. In the first inch."],
  },
  "The rumbling. Will stop. Presently.": {
    asked: ["It is my temper. It has. A long way. To roll. Before it stops."],
  },
  "Yes. I was nearly. Lava.": {
    asked: ["Anger. Melts us. A little more. And you would. Have needed. To stand on a chair."],
  },
  "I cool. From the outside. In.": {
    asked: ["The crust. Is calm. Now. Do not. Poke it. For a year."],
  },
  "Hm. Kindness. Soft. Like moss.": {
    asked: ["Moss. Is the only. Soft thing. That ever. Stayed."],
  },
  "A joke. Hm. I do not. Crack.": {
    asked: ["For you. It is. A saying. For me. It is. Structural."],
  },
  "I laughed once. There was a village.": {
    asked: ["It was. Below me. I shook. Things. Came loose. They have. Rebuilt."],
    told: ["So I keep. A straight face. For everyone's. Sake."],
  },
  "A joke. I will get it. In spring. And not care for it.": {
    asked: ["It has. To soak in. The thaw. Usually. Does it."],
  },
  "I am not strong. I am just. Still here.": {
    asked: ["Everything else. Left. Or broke. That is. All it takes."],
  },
  "Hard. Yes. It is not. A hobby.": { asked: ["I did not. Practise. I only. Cooled."] },
  "Gold. Is only a rock. That shows off.": {
    asked: ["It is soft. And heavy. And no use. In a wall. But it. Shines. So."],
  },
  "You offer me. My own. Insides.": {
    asked: ["Gold. Is dug. Out of us. Think. If I offered you. A kidney."],
  },
  "Keep it. It was happier. In the ground.": {
    asked: ["It lay. In a vein. With its friends. Now it is. Jingled."],
  },
  "I have been. Split. I did not. Profit.": {
    asked: ["Frost. Did it. The other half. Got. The view."],
  },
  "Shares. Are how mountains. Become gravel.": {
    asked: ["A bit. For you. A bit. For him. And soon. It is. A driveway."],
  },
  "Patience. From a mayfly. Touching.": {
    asked: ["A small fly. It lives. One day. I mix. You two up."],
  },
  "Good. Now do it. For a century.": {
    asked: ["The first. Forty years. Are the hardest. Then. You stop. Itching."],
  },
  "An offer. Hm. I need. So little.": { asked: ["A floor. And quiet. I have. The floor."] },
  "I hear. The offer. It does not. Move me.": {
    asked: ["Little does. It took. A glacier. Last time. Try. Hush."],
  },
  "It is long. Since anyone. Showed respect.": {
    asked: ["The last. Took off. His hat. It was. Before. That wall."],
  },
  "Yes. That is how it was done.": {
    asked: ["People came. Slowly. Spoke low. And left. An oatcake."],
  },
  "The deep places hear you.": {
    asked: ["The old stone. Far under. It listens. For soft voices. It gets. So few."],
  },
  "You tread softly. For meat.": {
    asked: ["It is. What you are. Made of. I do not. Hold it. Against you."],
  },
  "The miners never asked.": {
    asked: ["They just. Began. Digging. A knock. Would have. Been nice."],
  },
  "Something in me has settled.": {
    asked: ["A grain. That was loose. For ages. It has. Dropped. Into place."],
  },
  "...Thank you. Loud things. Frighten me.": { asked: ["Loud. Comes just. Before. The hammer."] },
  "...Good. You want something. But good.": {
    asked: ["Nobody. Is that quiet. For free. I do not. Mind."],
  },
  "...Like snow. On a high place.": {
    asked: ["It came down. Without a sound. And stayed. I have. Missed it."],
  },
  "Polish. I do not. Take it.": { asked: ["I am. Too coarse. For it. Try. Marble. She loves it."] },
  "You stand firm. I have. Some notes.": { asked: ["Wider. At the base. And less. Breathing."] },
  "Brave. So was. The cliff.": {
    asked: ["It stood up. To the sea. Every day. It is. A beach now."],
  },
  "Ice tried.": { asked: ["It leaned. On me. For eleven. Thousand years. Ask it. How that went."] },
  "You will blunt.": { asked: ["Edges. Do. On me. I have made. Spoons. Of many swords."] },
  "I have been hit by a glacier.": {
    asked: ["It was. A mile thick. And meant it. It is. A pond now."],
  },
  "Please. I chip.": { asked: ["At the corners. And it never. Grows back."] },
  "A scrap. Ho. Ho. Mind your toes.": {
    asked: ["I cannot. See them. From here. And I come down. All at once."],
  },
  "Armies. Went round.": {
    asked: ["Ten thousand men. Had a look. At me. And chose. The long way."],
  },
  "Do. Stand just there. Below the loose part.": {
    asked: ["It has been. About to go. For years. It only wants. A reason."],
  },
  "Good. I wanted. To fall on something.": { asked: ["It has been. A long age. It would. Help."] },
  "Sand. I think. I would like. Being a beach.": {
    asked: ["If you. Smash me. That is. Where it leads. Warm. And flat. I have had. Worse offers."],
  },
  "You will be sand first.": { asked: ["Everything. Grinds down. You have. A head start."] },
  "That. Left. A crack.": { asked: ["A small one. Inside. Frost. Will find it."] },
  "Rivers have said worse. Look at them now.": { asked: ["Dry. Most of them. I am. Still here."] },
  "I am softer. Than I look. Mostly chalk.": {
    asked: ["Only. The outside. Is hard. Things. Leave marks. On the rest."],
  },
  "Temples. Have begged. To be made of me.": {
    asked: ["Priests came. With a cart. I was. Too good. For it. The cart. Agreed."],
  },
  "Sleep. Under a slope. Some time.": {
    asked: ["Slopes. Are family. They let go. Of things. At night."],
  },
  "Grit. That is. What you are.": { asked: ["Small. Sharp. And in. The wrong place."] },
  "That will reach. My middle. In time.": {
    asked: ["About. Four hundred years. Then. I will be. Very hurt."],
  },
  "Water pleads. It takes. Ages.": {
    asked: ["It asks. One drop. At a time. It gets. A cave. In the end."],
  },
  "I am told. I have a heart. Of something.": {
    asked: ["Flint. Somebody said. I have not. Been opened. To check."],
  },
  "Hm. I will. Turn that. Over.": { asked: ["Slowly. There may be. Woodlice. Under it."] },
  "So much happens. To you people.": {
    asked: ["Born. Fed. Upset. All in. One century. I do not know. How you. Keep up."],
  },
  "That may be. I was. Facing the wall.": {
    asked: ["For some. Time. It is. A good wall. I was. Following. A crack."],
  },
  "I have heard it. It is in me now. With the fossils.": {
    asked: ["All I am told. Sinks in. And is kept. Yours is. Next to. A fish."],
  },
  "That lies. Deep. You have only. Scratched.": {
    asked: ["Sit. Be quiet. Ask later. Things. Come up. By themselves."],
  },
  "It is under me. I do not get up. For strangers.": {
    asked: ["I must. Know you. First. Hush. Helps. Getting up. Is a large. Favour."],
  },
  "None. The floor. Feels lighter.": {
    asked: ["Gold. Is heavy. I feel. Where it lies. It lies. Nowhere. Now."],
  },
  "All taken. It always. Is.": {
    asked: ["People. With sacks. They never. Take. The nice granite."],
  },
  "I will. Put it back.": { asked: ["In the wall. Where it. Grew up."] },
  "Home. Little ore.": { asked: ["I was talking. To the gift. It has had. A long trip."] },
  "It is. Carved.": { asked: ["What you swore. Is in me. Now. It does not. Rub off."] },
  "I will remember. After you have. Stopped.": {
    asked: ["You will. Stop. One day. The promise. Will be. Safe with me."],
  },
  "I cannot come. I am. Load-bearing.": {
    asked: ["Something. Is resting. On me. Be quiet. With me. A while. And I may. Risk it."],
  },
  "No. Ask in a century.": { asked: ["I may. Feel different. By then. Soft voices. Shorten it."] },
  "Not yet. I do not. Know you.": {
    asked: ["Stay. Be still. That is how. I get to know. Anyone."],
  },
  "No. I have only just. Sat down.": {
    asked: ["Four. Thousand years. Ago. It is. Just getting. Warm."],
  },
  "I am. The way. And I am shut.": { asked: ["I open. For quiet. And respect. Not. For pushing."] },
  "Not yet. Show. Some respect. First.": {
    asked: ["Lower. Your voice. Bow. If you bend. Ask. Gently."],
  },
  "I know. One trick. This is it.": { asked: ["Stay. I am. The best. There is."] },
  "No. I am busy. Being here.": { asked: ["It is. Full time. If I stop. There is. Nobody here."] },
};
