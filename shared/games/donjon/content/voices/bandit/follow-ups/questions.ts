import type { FollowUps } from "../../../voice.ts";

export const questions: FollowUps = {
  "I have to ask. Your money or your life?": {
    asked: [
      [
        "third, other option, another option, neither, choice, else",
        "There's nothing on the form. But I've been talked round before.",
      ],
      "It's the wording, we have to use it. Nearly everyone picks money.",
    ],
  },
  "The popular choice.": { told: ["It's what I'd pick. Not that anybody asks me."] },
  "I've nowhere to put it. Nobody's ever called the bluff.": {
    asked: ["I'd have to carry you about, I suppose. We've no procedure."],
  },
  "There's no box for that. I respect it.": {
    told: ["I'll put ‘don't know’. It's what I put for most things."],
  },
  "Roughly how much are you carrying? It saves rummaging.": {
    asked: ["So I know how hard to try. A rough figure will do."],
  },
  "You and me both. It's the economy.": {
    told: ["Nobody's got anything. I robbed a man last week and he asked for a loan."],
  },
  "Candour! That gets you the discount.": {
    asked: ["It's a tenth off, for not making me look in your boots."],
  },
  "Three thieves, ten coins. How many does each get?": {
    asked: ["It's a test we give new starters. There's no wrong answer, except in practice."],
  },
  "And the one over's what the stabbing's about. But yes.": {
    asked: ["Nobody can leave it lying there. We've lost good men over that coin."],
  },
  "You go into people's homes and take their gold. So what's the difference between us?": {
    asked: ["It's been on my mind. You get songs and I get posters, for the same work."],
  },
  "Thank you. Colleague.": {
    told: ["We should have a dinner, the two trades. Everybody'd go home in the wrong coat."],
  },
  "I had that feeling once. Hang on to it.": {
    asked: ["It wore off about the third floor. It was the goblin's little shoes that did it."],
  },
  "Ouch. Yes. That would be it.": { told: ["That's the bit we never got the hang of."] },
  "How did you hear about this ambush?": {
    asked: ["The chief likes to know if the advertising's working. We don't do any."],
  },
  "It's the mask. I've put in for one with holes.": {
    told: ["Eleven years I've been wondering how they knew."],
  },
  "Do you believe in honour among thieves?": {
    asked: ["I like to know who I'm dealing with. I go back and forth on it, myself."],
  },
  "Wise. It's more of a rota.": { asked: ["One of us is honourable each week. It's not my week."] },
  "Be honest. Does the mask suit me?": {
    asked: ["I can't get an honest opinion. People just say ‘take it, take it all’."],
  },
  "I took it in at the sides.": { told: ["I did it myself, with a bit of a bishop's sock."] },
  "That explains the stairs.": { told: ["Three years I've been looking out of the mouth."] },
  "You find a purse in the road, with the owner's name in it. What do you do?": {
    asked: ["It's from the entrance exam. It tells you a lot about a person."],
  },
  "What would you say someone like me is worth, as a share?": {
    asked: ["I've only ever had a tenth. I'd like to know the market rate."],
  },
  "Will you be wanting a receipt?": {
    asked: ["Some people claim it back. It's a notch on a stick."],
  },
  "Do you think it's too late for me to go straight?": {
    asked: ["It's been on my mind. It comes on about this time of night."],
  },
  "That's what the chaplain said. I've still got his candlesticks.": {
    asked: ["He left them on the altar, in plain sight. I think of him whenever I light one."],
  },
  "Trade riddle. The more of it I take, the more I leave behind for the law. What is it?": {
    asked: ["It's something you take on a job. You're taking some now."],
  },
  "Would you like to add something for the bandit?": {
    asked: ["A tip, on top of the robbery. It's optional, which makes a change."],
  },
  "Is that before or after expenses?": {
    asked: ["Rope, torches, funerals. It makes a great difference which side of them I'm on."],
  },
  "Very sociable. What's my end of it?": {
    asked: ["What I get out of it. I like to know before I enjoy myself."],
  },
  "For what, the exposure?": {
    asked: ["It's what they offer when there's no money. I've had exposure, it's why I cough."],
  },
  "And tell the chief what?": {
    asked: ["He'll ask why the sack's empty. I need something to say."],
  },
};
