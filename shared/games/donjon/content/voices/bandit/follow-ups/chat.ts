import type { FollowUps } from "../../../voice.ts";

export const chat: FollowUps = {
  "We share the pitch. It wasn't my idea, but it halves the lurking.": {
    asked: ["It's purely professional. We nod, and we each keep an eye on our own pockets."],
    told: ["I've worked with worse. I've worked with the chief's nephew."],
  },
  "The purses get heavier and so do the owners. Snakes, rocks that talk, and dragons under that.": {
    asked: [
      ["been, you ever, seen", "Once, on business. I came back up faster than I went down."],
      "Each floor hits harder than the last. They can all be talked to, if you find out what they're short of.",
    ],
  },
  "I'm not keen, but that's where the money is. I'll be ready when I've counted my fingers.": {
    asked: [
      "I've seen the figures for who comes back. Still, I've been hanged twice, so I'm in credit.",
    ],
    told: ["Lead on, then. I'll bring up the rear and the cash box."],
  },
  "Something with a counter and a chair. I'd still take people's money, but they'd get a bun.": {
    asked: ["A shop, or a small bank. I've seen a good many from the inside."],
    told: ["I'd need a reference. And a face nobody's drawn."],
  },
  "Perishing. I've asked for a brazier, but it gives away the ambush.": {
    asked: [
      "I wear three shirts, none of them mine. You get used to the dark, it's good for trade.",
    ],
  },
  "Like's a strong word. It's dry in places, and the law won't do stairs.": {
    asked: ["It's a living, nearly. I'd swap it for a hedge and some weather."],
    told: ["You make the best of it. I've put up a shelf."],
  },
  "I like the people. It's a pity about what I have to do to them.": {
    asked: ["The hours are bad and the pay's worse. But I'm good at it, and that's a trap."],
    told: ["It's a job. I don't take it home, apart from the goods."],
  },
  "Eleven years this spring. They gave me a clock for the tenth, and I'd stolen it myself.": {
    asked: ["It was only meant to be till I got straight. In the money sense."],
    told: ["It goes quickly. One night's very like another, in a mask."],
  },
  "Dusk till dawn, seven nights, and a half day if I'm hanged.": {
    asked: [
      "There's no holidays in the handbook. I did get a fortnight in gaol once, and came back a new man.",
    ],
    told: ["I've raised it. They said I could always rob faster."],
  },
  "It's my work voice. Low and reasonable, so people don't bolt.": {
    asked: ["I picked it up from a bank manager. It's the only thing he had on him."],
  },
  "What your boots would fetch, and whether I left the candle burning.": {
    asked: ["It's habit. I price everything. You come to about nineteen gold, as a set."],
  },
  "I feel it like anybody, and there's no sick pay. I'd as soon not have any more.": {
    asked: ["It's mostly bruises, in this trade. I keep a list, for the claim I'll never make."],
    told: ["I'll live. I've had worse from the firm's dentist."],
  },
  "Rent's up, takings are down, and somebody's left an egg in my alcove. That's the week.": {
    asked: ["Nothing much happens here. You're the most interesting thing since the bishop."],
  },
  "I can do any sum you like, and no letters at all. I left school early, with the bell.": {
    asked: ["Numbers are what people lie about, so I learnt those. The rest I have read to me."],
  },
  "I'd sooner you didn't. People who get that close usually leave without their watch.": {
    told: ["Well. That was unprofessional, and I'd like it not to go further."],
  },
  "That's the mask. It's wool, it's eleven years old, and laundry's extra.": {
    asked: ["I wash when it rains upstairs and comes through. About monthly."],
  },
  "I'm adequate. One good knock with the cudgel, and then I rely on their being reasonable.": {
    asked: ["I go for the wrist, so they drop things. I've never enjoyed it, it's all cost."],
  },
  "Locks, sums, and guessing a purse by the sound. I can do an owl, too, for signals.": {
    asked: ["It's all trade skills. None of it's any use at a party."],
    told: ["I've been told I'm wasted here. By a judge, but still."],
  },
  "Black, for work. Privately I'm fond of a primrose yellow.": {
    asked: ["It's a cheerful colour. You can't lurk in it, which may be why."],
  },
  "Quite happy. I'd a hoop, and then I'd all the other children's hoops.": {
    asked: ["Small village, kind mother, nothing to blame it on. I've looked."],
  },
  "Rent first. Then a hot dinner, and if there's any over, something for the knee.": {
    asked: ["There's never any over. But I like to have it planned."],
    told: ["It's not what people picture. They think it all goes on rum."],
  },
  "Keep your money in two places, and ask people what they want before you hit them. It's generally cheaper.":
    {
      asked: [
        "Goblins want admiring, snakes want patience, and we want a share. Nobody down here's had a kind word in years.",
      ],
    },
  "I once held up a coach that was already being held up. We did it together, and he's godfather to my cudgel.":
    {
      asked: [
        "We'd both said ‘stand and deliver’ before we noticed. The passengers had to split everything twice.",
      ],
      told: ["It's the nicest night I've had in the trade."],
    },
  "About four in the morning, yes. Then I remember the rent, and it passes.": {
    asked: [
      "I never do children or anybody who's crying already. You have to draw a line, and then move it.",
    ],
  },
  "Finish the shift, hand over nine tenths, and soak my feet. Further off than that, I try not to look.":
    { asked: ["I'd like to retire with the same number of necks. That's the whole plan."] },
  "You made me a decent offer, and nobody else ever had. And I was sick of that pillar.": {
    asked: ["No regrets yet. I've done the sum twice and I'm ahead."],
    told: ["Don't make a speech of it. I'll only check my pockets."],
  },
  "I miss the alcove now and then. It was mine, in a rented sort of way.": {
    asked: ["It's the routine, mostly. And the bishop will wonder where I've got to."],
    told: ["It passes. I think of the chief, and I'm cured."],
  },
  "It's a working name. Short, easy to shout, and not yet known to the magistrates.": {
    asked: ["I picked it off a gravestone. It seemed to have done him no harm."],
  },
  "Only if the chief finds out, and he'd have to come down here to do it.": {
    asked: ["I'll put ‘nobody came’. If he doubts it, he docks me, and he does that anyway."],
    told: ["Kind of you to think of it. I've been in trouble since I was twelve."],
  },
  "Very likely. They move us about, and I never forget a purse.": {
    told: ["I'll look forward to it. I'll try to jump out gently."],
  },
  "Five foot nine, and an inch and a half of that's from the hanging.": {
    asked: ["It's mostly coat. You have to look as if you'd fill a road."],
  },
  "I've a horse upstairs, called Alibi. I've not seen him in years, but I keep up the payments.": {
    asked: ["He's brown, and he'll swear to anything. I miss him."],
  },
  "It's not legal, no. That's rather the nature of the business.": {
    asked: [
      "We've our own handbook, and we stick to that. It's stricter than the law, and there's more fines.",
    ],
  },
  "Cards, on slow nights. We all cheat, so it comes out fair.": {
    asked: ["There's nine aces in the firm's pack. It's a game of nerve, really."],
  },
};
