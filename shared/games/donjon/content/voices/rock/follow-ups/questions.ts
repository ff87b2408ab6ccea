import type { FollowUps } from "../../../voice.ts";

export const questions: FollowUps = {
  "Why. Do you. Hurry?": {
    asked: ["You go by. So fast. And always. To somewhere. With more. Of the same. I wondered."],
  },
  "Listen. What. Do you hear?": {
    asked: ["I want. To know. If you can. Most. Only wait. To talk."],
  },
  "Guess. My age.": {
    asked: [
      ["hint, clue", "Think. Of a big. Number. Then. Be ashamed. Of it."],
      "I like. To hear. The little numbers. People. Try.",
    ],
  },
  "Do you carry. A pick?": { asked: ["I ask. Everyone. It decides. How the rest. Of this. Goes."] },
  "Be still. For one breath.": {
    asked: ["It is how. We shake hands. Nobody. Moves. And then. We are. Acquainted."],
  },
  "Stone. Or water. Which is stronger?": {
    asked: ["An old. Quarrel. I like to hear. Which side. People take. To my face."],
  },
  "A riddle. The more. You say of me. The less. There is.": {
    asked: [
      ["hint, clue", "It was here. Before. You came in."],
      "It is. My only. Riddle. It is about. My favourite. Thing.",
    ],
  },
  "What. Will be left. Of you?": {
    asked: ["I keep. What is left. Of most things. I like. To know. What to expect."],
  },
  "You are on. My cousin. Will you. Step off?": {
    asked: ["He is. The slab. Under you. He will not. Ask. For himself."],
  },
  "Have you ever. Thrown a stone?": {
    asked: ["We hear. Stories. I like. To know. Who I am. Talking to."],
  },
  "Is the big ice. Still. Up there?": {
    asked: ["We had. A disagreement. It went. North. I have been. Expecting it back."],
  },
  "A man said. There is a statue. Inside me. Should I. Worry?": {
    asked: [
      "He had. A chisel. And a look. He said. He would only. Remove. What was not it. That is me.",
    ],
  },
  "What is. The heaviest thing. You carry?": { asked: ["Weight. Is how. I get. To know. People."] },
  "The old ones. Bowed. Do you?": {
    asked: ["It was. The custom. Before stones. I wondered. If your sort. Still. Bent there."],
  },
  "How long. Will you. Stay?": { asked: ["So I know. Whether. To start. Getting. Used to you."] },
};
