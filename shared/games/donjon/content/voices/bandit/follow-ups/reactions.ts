import type { FollowUps } from "../../../voice.ts";

export const reactions: FollowUps = {
  "Don't mention it. Particularly to magistrates.": {
    asked: ["They take a dim view of me helping. It confuses the sentencing."],
  },
  "No charge. That felt peculiar.": {
    asked: ["I've never done anything for nothing before. It's like missing a stair."],
  },
  "Accepted. I'll take it off the bill.": {
    asked: ["There's a running total. You were at ‘boots’, and now you're back to ‘purse’."],
  },
  "Decent of you. I don't get much of that.": {
    asked: ["People don't warm to you when you've got their purse. I understand it."],
  },
  "Don't be nice to me on the job. It throws my count.": {
    asked: ["I lose my place and give too much change. It's happened."],
  },
  "Very good. I knew a man who was funny on the scaffold. Same delivery.": {
    asked: ["He had the crowd in fits. It didn't help, but it's how he'd have wanted to go."],
  },
  "Good of you to say. It's mostly posture.": {
    asked: ["Feet apart, chin down, cudgel where they can see it. Anyone could."],
  },
  "That's something. It isn't a living.": {
    asked: ["A coin's gone by morning. A share of the takings goes on coming in."],
  },
  "Gold's welcome, but it's a one-off. I'm after something steady.": {
    asked: ["A share of what you find, every time. That's steady."],
  },
  "Warmer. Think percentages.": {
    asked: ["A cut of your loot, in return for my company. Name a figure."],
  },
  "Eleven years, and nobody's ever offered me a share.": {
    asked: [
      "The chief gives a tenth and calls it a gift. A share's a different thing, it's yours.",
    ],
    told: ["You'll have to give me a moment. Name a figure, and I'll be all right."],
  },
  "Go on. I'm doing sums, and I like them.": {
    asked: ["Your takings, times the floors, less funerals. It comes out better than the chief."],
  },
  "That's better terms than the chief gives his own mother.": {
    asked: ["She gets a twentieth, and he charges her for the visit."],
  },
  "I'd want that in writing, if either of us could.": {
    asked: ["I can do numbers, but no letters. We'll have to shake on it."],
  },
  "Careful. That's how honest people get made.": {
    asked: ["One fair offer, and next thing you're paying for things. I've seen it happen."],
  },
  "A share. For me. I wouldn't need a big chair or anything.": {
    asked: ["The chief has a big chair. I always assumed it came with the money."],
  },
  "Shares, lovely. I'll do the counting.": { told: ["You can watch, of course. From there."] },
  "I've heard ‘fair’ before. Go on, though.": {
    asked: ["The chief said ‘fair’, and it turned out to mean a tenth."],
  },
  "Share and share alike. Like in the songs, with the green hats.": {
    asked: ["In the ballads we share it all out under a tree. I joined on the strength of that."],
  },
  "Patient of you, but I'm on piecework.": {
    asked: ["I'm paid by the purse, not the hour. This chat's costing me."],
  },
  "No rush for you, maybe. I've a quota.": { asked: ["Five purses a night. I'm on two."] },
  "That's respectful. It reminds me of sentencing.": {
    asked: ["It goes all hushed like that, just before the black cap."],
  },
  "Nice of you. I've had compliments, mind. I've never had a share.": {
    asked: ["A cut of the takings. Offer me one and see what my face does."],
  },
  "Smooth. I lay it on like that myself, with widows.": {
    asked: ["I tell them they can't be old enough to be one. They hand it over like lambs."],
  },
  "I talked like that once. Look at me now.": {
    asked: ["I was an adventurer, all chin and speeches. Now I've a bad knee and a sack."],
  },
  "I've been hanged twice. You'll have to do better.": {
    asked: ["First time, the rope broke. Second time, I'd sold them the rope."],
    told: ["I'm an inch and a half taller than I started."],
  },
  "Everyone says that, and I've got all their hats.": {
    asked: ["Forty-one of them. Each belonged to somebody who said I'd regret it."],
  },
  "I should say that I've a note from my doctor.": {
    asked: ["It says I'm to avoid being hit. I was robbing him at the time, so he was thorough."],
  },
  "I've been threatened by dukes.": {
    asked: ["The Duke of Marl said he'd see me hanged. He did, too. Waved."],
  },
  "Big talk. Mind you, I may not be alone.": {
    asked: ["There might be twenty men behind that pillar. It's a thin pillar, but there might."],
  },
  "That's gone on the bill.": { asked: ["I keep a running total. Rudeness is two gold a go."] },
  "I've been called worse by magistrates.": {
    asked: ["‘A stain on the county’, one said. I had it put on my cards."],
  },
  "That's what it said in my appraisal.": {
    asked: ["The chief does them yearly. ‘Lacks menace, good with change.’"],
  },
  "I hear you. But I've the rent to find.": {
    asked: ["Six gold a week, for an alcove. It's due tomorrow."],
  },
  "I'd like to oblige. Asking isn't enough, in this trade.": {
    asked: [
      "It takes money, a share, or a bit of fellow feeling. Ask me what's wrong, if you like.",
    ],
  },
  "I'll give that some thought, in the alcove.": {
    asked: ["It's where I live. There's just room to think, sideways."],
  },
  "That's for partners. You're still a customer.": {
    asked: ["Offer me a share, or take an interest. I get confiding very fast."],
  },
  "I do know something. I don't know you.": {
    asked: ["It's about this floor, and it's worth having. Get on my good side."],
  },
  "Confidential. Get on my good side and it'll slip out.": {
    asked: ["Talk shares. Or ask what's eating me, and don't laugh."],
  },
  "The competition round here is {dangers}.": {
    asked: ["They'll all fight if you start it. Most would sooner be asked what they want."],
  },
  "You'll meet {dangers}. None of them give receipts.": {
    asked: ["They hit first and don't itemise. But they'll talk, if you do."],
  },
  "Mind out for {dangers}. Amateurs, but keen.": {
    asked: ["No technique, but they mean it. I'd try conversation first."],
  },
  "The big hall belongs to {champion}. We don't work that pitch.": {
    asked: [
      "It's bigger than the whole firm, and it sits by the stairs. Find out what it wants, is my advice.",
    ],
  },
  "There's {champion} on this floor. I'd bring money and manners.": {
    asked: ["It hits like a bailiff. Hear out its troubles, and it may name a price."],
  },
  "You'll want to watch {champion}. Even the chief sends a card at midwinter.": {
    asked: [
      "It's the biggest thing on the floor, and it's not happy. I'd ask why before I drew anything.",
    ],
  },
  "That'll do nicely.": { told: ["I'd say come again, but I'd understand if you didn't."] },
  "Witnessed. I take those seriously, it's all we've got instead of law.": {
    asked: ["We can't very well go to court. So a sworn word's kept, or everybody hears."],
  },
  "Name a share and I'll think about it.": {
    asked: ["A cut of whatever you find. A third's usual, but I'll hear a figure."],
  },
  "I can't come. I've a pension here, of sorts.": {
    asked: ["They cut you down before the crows come. You have to have done ten years."],
  },
  "I don't work for nothing. That's the whole point of me.": {
    asked: ["Offer me a share of the takings. Then it's not for nothing."],
  },
  "I can't let you by for the asking.": {
    asked: ["Pay, or offer a share, or take an interest in my troubles. Any of those."],
  },
  "Not yet. Nobody gets past without settling up.": {
    asked: ["Gold does it. So does making me like you, though that's rarer."],
  },
  "Not for nothing. Talk shares, or talk sympathy.": {
    asked: ["Offer me a cut of your loot. Or ask what's wrong, and mind about it."],
  },
  "I take orders from one idiot already.": {
    asked: ["The chief. It's a full-time job, ignoring him."],
  },
};
