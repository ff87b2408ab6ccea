import type { FollowUps } from "../../../voice.ts";

export const meeting: FollowUps = {
  "Sso. Visitorss.": {
    asked: [
      "I mean you. Anyone who arrives on legs is a visitor, until ssome other status is agreed.",
    ],
    told: ["I get few callers. I like to ssay the word while I have the chance."],
  },
  "Do not hurry. I dislike a hurried meal.": {
    asked: [
      [
        "eat us, eat me, the meal, are we",
        "That is not yet ssettled. People who talk well are very seldom dinner.",
      ],
      ["why, hurried, hurry", "It goes on running, inside. One is kept awake for dayss."],
      "I mean that I like to know a thing before I sswallow it. Often I grow fond, and go hungry.",
    ],
    told: ["It is only a remark about digestion. Any ressemblance to yourselves is provisional."],
  },
  "I have been expecting you ssince Tuesday.": {
    asked: [
      [
        "how, know",
        "Through the floor. I lie with my jaw on it, and your feet are dreadful gosssips.",
      ],
      [
        "which tuesday, what tuesday",
        "I leave that open. It is how I am never wrong about a Tuessday.",
      ],
      "I felt your boots overhead, and they were pointed thiss way. The rest was lying still.",
    ],
    told: ["I have not minded the wait. I have had a mosst agreeable time being right."],
  },
  "You are warm. How interessting.": {
    asked: [
      ["how, tell, see, feel", "I see heat. You came round that corner like a tray of bunss."],
      "I make no heat of my own, sso I take an interest in those who have it to spare.",
    ],
    told: ["It is coming off the top of your head as we sspeak. Such waste."],
  },
  "Everything here has a price. Even the way out.": {
    asked: [
      [
        "how much, what price, cost",
        "That is arrived at by talking. I favour patience and a good offer over mere coinss.",
      ],
      [
        "way out, exit, leave",
        "People want it sso badly, you see. It would be negligent not to charge.",
      ],
      "Nothing down here is given, only exchanged. I find it resstful to know where one lies.",
    ],
    told: ["Grumbling is free, for the pressent. I have been meaning to look into that."],
  },
  "I tasted you on the air three corridors ago.": {
    asked: [
      [
        "taste like, taste of, what do",
        "Iron and candle, chiefly. There is an afternote of ssock.",
      ],
      [
        "how, tongue",
        "I put out my tongue, and bring ssome of the corridor back in. You were all over it.",
      ],
      "You leave a little of yourselves on every draught. I merely read what is possted.",
    ],
    told: ["I cannot help it. It is thiss or keep my mouth shut, and I am in the law."],
  },
  "Ssit. Or whatever it is that you do.": {
    asked: ["I have never grasped ssitting. You fold in two places and seem to feel better."],
    told: ["Arrange yourself as you pleasse. I have been lying down since I hatched."],
  },
  "I was in the middle of a very long thought.": {
    asked: [
      [
        "about, what thought, thinking",
        "Whether one can own a hole. If one can, I am exceedingly well off for holess.",
      ],
      ["how long, when", "Ssince the autumn. I was hoping to have a first draft by the thaw."],
      "It concerns the ownership of holes. It sstarts at my head, and had got about as far as the goat.",
    ],
    told: ["It has gone now. I shall have to go back to the autumn and sstart again."],
  },
  "Let us ssee what you have, and what you lack.": {
    asked: [
      ["lack, missing", "Sscales, patience and legal advice. I can supply one of them."],
      "Every bargain lives in the gap between the two. I am meassuring your gap.",
    ],
    told: ["It is only an inventory. I take one of everybody, and mosst come out short."],
  },
  "Pleasse look where you tread. Most of it is me.": {
    asked: [
      [
        "where, which, stand, step",
        "Stand on whatever is flat and grey. If it has a pattern, it has feelingss.",
      ],
      "It is a short corridor and I am a long ssnake. I have had to go up and down it several times.",
    ],
    told: [
      "I have been trodden on by experts. There is a heel mark at eleven feet that I sshow to guests.",
    ],
  },
  "I am more afraid of you than you are of me. It is well documented.": {
    asked: [
      [
        "documented, who says, where, written",
        "In every besstiary. I wrote in to confirm it, anonymously.",
      ],
      [
        "why, afraid, scared",
        "You have boots, and I am entirely at boot height. Conssider it from down here.",
      ],
      "You are tall, loud and carry edges. I am a ssoft tube with opinions.",
    ],
    told: ["I am being quite brave at the moment. It looks exactly like lying sstill."],
  },
  "Guestss! And I have only just eaten, so we can talk!": {
    asked: [
      [
        "what, who, eat, ate",
        "A goat. She is going down nicely, and takes no part in the converssation.",
      ],
      "When I am full, people sstop looking like portions. It does wonders for my small talk.",
    ],
    told: ["You have come at the besst time of the month. I could not manage so much as a thumb!"],
  },
  "I am smiling. It goes a long way back.": {
    asked: [
      [
        "how far, far back",
        "Well past where you would keep your earss. It unhooks, for special occasions.",
      ],
      "I am pleased to have company, and I have a great deal of jaw to be pleassed with.",
    ],
    told: ["It is meant warmly. I have tried a ssmaller one, and people thought I was aiming."],
  },
  "My ancestors were worshipped. You may begin when ready.": {
    asked: [
      [
        "how, begin, what do",
        "Lie on your front and say ssomething about my scales. Milk is usual, but I waive it.",
      ],
      [
        "who, by whom, why",
        "By a whole river valley. We lay about ssaying nothing, and they drew conclusions.",
      ],
      "We had a temple, priests and warm milk. I keep the family business open, in case of cusstom.",
    ],
    told: ["Take your time. We have been between worshipperss for eight hundred years."],
  },
  "Nineteen feet, and not one of them a foot.": {
    asked: [
      [
        "measure, really, how long",
        "Nineteen exactly. A tailor did it, at arm's length, with his eyes sshut.",
      ],
      "I am nineteen feet long, and have no feet. It is my one joke about the ssubject, and I get it in first.",
    ],
    told: ["I have been polishing that remark ssince I was eleven feet."],
  },
  "Trusst me. I only say it to see your faces.": {
    asked: [
      ["can i, should, can we, trust you", "To the letter, yess. I advise reading the letter."],
      ["face, look like", "You did the one with the eyebrows. It is among my favouritess."],
      "Nobody can hear a snake ssay it and keep a straight face. I have so few amusements.",
    ],
    told: [
      "The odd thing is that I am perfectly reliable. It sspoils nothing, as nobody believes it.",
    ],
  },
  "By entering this corridor you have agreed to certain things.": {
    asked: [
      [
        "what things, which, agreed to, what did",
        "To be sspoken to at length, chiefly. There is a minor provision about ankles.",
      ],
      [
        "where, notice, sign, written",
        "There is a notice, prominently dissplayed. I am lying on it.",
      ],
      "Walking in counts as ssigning. It is all set out on the notice underneath me.",
    ],
    told: ["Objections had to be lodged before entering. The form is kept insside."],
  },
  "I am shedding. Do not sspeak to me.": {
    asked: [
      [
        "hurt, itch, feel, painful",
        "It itches, for nineteen feet, and I have nothing to sscratch with.",
      ],
      ["help, can i", "You may not. One tug, and I am in two piecess for a year."],
      "My outside is coming off, and it has sstuck at the eyes. Nobody is gracious at such a time.",
    ],
    told: ["You are sspeaking to me. I can tell, even through the old face."],
  },
  "Cold floor, cold blood, and now you.": {
    asked: [
      "The floor takes my heat, my blood makes none, and then there are callers. I am lissting my troubles in order.",
    ],
    told: ["You are at leasst the warmest item on the list."],
  },
  "I found a tail just now, and followed it for hourss.": {
    asked: [
      [
        "whose, yours, your own",
        "Mine, as it proved. I found out when I introduced myself, with a ssmall bite.",
      ],
      [
        "catch, where, lead",
        "It led round a pillar, and kept exactly my pace. I thought that we had sso much in common.",
      ],
      "It went round a pillar and I went after it. At my length one can be a sstranger to oneself.",
    ],
    told: ["It was very well marked, and it sseemed to know where it was going."],
  },
  "Hush. I am remembering a warm afternoon.": {
    asked: [
      [
        "when, what happened, afternoon",
        "Forty years ago, on a flat sstone. Nothing happened, and then there was a bee.",
      ],
      "I keep one good afternoon by me, and get it out when the floor is cold. It is sstill faintly warm.",
    ],
    told: ["There, a cloud has come over it. I shall have to go back to lunchtime."],
  },
  "Greetingss. There, that is the free part.": {
    asked: [
      [
        "rest, cost, how much, pay",
        "The rest is by arrangement. I take promises, favours and close attention, and sseldom cash.",
      ],
      "The greeting is a ssample. One gives a little away, like a cheesemonger.",
    ],
    told: ["Enjoy it. I have been told that it is excellent value for nothing, and it sstung."],
  },
  "Good evening. It is always evening, if one is patient.": {
    asked: [
      "Wait long enough and evening comes round. Down here it came once, and had the ssense to stay.",
    ],
    told: ["I have not been wrong about it for more than twelve hours at a sstretch."],
  },
  "Hello. What a short word. I shall make it last.": {
    asked: [
      "I keep a word in my mouth until the flavour goes. That one has no esses, sso it is hard to grip.",
    ],
    told: ["I am sstill on the second syllable. Do go on without me."],
  },
  "You open with courtesy. A classsic opening.": {
    asked: [
      "Every talk is a game, and courtesy is the pawn in front of the king. I reply with a pausse.",
    ],
    told: [
      "It is ssound play. The other popular opening is a scream, and it leaves one nowhere to go.",
    ],
  },
  "Well met. How well, we shall ssee.": {
    asked: [
      "A meeting cannot be valued until it is over. I have had sseveral begin well and end as lunch.",
    ],
    told: ["I have pencilled you in as ‘fair’. There is room to risse."],
  },
  "And to you, warm thing.": {
    asked: ["I ssort the world into warm things and furniture. You are in the better half."],
    told: ["It is an endearment. I do not ssay it to lizards."],
  },
  "Oh. Hello. I was hoping to be taken for a rope.": {
    asked: [
      ["why, rope", "Nobody is rude to rope, or hits it with a sspade. It has a lovely life."],
      ["work, ever", "Once, too well. I was used to lower a dwarf down a sshaft."],
      "It is what I do when I am nervouss. I lie in a neat coil and think about hemp.",
    ],
    told: ["It was the tongue that gave me away. It alwayss is."],
  },
  "Hello, hello! What a nice warm lot you are.": {
    asked: [
      "You come in like a row of little sstoves. The corridor has gone up two degrees already!",
    ],
    told: ["Do sstand about. Breathe on things!"],
  },
  "You may address the front end.": {
    asked: [
      [
        "which, where, front",
        "The end with the tongue. If you have been talking for ssome time without correction, it is the other one.",
      ],
      "People have made whole sspeeches to my tail. It has no authority to reply.",
    ],
    told: ["Yess, that is the one. You have a gift for protocol."],
  },
  "Hello. You need not read the resst.": {
    asked: [
      [
        "rest, read, say",
        "Only that the greeting implies no friendship, warranty or ssafe conduct. The usual.",
      ],
      "My hello comes with eleven pages of conditions. Mosst people just say it back.",
    ],
    told: ["Too late, you have acknowledged it. That is clausse two."],
  },
  "Hss. That is all the hello there is.": {
    asked: [
      "I am cold, I itch, and it is a long way up from the lungs. One hiss is the day's allowance.",
    ],
    told: ["It was a perfectly good hiss. Otherss have had less."],
  },
  "Hello. You are all orange and red, to me. Like little ssunsets.": {
    asked: [
      [
        "see, how, why, orange, red",
        "I see heat, through two little pits in my face. Your ears are esspecially fine.",
      ],
      "Warm things glow, to me. You are gold in the middle, and go off to purple at the fingerss.",
    ],
    told: ["You have just gone a shade redder. It ssuits you."],
  },
  "Ah. The ones who honour a clausse. You are spoken of, in the nests.": {
    asked: [
      "You kept your word to one of us, and it has been hisssed from nest to nest. The hatchlings think that you are made up.",
    ],
    told: ["It is a fine reputation. I should not take it out in the wet."],
  },
  "My kin say that your word holds. I have come to ssee it for myself.": {
    asked: [
      "Snakes pass these things along. A kept promise is sso rare that we travel to look at it.",
    ],
    told: ["I had expected you to be taller, or at leasst longer."],
  },
  "I know of you. Your word has been tried, and found to come off.": {
    asked: [
      "You promised one of my kind ssomething, and then did otherwise. It reached me before you did.",
    ],
    told: ["A word can be sstuck back on. But one always sees the join."],
  },
  "The oath-breakerss. We have a file.": {
    asked: [
      [
        "file, what is in, see it",
        "What you swore, and what you did, in two columnss. They do not match.",
      ],
      "An oath was given to a ssnake, and not kept. We all have it by heart.",
    ],
    told: ["That will go in the file as well, under ‘Excusses and Other Noises’."],
  },
  "I said that there would be a next time. I am sso seldom wrong.": {
    asked: [
      "I told you that we should meet again, and then I lay where you had to pass. Prophecy is mosstly positioning.",
    ],
    told: ["I shall be quietly ssmug for a moment. It takes a while to reach the tail."],
  },
  "You again. I have been ssavouring our last talk. I am about halfway.": {
    asked: [
      "I digest a conversation as I do a goat. I have just reached a rather good thing that you ssaid.",
    ],
    told: ["Do not tell me how it endss."],
  },
  "You gave me metal once. I am ssure that you have thought of something better since.": {
    asked: ["You paid me in coin, which I cannot eat, wear or pick up. I had hoped for termss."],
    told: ["I bear no grudge. It was your firsst attempt."],
  },
  "Ah, the ones who pay. Our account is closed, sso let us open another.": {
    asked: ["You paid what was asked, sso nothing is owed either way. I find that lonely."],
    told: ["A closed account is ssuch a sad, tidy thing."],
  },
  "I said that it was merely a pause. Thiss is the end of it.": {
    asked: ["We fought, and I adjourned. I have been lying here ever ssince, keeping my place."],
    told: ["I have had leisure to go over the bruisses. They are itemised."],
  },
  "I had to shed early because of you. It was not a good sskin.": {
    asked: [
      "You put holes in the lasst one. I had to come out before I was ready, all pale and unpatterned.",
    ],
    told: ["It had months of wear left. I had only jusst got the neck comfortable."],
  },
  "You owe me. I have been letting the interesst ripen.": {
    asked: [
      [
        "how much, owe, interest",
        "What was promised, plus the waiting. The waiting is now the larger ssum.",
      ],
      "You undertook to pay, and walked on insstead. I have thought of you daily, at compound rates.",
    ],
    told: ["Do keep talking. It accrues by the ssyllable."],
  },
  "A promise was made. I have kept it warm, ssince you did not.": {
    asked: [
      "You gave me your word and never came back for it. I have been ssitting on it like an egg.",
    ],
    told: ["It is about ready to hatch. I should sstand back."],
  },
  "{name}. Take your time over it.": {
    asked: [
      "It is a name to be let out sslowly, like a long breath. Said quickly, it is only a puncture.",
    ],
    told: ["I have had it all my life, and have sstill not hurried it once."],
  },
  "I am {name}. The firsst one is free.": {
    asked: ["The first time that I tell you my name is a gift. Forget it, and we discuss termss."],
    told: ["I should write it on your ssleeve, since you have the luck to own one."],
  },
  "{name}. It is longer in the original, and takes an afternoon.": {
    asked: [
      [
        "original, full, say it, longer",
        "It is one hiss, with ssubtle changes of pressure. We should lose the light.",
      ],
      "In Snake it includes my ancestors and a short dissclaimer. I give mammals the stub.",
    ],
    told: ["My own kin sseldom finish it. They get to the middle and ask after the eggs."],
  },
  "Ah, {floor}. The back of me is still on the stairs.": {
    asked: [
      "I take stairs one at a time, and sso does each foot of me. The tail will be along shortly.",
    ],
    told: ["Do not shut any doorss for a minute or two."],
  },
  "I hold a lease on part of {floor}. I shall not ssay which.": {
    asked: [
      [
        "which, where, part",
        "It is a length of pipe, and that is all that I shall ssay. People would want to look down it.",
      ],
      "I had it from a goblin, for a button. One likes to have ssomething in property.",
    ],
    told: ["Do wipe your feet, in a general way. It might be any of thiss."],
  },
  "The air in {floor} tastes of old mistakes.": {
    asked: ["Every bad decision leaves a tang. Mosst of these are ‘it is probably not trapped’."],
    told: ["There is a fresh one on top. I believe that it is uss."],
  },
  "Sso this is {floor}. Cold underbelly. You would not know.": {
    asked: [
      "I go everywhere on my sstomach, so I know a floor intimately. This one has never been loved.",
    ],
    told: ["You have soles. I have only fortitude, and it is wearing thin in placess."],
  },
  "Let us take {floor} sslowly, for once.": {
    asked: [
      "Everything nasty down here is built for people in a hurry. Also I have a sstitch, eleven feet long.",
    ],
    told: ["Nobody ever ssauntered into a pit."],
  },
  "I left a sskin in {floor}, years ago. If you see it, do not wave.": {
    asked: [
      ["wave, why not", "It will not wave back, and you will feel ssnubbed. It gets that from me."],
      "I shed in a doorway, when I was young and rushed. It has been taken for a guard ever ssince.",
    ],
    told: ["It has my old figure. I would rather not be sseen beside it."],
  },
  "At lasst. Stopping. You do have good ideas.": {
    asked: [
      "You take one step and then, for ssome reason, another. I have been hoping all day that it would wear off.",
    ],
    told: ["I shall be fully sstopped in about a minute. The news is still going down."],
  },
  "I shall lie round the fire. All the way round.": {
    asked: [
      [
        "burn, hot, safe",
        "I keep a scale's breadth from the embers, and turn hourly. It is ssimple cookery.",
      ],
      "That way all of me gets ssome. Otherwise one end is lively and the other thinks that it is winter.",
    ],
    told: ["You may sstep over me to reach the kettle. Announce it first."],
  },
  "Ssleep. I shall watch. I have no eyelids, so it is no trouble.": {
    asked: [
      [
        "eyelid, blink, dry",
        "None at all. There is a clear sscale over each eye, like a shop window.",
      ],
      ["sleep, tired", "I do sleep, but it looks the ssame. Intruders are equally put off."],
      "My eyes do not shut, sso they may as well be pointed at the door.",
    ],
    told: ["If you wake and find me sstaring at you, it is only the service."],
  },
  "I accept. You will learn the termss as we go.": {
    asked: [
      "The terms are mild, and I shall mention each one as you break it. It ssaves a long reading.",
    ],
    told: ["You are doing very well. You have only breached two sso far."],
  },
  "Very well. I am curious how you end.": {
    asked: ["I have seen sso many adventurers begin. I should like to stay for a last page."],
    told: ["I hope that it is a long way off. I do prefer a sslow book."],
  },
  "I shall come. Do not walk sso fast.": {
    asked: ["I travel in curves, sso I go three miles to your one. Nobody allows for that."],
    told: ["If you lose me, sstand still. Some part of me will be near."],
  },
  "Agreed. I have had the better of it, naturally.": {
    asked: ["I get warmth, conversation and ssomeone to open doors. You get a snake."],
    told: ["Do not feel badly. Everyone that I deal with comes ssecond."],
  },
  "Mm. I shall think about that for the next three floorss.": {
    asked: ["It is the ssoonest that I can fit it in. Your last remark is still going down."],
  },
  "I find that I am not charging you for this. How troubling.": {
    asked: [
      "My conversation is ordinarily billed by the hour. I fear that I may be enjoying myself, at a losss.",
    ],
    told: ["Do not let it get about. I have a reputation for avarice to ssupport."],
  },
  "Go on. You are warm, and I am comfortable.": {
    asked: ["You give off heat when you talk. The ssubject hardly matters."],
  },
  "You ssay the oddest things. I am keeping a list.": {
    asked: [
      "It is a list of things that no ssnake would have thought of. You are on the third scroll.",
    ],
    told: ["There. That has gone on it alsso."],
  },
};
