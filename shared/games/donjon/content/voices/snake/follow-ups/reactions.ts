import type { FollowUps } from "../../../voice.ts";

export const reactions: FollowUps = {
  "Thanks. I shall enter them as part payment.": {
    asked: [
      "There is always a balance outsstanding. Thanks bring it down by a very pretty fraction.",
    ],
  },
  "Gratitude. It is a ssort of debt, you know. I am delighted.": {
    asked: [
      "Whoever feels grateful feels that he owes. And I did not even have to draft it, you ssee.",
    ],
  },
  "An apology. Very well. The matter is shed.": {
    asked: [
      "I have climbed out of the grudge and left it behind me. It keeps its sshape, but nobody is in it.",
    ],
  },
  "Accepted, without prejudice.": {
    asked: ["It means that I forgive you, while resserving the right not to have."],
  },
  "No injury was done. But I shall keep the apology on account.": {
    asked: ["You are one apology in credit. You may sstep on me once, at a time of your choosing."],
  },
  "Never apologise before you are charged. A little free advice.": {
    asked: ["It tells the other side what to look for. I had ssuspected nothing until you spoke."],
  },
  "Yess. Heat is a mammal's vice. I uncoil.": {
    asked: ["Temper needs fuel, and I eat monthly. I cannot afford to sstay angry."],
  },
  "Ssoftly said. I shall put the fangs away, one at a time.": {
    asked: [
      "They fold, like a pocket knife. Both at once and I bite my own tongue, in two placess.",
    ],
  },
  "That is kindly meant. I do not quite know where to put it.": {
    asked: [
      "I have a place for debts and a place for grudges. Kindness will have to go on the sstairs for now.",
    ],
  },
  "Humour. I am told that it is like a hiccup of the mind.": {
    asked: [
      "I have it ssecond hand, from a jester. I cannot hiccup either; it would take all day.",
    ],
  },
  "I shall laugh when I have been through it for loopholess.": {
    asked: [
      "One should never laugh until one knows who is liable. I shall be in touch by Thurssday.",
    ],
  },
  "I am one long muscle. It is not an achievement.": {
    asked: ["I was issued with it. It is like congratulating a ssausage."],
  },
  "Tell it to a goblin. It will keep him warm all week.": {
    asked: ["Goblins live on being called mighty. I require ssomething with clauses."],
  },
  "Gold. Cold, and it does not even wriggle.": {
    asked: [
      "I cannot swallow it, or carry it, or lie on it without wincing. An arrangement I can ssavour.",
    ],
  },
  "Anyone can offer money. Offer me an arrangement.": {
    asked: [
      "Something for something, with a condition attached. Try beginning with ‘ssuppose that we’.",
    ],
  },
  "A share. I prefer to sswallow things whole.": {
    asked: [
      "I have no way of cutting anything up. With me it is all or nothing, as the goat would tesstify.",
    ],
  },
  "Fairness is for bandits. I like termss.": {
    asked: [
      "Halves require no sskill. Good terms leave both sides sure that they have robbed the other.",
    ],
  },
  "You would do well on a warm rock.": {
    asked: [
      "It is the highest thing that I can ssay of anyone. You would lie there, and not spoil it.",
    ],
  },
  "No one has let me finish a pause before.": {
    asked: [
      "People think that I have finished, and rush in. The besst part of a pause is near the end.",
    ],
  },
  "Thank you. I tie myself in knotss when I am rushed.": {
    asked: ["Real ones. I was once hurried at a funeral, and sspent a week as a clove hitch."],
  },
  "You wait upon me. That is the correct prepossition.": {
    asked: [
      "One waits for a cart, but upon a personage. It is a ssmall word, and I am very fond of it.",
    ],
  },
  "Yess, wait. Just there. A little to the left.": {
    asked: ["No reason. That flagstone is merely where I can ssee you best, and reach you."],
    told: ["A little more. There, that is perfectly harmlesss."],
  },
  "Yess. Time is only a very long snake.": {
    asked: ["It goes on and on, sswallows everything, and one never sees both ends at once."],
  },
  "Thiss for that. The oldest poem.": {
    asked: [
      "It has balance, it has longing, and ssomebody ends up with a goat. What more can verse do.",
    ],
  },
  "Interessting. I almost cannot see how to cheat you.": {
    asked: [
      "I said almost. There is a ssmall gap near the end, but it would be a shame to use it.",
    ],
  },
  "Mm. Add a mouse, and we are close.": {
    asked: ["A mouse is cusstomary. It rounds off a bargain, as a mint does a dinner."],
  },
  "A haggle! And it is not even my hatchday!": {
    asked: ["That is in the ssecond week of spring. I generally have to haggle with myself!"],
  },
  "Oh, yess. Sign anywhere.": {
    asked: ["It is all equally binding. Ssome people like to do it near the bottom, for the look."],
  },
  "Reverence. We had a temple once. It was draughty.": {
    asked: [
      "It was all pillars and no doors. The people went over to a ssun god, and I cannot blame them.",
    ],
  },
  "I have a forked tongue of my own, thank you.": {
    asked: ["I know how it is done, you ssee. It is like showing a card trick to the cards."],
  },
  "You stand very firm. It makes you easier to go round. And round.": {
    asked: ["It is how my family gives a hug. Those who sstand firm get the whole of it."],
  },
  "My venom is more patient than your arm.": {
    asked: ["It takes its time, and always arrivess. Your arm will want a rest long before."],
  },
  "I rattle. I have no rattle, that is just me.": {
    asked: [
      "It is nerves, running down to the thin end. I should be obliged if you took it as a warning, pleasse.",
    ],
  },
  "I am on the arms of three royal houses. Biting them.": {
    asked: [
      "I drew up their wills, and they wished to be reminded. It is thought a good likenesss.",
    ],
  },
  "By all means. Do not look behind your ankless.": {
    asked: ["I am a long ssnake, and you have been watching only the part that talks."],
  },
  "Do. I have venom going sstale.": {
    asked: ["It does not keep. After a month it merely makes people ssarcastic."],
  },
  "All things end. I have sseen mine, in the distance.": {
    asked: ["My tail. It was crossing a far doorway, and I felt a great ssense of peace."],
  },
  "I have shed better things than you.": {
    asked: ["Sixty skins, each with more ssubstance. They were also quieter."],
  },
  "I shall go and be under a sstone.": {
    asked: [
      "It is dark there, and nobody passes remarkss. Most of me will not fit, but the feelings do.",
    ],
  },
  "Empires have apologised for less.": {
    asked: ["One sent an ambassador, over a tone of voice. We kept the ambasssador."],
  },
  "I shall add it to your ssubtotal.": {
    asked: [
      "I keep a running account of your conduct. The total is presented at the end, all at once, in the ankle.",
    ],
  },
  "I have a bad fang, and you have just volunteered.": {
    asked: [
      "The left one. I cracked it on a knight, and it wants ssomething soft to work against.",
    ],
  },
  "An appeal is a bargain with one sside missing.": {
    asked: [
      "You have told me what you get. The other side is where I come in, and it is sstill blank.",
    ],
  },
  "Pity is not a currency. I have checked.": {
    asked: [
      "I took some to a moneychanger. He felt ssorry for me, which only doubled the problem.",
    ],
  },
  "Mm. I shall digest that. Allow a fortnight.": {
    asked: [
      "Everything goes through me at the same pace. You are behind a goat in the queue, I am ssorry to say.",
    ],
  },
  "I neither accept nor dispute it. It is my favourite position.": {
    asked: ["Nothing can be held against me in it. I can keep it up for yearss."],
  },
  "I have a ssecret, yes. It is not ripe, and nor are you.": {
    asked: [
      "A secret wants time and good company. Be patient, deal nicely, and it may drop by itsself.",
    ],
  },
  "That is for those I like. It is a short lisst, but there is room.": {
    asked: [
      "One gets on it by not rushing me, and by making an interessting offer. Two of those on it are dead, so there is space.",
    ],
  },
  "There is none left on this floor. I would taste it.": {
    asked: ["Gold tastes like a cold tooth. I get nothing on this air but damp and yoursselves."],
  },
  "No gold. You will have to be interessting instead.": {
    asked: ["Conversation will do, or a proposal. I am eassily gripped by a condition."],
  },
  "All gone. Others were hastier.": {
    asked: ["People with sacks, who ran. I was sstill considering my position."],
  },
  "There is {champion}. We have an undersstanding: I stay away.": {
    asked: [
      "I keep off, and in return I am not made into a belt. It is unwritten, but sscrupulously observed.",
    ],
  },
  "It is the losing of it that I value. Thank you.": {
    asked: [
      "The thing itself is nothing to me. That you would rather have kept it is the sswift, sweet part.",
    ],
  },
  "Ssworn. I have it by heart, and my heart is very slow to let go.": {
    asked: [
      "It beats about six times a minute. Nothing has ever fallen out of it through jolting, you ssee.",
    ],
  },
  "It is binding. I know about binding.": {
    asked: ["I do it professionally, and also at mealtimess."],
  },
  "Not yet. We have barely begun to haggle.": {
    asked: [
      "I need to be waited for, and offered ssomething with a little art in it. Then ask again.",
    ],
  },
  "Ask me again when you have ssomething to trade.": {
    asked: ["A promise, a favour, a well-turned condition. I am not fusssy, only slow."],
  },
  "Nothing is free, leasst of all a corridor.": {
    asked: ["I am lying in it, and that makes it a sservice. Make me an offer, without rushing."],
  },
  "I do not perform. That is a cousin of mine, with a basket.": {
    asked: [
      "Cyril. He rises out of it on the hour, for coppers, and the family has never got over the sshame.",
    ],
  },
  "Not without conssideration.": { asked: ["It is a legal term. It means that I get ssomething."] },
  "I shall add it to my lisst. It is a long list, and I am slow.": {
    asked: ["I am at present on a request from nine years ago. The man has ssince moved."],
  },
};
