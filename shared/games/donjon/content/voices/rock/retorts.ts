import type { Voice } from "../../voice.ts";

export const retorts: Voice["retorts"] = {
  ofParty: [
    "Small. Quick. Soft. All of you. But you. Stopped to ask.",
    "You are all. Better than. The miners.",
    "I will know. In a century. So far. Good.",
  ],
  opinion: [
    "If it is. Quiet. Then yes.",
    "I have not. Made up. My mind. It is. Still forming.",
    "It passes. I like that. About most things.",
  ],
  ability: [
    "It has. Never. Come up.",
    "No. I can. Stay. I am very. Good at that.",
    "Perhaps. When I. Was lava.",
  ],
  experience: [
    "If so. It has. Worn off.",
    "Not yet. I have only. Been here. An age.",
    "Perhaps. Between. Ice ages. I forget.",
  ],
  seen: [
    "No. But I. Blinked. Last century.",
    "Things go by. Too fast. To be. Anybody.",
    "Not here. Try. Further down. Things sink.",
  ],
  howMany: [
    "As many. As sand. Or four.",
    "I began. Counting. I will. Let you know.",
    "Some. Then. They wore away.",
  ],
  when: [
    "I do not. Count. In anything. So small.",
    "Time. Is all one. To me.",
    "An age. Or so. Give or take. An age.",
  ],
  why: [
    "Weight. It is. Mostly. Weight.",
    "That is. How things. Settled.",
    "There was. A reason. It has. Eroded.",
  ],
  suppose: [
    "Hard. To say.",
    "I will. Think on it. Tell your. Grandchildren. To call.",
    "I do not. Suppose. Much. I wait. And see.",
  ],
  victims: ["Some. Were under me. I learned. Later.", "Few. Most. Die of. Waiting."],
  laughter: [
    "That noise. Like pebbles. I do not. Hate it.",
    "Hm. Hm. Hm. That was. Me too.",
    "Softly. The ceiling. Is ticklish.",
  ],
  impressed: ["Yes. So. It is.", "Hm. Just. So.", "It is. How things. Have settled."],
  confided: [
    "I will. Keep that. In a deep. Layer.",
    "Hm. So much. Happens. To you. So fast.",
    "I hear. It will be here. When you. Are not.",
  ],
  present: [
    "Keep it. Things I hold. Become. Flat.",
    "Kind. But I have. Everything. I am.",
    "No need. Stand. Near me. That is. Plenty.",
  ],
  emote: [
    "You moved. Again. So much. Of that.",
    "I felt that. Through. The floor.",
    "Hm. I will. Do one back. By spring.",
  ],
  observed: [
    "That is. How I. Formed.",
    "You looked. Closely. Few do.",
    "Perhaps. It is late. To change.",
    "Hm. It took. Ages. To get. Like this.",
    "It may. Wear off. Give it. Time.",
  ],
  advice: [
    "Hm. That is. Sound. I will start. This millennium.",
    "The river. Said so too.",
    "Perhaps. I am hard. To move. But I. Heard.",
  ],
  sides: [
    "Hm. I have. Thought so. For an age.",
    "You are. Quick. To judge. But. Right.",
    "Yes. It is good. To hear it. From outside.",
  ],
  support: [
    "You would. Help. Hm. Tell me. How.",
    "That is. Good of you. Go on. Slowly.",
    "I am. Listening. It looks. The same.",
  ],
  distrust: [
    "What I shake on. Is set.",
    "I do not. Shift. It is all. I am known for.",
    "Doubt. If you like. A deal. Once carved. Stays.",
    "I keep. My bargains. I keep. Everything.",
  ],
  complaint: [
    "It is. A fight. I am. Heavy.",
    "Yes. I do not. Land softly.",
    "You are. So easily. Dented. Give me cause. To stop.",
    "Not spite. Only. Weight. Talk me. Down.",
  ],
  reassure: [
    "Good. I chip. More than. I show.",
    "The miners. Said that. You say it. Softer.",
    "Hm. That is. Good. To hear.",
    "No harm. I would. Like that. We will see.",
  ],
  coax: [
    "Perhaps. But it takes. More. To move me.",
    "I am. Rolling. Give me. A better reason.",
    "A small push. Not yet. Enough.",
    "I hear. I am not. Yet. Moved.",
  ],
  weakness: [
    "No crack. That I know. But all things. Want. Ask.",
    "I know of none. Ask. What weighs. On them.",
    "None. Be water. Ask. What they want.",
    "I have not. Found one. Try. Listening. To them.",
  ],
  meaning: [
    "Words. Wear down. That one. Meant more. Once.",
    "To explain. Would take. A winter.",
    "It means. What it. Weighs.",
    "Sit with it. It will. Come clear.",
  ],
  absent: [
    "Gone. There is. A gap. That shape.",
    "Not with us. Now. I will. Remember.",
    "We lost. That one. You all. Go so soon.",
  ],
  conditions: ["No ifs. Stone. Does not. Bend. Yes. Or no.", "The terms. Are set. Like me."],
  breach: ["Then. All rock. Will know. You walk. On us.", "It will. Be remembered. Underfoot."],
  cover: [
    "For me. And calm stone. Soft things. Speak. For themselves.",
    "Rock. Only. If it is. Not angry.",
  ],
};
