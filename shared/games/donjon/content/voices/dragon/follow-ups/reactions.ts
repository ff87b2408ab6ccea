import type { FollowUps } from "../../../voice.ts";

export const reactions: FollowUps = {
  "Yes, I am generous. It is among my nine best qualities.": {
    asked: [
      [
        "other, nine, qualities",
        "Beauty, wit, wingspan, beauty again, and four that there are no words for.",
      ],
      "I have my qualities ranked every year. Generosity is third, and it hardly ever gets out.",
    ],
    told: ["The competition among them is fierce."],
  },
  "Very well. I shall swallow it. It will repeat, but I shall swallow it.": {
    asked: [
      "Grudges go down like knights: whole, and with corners. You may hear from this one at about midnight.",
    ],
    told: ["There. It has gone down. Do not jog me."],
  },
  "Forgiven. Magnanimity is so good for the scales.": {
    asked: ["Spite dulls the finish. I pardon somebody about once a decade, for the gloss."],
    told: ["Look, I am gleaming already."],
  },
  "You could not possibly have offended me. You are too far down.": {
    asked: ["Remarks from your height seldom get above my knee. They arrive as a sort of rustle."],
    told: ["You might try a ladder, if it is ever important."],
  },
  "I am perfectly calm. That is merely smoke.": {
    asked: [
      "A little always comes out after a feeling. It is the flames that you should take personally.",
    ],
    told: ["If you must cough, do it calmly."],
  },
  "I shall go down to a simmer.": {
    asked: ["A simmer is my resting state. One could poach an egg on my good mood."],
    told: ["Only do not stir."],
  },
  "Kindness. I am so seldom offered it. I generally get screams.": {
    asked: [
      "People see the teeth, and go straight to screaming. It leaves so little room for the niceties.",
    ],
    told: ["Some of the screams are quite thoughtful, in their way."],
  },
  "I had a jester once. He was funnier than you, and a little stringy.": {
    asked: [
      [
        "eat, ate, stringy, happen",
        "He was standing in front when I laughed. After that it seemed wrong to waste him.",
      ],
      "He was called Pockets, and he had one really good joke. It turned out to be enough.",
    ],
    told: ["The bells went on for days."],
  },
  "I do not laugh indoors. It takes the ceiling off.": {
    asked: [
      "My laugh comes with a good deal of flame behind it. The last time, a cellar became a courtyard.",
    ],
    told: ["I shall save it up, and have it on a moor."],
  },
  "Mere might is the least of me. You have not yet remarked on my scales.": {
    asked: [
      "Anything large can be strong. It takes breeding to have eleven thousand scales, all matching.",
    ],
    told: ["They are just here. All over. Whenever you are ready."],
  },
  "Tribute. I hope that you are thinking in heaps.": {
    asked: [
      "A heap is the smallest amount that I can feel through the scales. Below that it is merely a gesture.",
    ],
    told: ["Think of one heap, and then think of it having friends."],
  },
  "I do not get up for less than a glitter.": {
    asked: [
      "A glitter is enough gold to light my chin from below. It comes between a twinkle and a heap.",
    ],
    told: ["There is such a lot of me to get up."],
  },
  "A share. I am familiar with only one: all.": {
    asked: [
      "The way that I share, I have it, and others may know that I do. Everybody gets something.",
    ],
    told: ["I tried half, once. I missed the other half dreadfully."],
  },
  "I once kept an emperor waiting until he was a different emperor.": {
    asked: [
      ["why, want", "He wished me to move, and I was comfortable."],
      "He waited forty years, and I gave my answer to his grandson. They had the same chin, so it was no trouble.",
    ],
    told: ["I thought it rather prompt."],
  },
  "You should see me by daylight. Whole counties have.": {
    asked: [
      "I used to fly over at noon, with the sun on my scales. Haymaking stopped in three counties.",
    ],
    told: ["Down here you are getting about a tenth of it."],
  },
  "Oh, how good of you. One has such doubts, at night.": {
    asked: ["At about three in the morning I wonder whether I am merely very good. It passes."],
    told: ["You are not to repeat that. I shall say that it was the wind."],
  },
  "Yes. I sometimes see a sunset and think: derivative.": {
    asked: [
      "Red, gold, enormous, and everybody stares. It is perfectly plain where it got the idea.",
    ],
    told: ["I have never had so much as an acknowledgement."],
  },
  "I have eaten kings with less spine. It is how I know.": {
    asked: ["Three kings, all called Osric. One could have spread them on toast."],
    told: ["Royalty is mostly ermine, once you get in."],
  },
  "Nobody has looked me in the eye since the flood.": {
    asked: [
      "It was an old man with a boat, in a very wet year. He said, ‘No room,’ and he did not blink.",
    ],
    told: ["Most people address my feet, and then the exit."],
  },
  "You remind me of a knight I almost kept.": {
    asked: ["Sir Aubrey. He came to slay me, and stayed to tea for eleven years."],
    told: ["He stood just like that. As though it might help."],
  },
  "I have a room full of people who said so.": {
    asked: [
      "It is where I keep the armour of everyone who has threatened me. They are much quieter now.",
    ],
    told: ["There is a peg free."],
  },
  "Not the soft patch! There is no soft patch.": {
    asked: ["There is nothing to tell. I am uniformly hard, particularly on the right."],
    told: ["I was clearing my throat. It often comes out as words."],
  },
  "A duel! I shall wear the red. I always wear the red.": {
    asked: ["The red is my scales. It saves a great deal of time in dressing."],
    told: ["It goes so well with other people."],
  },
  "I have been slain in four ballads, and outlived the authors.": {
    asked: [
      "Poets like to kill me in the last verse. I go to their funerals, and sit at the front.",
    ],
    told: ["I die rather well in the third. I have it read to me when I am low."],
  },
  "Do aim for the bare patch. I painted it on myself.": {
    asked: [
      "It is a decoy, on the left, in a tender pink. It gives archers something to hope for.",
    ],
    told: ["I touch it up every spring."],
  },
  "There was a town that said that. You will not have heard of it.": {
    asked: ["It was Upper Something. It made one remark, and it is now very good for roses."],
    told: ["The mapmakers were quite glad of the space."],
  },
  "I confide only in devoted admirers. You are barely a fan.": {
    asked: ["I tell secrets to those who have admired me thoroughly. You have done a corner."],
    told: ["Devotion takes practice. I am available for it now."],
  },
  "If there were gold on this floor, it would be under me.": {
    asked: ["Gold and I find one another. I have been over this floor, and I am lying on stone."],
    told: ["Nobody feels it more than I do."],
  },
  "Apart from me, only {dangers}. Garnish.": {
    asked: [
      "I call them garnish because they are small, and arranged around the main thing. You may find them more filling.",
    ],
    told: ["Do not let them distract you from me."],
  },
  "The great hall is let to {champion}. A provincial talent.": {
    asked: [
      "It is the sort of creature that does well in one room. I dare say that it could kill you, but without style.",
    ],
    told: ["I do not go to its evenings."],
  },
  "I do not join parties. I am an occasion.": {
    asked: ["An occasion stays where it is, and people come to it, washed."],
    told: ["One does not ask a coronation to tag along."],
  },
  "You may not pass. You have not been nearly brave enough, or admiring enough.": {
    asked: [
      "I give way to two things, nerve and praise. So far I have had a thin helping of each.",
    ],
    told: ["I am a great deal of corridor to get round."],
  },
  "I do not take requests. I take provinces.": {
    asked: ["I land on one, and people agree that it is mine. There is very little paperwork."],
    told: ["Had you been a province, I might have listened."],
  },
};
