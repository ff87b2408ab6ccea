import type { FollowUps } from "../../../voice.ts";

export const selves: FollowUps = {
  "I am the notary. Every curse in this place is witnessed by me.": {
    asked: [
      [
        "notary, what is, what does",
        "One who watches a thing being ssworn, and says afterwards that it was. Having no eyelids, I miss nothing.",
      ],
      [
        "how many, curses, worst, best",
        "Some thirty a week, mostly boils. The finesst ran to the seventh generation, and the man was a monk.",
      ],
      [
        "sign, write, hands, how do",
        "I bite the corner. It is a mark that nobody has cared to forge twice.",
      ],
      "A curse without a witness is only rudeness. I attend, I sstare, and it becomes official.",
    ],
    told: ["It is quiet work. One meets people at their mosst sincere."],
  },
  "I do the sseal with my teeth. Several documents have died.": {
    asked: [
      [
        "die, document, how",
        "They are vellum, which was once calf, and the venom remembers. They go sstiff and curl up.",
      ],
      "Two neat holes through the wax, and it is ssealed. I cannot always keep it dry.",
    ],
    told: ["A dead document is sstill binding. It merely has to be read at a window."],
  },
  "Half the curses here would not stand up. I ssay nothing.": {
    asked: [
      "They are misspelt, undated, or aimed at the wrong brother. But the victims feel dreadful anyway, sso why interfere.",
    ],
    told: ["There is a man who has been a frog for ten years on an unssigned form."],
  },
  "I write the ssmall print. On potions, wishes, and the backs of magic rings.": {
    asked: [
      [
        "how, write, hands, pen",
        "With the tip of one fang, dipped in ink. It is the finesst nib in the trade.",
      ],
      [
        "say, example, rings, wishes, potions",
        "‘Wearer may not be removable from ring.’ On wishes I ssimply put ‘as worded’.",
      ],
      [
        "read, anyone",
        "Nobody, until afterwards. Then they read it again and again, which is all that an author assks.",
      ],
      "Magic goes wrong, and ssomebody must have mentioned it. I mention it, very small.",
    ],
    told: ["You have certainly owned some of my work. You took it for a sscratch."],
  },
  "‘May cause newts.’ That is one of mine.": {
    asked: [
      [
        "newt",
        "It does not say whether you get them or become them. That is the beauty of ‘causse’.",
      ],
      "It goes on nearly every potion. Three words, and not one ssuccessful claim.",
    ],
    told: ["I hear it quoted ssometimes, in a small wet voice."],
  },
  "My finest work is on a grain of rice. It voids the rice.": {
    asked: [
      [
        "void, mean, eat",
        "It is no longer rice, in law. One may eat it, but one has not been nourisshed.",
      ],
      "Four hundred words, in which the grain dissclaims being a grain. It took me a winter.",
    ],
    told: ["I live in terror of ssomeone making a pudding."],
  },
  "I mind the eggs. It is eleven months of nothing, and then a very bad afternoon.": {
    asked: [
      [
        "whose, yours, your eggs",
        "Other snakes'. Our mothers lay and leave, and ssomebody has to count.",
      ],
      [
        "afternoon, bad, hatch, happen",
        "They all hatch at once, venomous and with no ssense of proportion. I am the first thing that they see.",
      ],
      ["how many", "Thirty-one this year, of which thirty are promissing."],
      "I lie round them until they open. Then I am bitten by sseveral dozen bootlaces.",
    ],
    told: ["I say each year that it is the lasst. Then somebody rolls one towards me."],
  },
  "I read contracts to them. One cannot sstart too early.": {
    asked: [
      "Leases, mostly, as they have a ssoothing rhythm. Last year's clutch came out objecting.",
    ],
    told: ["One of them kicks at the word ‘hereinafter’. I have hopes of that one."],
  },
  "One of them is a doorknob. I have not had the heart.": {
    asked: [
      [
        "how long, hatch, when",
        "It has been with me for six clutches. I tell it that ssome of us are late developers.",
      ],
      "It is brass, with a hole for a sscrew. But it was in the nest, and it has never given any trouble.",
    ],
    told: ["It is the besst listener that I have had."],
  },
  "I am a tempter. I ssuggest things. It is slow work, without fruit.": {
    asked: [
      [
        "fruit, apple",
        "Nothing grows down here. I have tried it with a mushroom, and it has not the ssame shine.",
      ],
      [
        "suggest, tempt, what things",
        "Ssmall things. One more biscuit, a look in the drawer, leaving it until morning.",
      ],
      "I lie near people and wonder aloud whether they do not desserve a treat. Then I wait some years.",
    ],
    told: ["It is the family trade. You might find it ssoothing to tell me more about yourself."],
  },
  "I once talked a hermit into a second blanket. It took nine years.": {
    asked: [
      ["nine, long, how", "I said ‘chilly, is it not’ every evening. One must not crowd a ssoul."],
      "He had vowed to own only one. He has never been sso ashamed, or slept so well.",
    ],
    told: ["I had begun on a pillow when he died. It is the great unfinisshed work."],
  },
  "You could sit down, you know. There. I cannot sswitch it off.": {
    asked: [
      "It slips out. I see a person sstanding up, and I think how tired their poor legs must be.",
    ],
    told: ["Just for a moment, with the boots off. There, I am doing it again, I am sso sorry."],
  },
  "My Great-Aunt Ssibilance. She swallowed an ox in my youth, and we await her instructions.": {
    asked: [
      [
        "ox, swallow, how long, digest",
        "A whole one, with the yoke on. She cannot be sspoken to until it has gone down.",
      ],
      [
        "instructions, orders, what do you do",
        "There have been none yet. We do what we think she would have ssaid, and blame each other.",
      ],
      [
        "where, meet, big",
        "She is in the family vault, and along a good deal of the passsage. She is not receiving.",
      ],
      "She is the head of the family, and has been digesting ssince I was four feet long. We govern in her name.",
    ],
    told: ["She is the besst superior that I have known. She has never once changed her mind."],
  },
  "She opened one eye four years ago. We are still acting on it.": {
    asked: [
      "We took it to mean ‘economise’. A minority holds that it was wind, and they have been dissinherited.",
    ],
    told: ["It was the left eye. Much has been written about that."],
  },
  "The ox has reached the middle. There is to be a ssmall reception.": {
    asked: [
      "It is the halfway mark, and the family will gather at the bulge. There will be mice, and a sspeech.",
    ],
    told: ["We are all very proud. One can sstill make out the horns."],
  },
  "Hiss and Hiss. They are partnerss, and one snake.": {
    asked: [
      [
        "one snake, two heads, how, both",
        "One body, two heads, and both names on the door. It forks a little behind the earss, or where they would be.",
      ],
      ["which, senior, in charge, apart", "Hiss is the senior. Hiss disputes thiss."],
      "They are a two-headed snake, and the firm that employs me. Every insstruction comes with its opposite.",
    ],
    told: ["Partners' meetings are continuouss. Neither can leave the room."],
  },
  "The left head hires, and the right dismisses. I approach from the left.": {
    asked: [
      "I have been dismissed eleven times, by coming round a corner carelessly. I ssimply go round and am hired.",
    ],
    told: ["The difficulty is when they turn over in their ssleep."],
  },
  "They have been ssuing each other for years. They share a lawyer, and a stomach.": {
    asked: [
      [
        "why, what for, over",
        "A rat. One swallowed it, and the other was nourished without conssent.",
      ],
      "Each wants the other to vacate the body. The lawyer has grown very ssleek.",
    ],
    told: ["If either wins, the damages come out of the ssame tail."],
  },
  "I answer to a contract. I ssigned it young, and the other party has since died.": {
    asked: [
      [
        "say, terms, do",
        "That I shall attend this corridor until released in writing. By him, you ssee.",
      ],
      [
        "who, party, die",
        "An elderly wine merchant, of natural causes. It was the one trick that I had not foresseen.",
      ],
      [
        "leave, break, tear, why not",
        "I have never broken my word. I shall not begin merely because nobody would know or care.",
      ],
      "It binds me until he says otherwise, and he has sstopped saying things. So I report to the paper.",
    ],
    told: ["It is a fair masster. It says the same thing every day."],
  },
  "It is beautifully drafted. I cannot find the way out, and I am sso proud.": {
    asked: [
      "Each clause is guarded by two others. I try it every winter, and am thrown back with tears of joy, or would be, given ductss.",
    ],
    told: ["I thought that I had found a gap once. It was a trap, and sso prettily laid."],
  },
  "I wrote it myself, you see.": {
    asked: ["I was young, and showing off. It did not occur to me to ask which sside I was on."],
    told: ["I have only ever been outwitted by the besst."],
  },
  "A man with a flute believes that he employs me. I ssway, and he hands over the takings.": {
    asked: [
      [
        "takings, money, how much",
        "A few coppers a day. He puts them under my coils for ssafety, and I have never said whose.",
      ],
      [
        "who, man, flute, where",
        "An old busker with one tune. He tells people that he has masstered me, and I look mastered.",
      ],
      "He plays, I lean about, and the money ends up under me. We each think the other well trained, and one is correct.",
    ],
    told: ["It would break his heart to know. I let him wear the hat."],
  },
  "I am deaf to the flute. I sway because he does, and I worry that he will fall.": {
    asked: [
      "I have no ears to speak of. I ssee an old man tilting, and I keep myself where he would land.",
    ],
    told: ["I am told that I am missing nothing. He is ssaid to be dreadful."],
  },
  "He is getting old. I have been putting a little by for him.": {
    asked: [
      "It is his own takings, mostly. When his wind goes, he will find that he had a penssion all along.",
    ],
    told: ["It is not affection. It is prudent management of an old fool whom I should misss."],
  },
  "I bite because I am interrupted. I have been trying to finish one ssentence for six years.": {
    asked: [
      [
        "sentence, what is it, finish, say it",
        "It begins, ‘On the other hand’. Now I wait for ssomebody to point something out.",
      ],
      [
        "who, interrupt",
        "Everyone. I pause for breath, which takes a while at my length, and they sstep into it.",
      ],
      ["bite, bitten", "Only those who come in before the comma. It is a ssort of punctuation."],
      "I speak slowly, and people cannot bear a gap. Six years, and I have not reached the fifth word in ssafety.",
    ],
    told: ["There, you waited until the full sstop. It can be done."],
  },
  "It begins, ‘On the other hand’. People object that I have none, and we are off again.": {
    asked: [
      "It is a figure of speech, but nobody can ressist. They look me up and down first, which takes time too.",
    ],
    told: ["I tried ‘converssely’ once. Somebody said ‘bless you’."],
  },
  "I no longer recall the end. But I should like the chance.": {
    asked: [
      "It has worn away from waiting. I believe that it would come back if I had a clear run at it.",
    ],
    told: ["I remember that it was crusshing."],
  },
  "Six years of being interrupted, and at lasst somebody listens. The end of the sentence was ‘or not’. Oh, the relief.":
    {
      asked: [
        "It was a balanced argument, and that was the other sside of it. It seemed longer when I began.",
      ],
      told: ["I feel quite hollow. I may sstart another, in a year or so."],
    },
  "I am hostile because it is expected. ‘Ssnake,’ they say, of any cheat. I have never broken my word.":
    {
      asked: [
        [
          "never, really, ever lie, broken",
          "Not once. People have been ruined by my word, but it was all there when they checked the piecess.",
        ],
        [
          "who, says, they",
          "Everyone. A man waters the milk, and it is my sspecies that gets mentioned.",
        ],
        "I am taken for a cheat before I have opened my mouth. After a time one thinks that one may as well hisss.",
      ],
      told: ["The weasels get ssome of it too. We have talked of a joint action."],
    },
  "I have bent it into some remarkable shapes. But never broken.": {
    asked: ["I once promised not to lay a finger on a man. I was sscrupulous."],
    told: ["It is very ssupple, my word. I oil it."],
  },
  "One relative, one piece of fruit, and we never hear the end of it.": {
    asked: [
      [
        "fruit, relative, who, happened",
        "He recommended an apple to a young couple. Everything that he ssaid about it was accurate.",
      ],
      "It was long ago, in a garden, and he was only making converssation. We have all been on our stomachs since.",
    ],
    told: ["Nobody asks who planted it there, with no fence and a big ssign."],
  },
  "Always taken for a liar, and you give me a fair hearing. I feel quite warm, and I cannot do that myself.":
    {
      asked: ["You heard me out before deciding. It is sso unusual that I have no form for it."],
      told: ["Do not sspeak for a moment. I am basking."],
    },
  "I am cross because I am cold. I had a warm sstone, and it turned out to be someone, and left.": {
    asked: [
      [
        "who, someone, what was, turned out",
        "One of the rock people, having a nap. I had thought that the faint rumble was plumbing, or blisss.",
      ],
      [
        "where, go, left, why did",
        "He did not say. He got up one morning with me sstill on him, and I slid off at the door.",
      ],
      [
        "warm, help, fire, blanket",
        "A little sympathy does more than you would think. Sso does standing nearer.",
      ],
      "I make no heat, so I depended on that stone entirely. Then it sstretched, and walked away.",
    ],
    told: ["I had worn a groove. One does not get over a groove in a hurry, you ssee."],
  },
  "Eleven years I lay on him. He might have ssaid.": {
    asked: [
      "I believe that he was working up to it. They are sslow speakers, and it may have been ‘excuse me’.",
    ],
    told: ["I told that sstone things. I shed on him."],
  },
  "I have tried other stones. It is not the ssame.": {
    asked: [
      "They are cold, or lumpy, and I have to ask each one whether it is anybody. It sspoils the mood.",
    ],
    told: ["There was a brick, for a while. We both knew that it could not lasst."],
  },
  "Ssomebody cares that I am cold, and with no clause in it. I am a degree warmer already.": {
    asked: ["Concern sseems to work like a weak sun. I had not read that anywhere."],
    told: ["It has reached the fourth foot. Do keep it up, the tail has heard nothing yet."],
  },
  "I stop adventurers because one of you is wearing my coussin. As boots.": {
    asked: [
      [
        "me, us, mine, which, who",
        "I have checked your feet, and it is nobody pressent. It was a tall man who squeaked.",
      ],
      [
        "cousin, name, close, like",
        "We were in the same nest for a summer. He had lovely markings, which was the whole trouble, of coursse.",
      ],
      [
        "sure, how do you know, recognise",
        "He had a little zigzag behind the neck. It is on the left heel now, and unmisstakable.",
      ],
      "Somebody made him into footwear, and walks him past me. Sso I stop everyone, and look down.",
    ],
    told: ["One expects to lose relatives. One does not expect them to be ressoled."],
  },
  "I saw him go by last spring. He looked well. He had been polished.": {
    asked: [
      "He came down this corridor on a tall man, one half after the other. I did not know which to greet firsst.",
    ],
    told: ["He never took such care of himself when he was alive. I nearly ssaid so."],
  },
  "He always wanted to travel. But not in two directions, alternately.": {
    asked: ["Left, and then right, you ssee. He keeps overtaking himself."],
    told: ["He has seen the coast, I am told. He was sstood in it."],
  },
  "Nobody has sspared a thought for my cousin until now. Thank you. He was a size nine.": {
    asked: [
      "He came out at a nine, with a little over for a watch sstrap. We had always thought him bigger.",
    ],
    told: ["He would have liked you. He was fond of anyone in ssandals."],
  },
  "I want to be haggled with. Properly. Nobody has made me a counter-offer in yearss.": {
    asked: [
      [
        "how, haggle, what do i, counter",
        "I name something outrageous, you look wounded, and we creep towards each other. It can lasst for days.",
      ],
      [
        "last, when, who",
        "A fishwife, twelve years ago. She walked away twice, and I sstill think of her back.",
      ],
      "I ask too much on purpose, and people ssimply accept it or faint. It is like serving to an empty court.",
    ],
    told: ["You might begin by sucking your teeth. I do love that ssound."],
  },
  "They pay, or they sscream. There is no art in either.": {
    asked: [
      "Both end the conversation, just as it was getting ssomewhere. One man did both at once.",
    ],
    told: ["I would take a scream, if it had a figure in it."],
  },
  "Only ssay ‘on one condition’, and I am yours.": {
    asked: [
      "The condition itself hardly matters. It is the little pausse after it that undoes me.",
    ],
    told: ["I should not have told you that. It weakens my position delicioussly."],
  },
  "Ssomeone willing to haggle with me, after all these years. Let me jusst enjoy it.": {
    asked: [
      "You came back at me with terms of your own. I had begun to think that the art had died with the fisshwives.",
    ],
    told: ["Hush. I am going over your offer again, for the pleassure of it."],
  },
  "I want to be conssulted. I have been thinking for decades, and nobody has asked what about.": {
    asked: [
      [
        "what about, thinking, about what",
        "Ownership, chiefly, and holes, and where people go wrong. Oh, you assked. Give me a moment.",
      ],
      [
        "advice, advise, should",
        "In general, wait. In particular, wait and get it in writing, with a witnesss.",
      ],
      "I have lain here working things out, and all that anyone asks is whether I am poisonouss.",
    ],
    told: ["I have even arranged myself to look conssultable. This is the coil for it."],
  },
  "I have advice on every subject, going sstale.": {
    asked: [
      "Marriage, drains, the ssuccession. Some of it concerns kingdoms that have since closed.",
    ],
    told: ["I turn it over now and then, sso that it does not go flat on one side."],
  },
  "It need not be taken. I am not a fantassist.": {
    asked: [
      "Nobody takes advice. I ask only for a thoughtful nod, before you go and do the other thing regardlesss.",
    ],
    told: ["Being ignored afterwards is half the pleasure. One gets to have ssaid so."],
  },
  "Ssomebody cares what I think. Then here is my advice: never sign on a staircase. Forty years I have had that ready.":
    {
      asked: [
        "One party is always higher up, and the pen wanders. Also ssomebody is generally trying to get by with a tray.",
      ],
      told: ["It came out jusst as I had rehearsed it."],
    },
  "I should like someone to notice my new sskin. It took three weeks, and not one remark.": {
    asked: [
      [
        "new, different, changed, see",
        "The diamonds are bolder, and there is more gloss along the sside. Move the torch slowly.",
      ],
      [
        "three weeks, how, long, hurt",
        "A fortnight of itching and a week of crawling out through my own mouth. One does hope for a ‘gossh’.",
      ],
      "It is entirely new, from lip to tip. I have been lying under the torch on purposse.",
    ],
    told: [
      [
        "nice, lovely, beautiful, suits, great, gorgeous",
        "Oh, thiss old thing. Do go on, and do not skip the middle.",
      ],
      "I shall just turn a little, sso that it catches the light. Take your time.",
    ],
  },
  "The diamonds are a little bolder than last year's. I wondered if it was too much.": {
    asked: [
      "One does not choose them, exactly, but one thinks bold thoughts and hopes. I was in a daring mood all sspring.",
    ],
    told: ["I may go back to something quieter next year. A disscreet lozenge."],
  },
  "The old one is down the hall. People have been talking to it, and ssay that I seem well.": {
    asked: [
      "It kept my shape and my expression, and it never interrupts. It is thought to have mellowed me, I undersstand.",
    ],
    told: ["Somebody has asked it to ssupper. I was not included."],
  },
  "Three weeks' work on thiss skin, and at last a kind word. I am glowing, all the way down.": {
    asked: [
      "Somebody looked, and ssaid so. That is all that a skin is for, apart from holding one in.",
    ],
    told: ["I shall be very ssorry to climb out of this one now."],
  },
  "I have closed a thousand deals, and never sshaken on one. People look, and then cough.": {
    asked: [
      [
        "how, shake, tail, hands",
        "You would take the last six inches of tail, and go up and down. I have thought it through clossely.",
      ],
      [
        "cough, why",
        "They put out a hand, see the difficulty, and pretend that they were going to ssmooth their hair.",
      ],
      "A deal is not quite finished without it, and I have no hand. A thousand bargains, all left sslightly ajar.",
    ],
    told: ["It is a small thing. I only think of it at the end of every ssingle transaction."],
  },
  "A tail would do. It is only that nobody offers.": {
    asked: ["The tip is dry, firm and quite clean. I leave it lying near people, cassually."],
    told: ["It is just there, by your foot. I mention it for no reasson."],
  },
  "I have practised on a pump.": {
    asked: [
      "The handle is about the right height. I am told that I have a good grip, and the trough has never been sso full.",
    ],
    told: ["It is not the same. A pump does not look one in the eye and regret the termss."],
  },
  "A thousand deals, and you are the firsst to care about the handshake. My tail is quite overcome.":
    {
      asked: ["The news has just reached it, and it does not know where to put itsself."],
      told: ["It will be insufferable now. It has never been assked for before."],
    },
};
