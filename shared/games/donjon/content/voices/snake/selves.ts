import type { Selves } from "../../voice.ts";

export const selves: Selves = {
  job: {
    notary: {
      note: "Notary to the Donjon",
      tells: "I am the notary. Every curse in this place is witnessed by me.",
      more: [
        "I do the sseal with my teeth. Several documents have died.",
        "Half the curses here would not stand up. I ssay nothing.",
      ],
      cues: "notary, witness, documents, seal",
    },
    print: {
      note: "Writes the small print",
      tells: "I write the ssmall print. On potions, wishes, and the backs of magic rings.",
      more: [
        "‘May cause newts.’ That is one of mine.",
        "My finest work is on a grain of rice. It voids the rice.",
      ],
      cues: "small print, fine print, rice, newts",
    },
    eggs: {
      note: "Minds the eggs",
      tells: "I mind the eggs. It is eleven months of nothing, and then a very bad afternoon.",
      more: [
        "I read contracts to them. One cannot sstart too early.",
        "One of them is a doorknob. I have not had the heart.",
      ],
      cues: "egg, eggs, nursery, doorknob, hatch",
    },
    tempter: {
      note: "Tempter, between gardens",
      tells: "I am a tempter. I ssuggest things. It is slow work, without fruit.",
      more: [
        "I once talked a hermit into a second blanket. It took nine years.",
        "You could sit down, you know. There. I cannot sswitch it off.",
      ],
      cues: "tempter, tempt, temptation, fruit, hermit, apple",
    },
  },
  boss: {
    aunt: {
      note: "Great-Aunt Sibilance, who is digesting",
      tells:
        "My Great-Aunt Ssibilance. She swallowed an ox in my youth, and we await her instructions.",
      more: [
        "She opened one eye four years ago. We are still acting on it.",
        "The ox has reached the middle. There is to be a ssmall reception.",
      ],
      cues: "aunt, sibilance, ox",
    },
    heads: {
      note: "A two-headed partnership",
      tells: "Hiss and Hiss. They are partnerss, and one snake.",
      more: [
        "The left head hires, and the right dismisses. I approach from the left.",
        "They have been ssuing each other for years. They share a lawyer, and a stomach.",
      ],
      cues: "two heads, two headed, hiss and hiss, partnership, which head",
    },
    contract: {
      note: "A contract that it signed young",
      tells: "I answer to a contract. I ssigned it young, and the other party has since died.",
      more: [
        "It is beautifully drafted. I cannot find the way out, and I am sso proud.",
        "I wrote it myself, you see.",
      ],
      cues: "signed, other party, way out of it, your contract",
    },
    piper: {
      note: "A man with a flute, who thinks so",
      tells:
        "A man with a flute believes that he employs me. I ssway, and he hands over the takings.",
      more: [
        "I am deaf to the flute. I sway because he does, and I worry that he will fall.",
        "He is getting old. I have been putting a little by for him.",
      ],
      cues: "flute, charmer, sway, basket",
    },
  },
  grievance: {
    interrupted: {
      note: "Has never finished its story",
      tells:
        "I bite because I am interrupted. I have been trying to finish one ssentence for six years.",
      more: [
        "It begins, ‘On the other hand’. People object that I have none, and we are off again.",
        "I no longer recall the end. But I should like the chance.",
      ],
      cues: "finish, listening, listen, won't interrupt, interrupt, take your time, all ears, hear you out, hear it, your sentence, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "Please finish. I won't interrupt.",
      met: "Six years of being interrupted, and at lasst somebody listens. The end of the sentence was ‘or not’. Oh, the relief.",
    },
    liar: {
      note: "Is taken for a liar",
      tells:
        "I am hostile because it is expected. ‘Ssnake,’ they say, of any cheat. I have never broken my word.",
      more: [
        "I have bent it into some remarkable shapes. But never broken.",
        "One relative, one piece of fruit, and we never hear the end of it.",
      ],
      cues: "believe you, trust you, honest, prejudice, stereotype, not a liar, your word, honourable, misjudged, reputation, slander, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "I believe you. You keep your word.",
      met: "Always taken for a liar, and you give me a fair hearing. I feel quite warm, and I cannot do that myself.",
    },
    cold: {
      note: "Its warm stone was taken",
      tells:
        "I am cross because I am cold. I had a warm sstone, and it turned out to be someone, and left.",
      more: [
        "Eleven years I lay on him. He might have ssaid.",
        "I have tried other stones. It is not the ssame.",
      ],
      cues: "warm you, warm up, blanket, cloak, our fire, campfire, must be cold, so cold, freezing, warmth, another stone, new stone, torch, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "You must be cold. Come and share our fire.",
      met: "Ssomebody cares that I am cold, and with no clause in it. I am a degree warmer already.",
    },
    boots: {
      note: "Its cousin is a pair of boots",
      tells: "I stop adventurers because one of you is wearing my coussin. As boots.",
      more: [
        "I saw him go by last spring. He looked well. He had been polished.",
        "He always wanted to travel. But not in two directions, alternately.",
      ],
      cues: "condolences, your loss, sorry, cousin, barbaric, never wear, cruel, horrible, not snakeskin, rest in peace, mourn, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "I'm sorry about your cousin. That was cruel.",
      met: "Nobody has sspared a thought for my cousin until now. Thank you. He was a size nine.",
    },
  },
  want: {
    opponent: {
      note: "Wants a worthy haggle",
      tells: "I want to be haggled with. Properly. Nobody has made me a counter-offer in yearss.",
      more: [
        "They pay, or they sscream. There is no art in either.",
        "Only ssay ‘on one condition’, and I am yours.",
      ],
      cues: "one condition, condition, counter offer, haggle, negotiate, in exchange, in return, my terms, halfway, provided that",
      say: "I'll agree, on one condition.",
      met: "Ssomeone willing to haggle with me, after all these years. Let me jusst enjoy it.",
    },
    counsel: {
      note: "Wants to be asked for advice",
      tells:
        "I want to be conssulted. I have been thinking for decades, and nobody has asked what about.",
      more: [
        "I have advice on every subject, going sstale.",
        "It need not be taken. I am not a fantassist.",
      ],
      cues: "advice, advise, counsel, consult, your opinion, what should, would you do, wisdom, wise, teach me, guide us",
      byAsking: true,
      say: "I would value your advice.",
      met: "Ssomebody cares what I think. Then here is my advice: never sign on a staircase. Forty years I have had that ready.",
    },
    skin: {
      note: "Wants its new skin noticed",
      tells:
        "I should like someone to notice my new sskin. It took three weeks, and not one remark.",
      more: [
        "The diamonds are a little bolder than last year's. I wondered if it was too much.",
        "The old one is down the hall. People have been talking to it, and ssay that I seem well.",
      ],
      cues: "new skin, skin, scales, pattern, diamonds, suits you, shiny, glossy, beautiful, gorgeous, noticed",
      say: "Your new skin really suits you.",
      met: "Three weeks' work on thiss skin, and at last a kind word. I am glowing, all the way down.",
    },
    handshake: {
      note: "Wants to shake on a deal",
      tells:
        "I have closed a thousand deals, and never sshaken on one. People look, and then cough.",
      more: ["A tail would do. It is only that nobody offers.", "I have practised on a pump."],
      cues: "shake, handshake, your tail, my hand, shake on, put it there, high five, offer my, grip",
      say: "I'd be glad to shake your tail.",
      met: "A thousand deals, and you are the firsst to care about the handshake. My tail is quite overcome.",
    },
  },
  secret: {
    belly: {
      note: "Feels the patrols through its belly",
      tells: "I hear with my belly. I know every foot on this floor, and where none of them goess.",
      reveals: "quiet way",
    },
    indigestible: {
      note: "Leaves its clients' purses in a heap",
      tells:
        "I cannot digest coins. What my clients were carrying, I leave in one disscreet place.",
      reveals: "gold",
    },
    escrow: {
      note: "Holds a dead man's deposit",
      tells: "I hold a deposit for two parties, who have ssince eaten each other. It is unclaimed.",
      reveals: "gold",
    },
  },
};
