import type { Voice } from "../../voice.ts";

export const retorts: Voice["retorts"] = {
  callOff: [
    "I do not manage the staff. Take it up with them.",
    "They have their own tempers. Flatter them separately, and less.",
  ],
  outnumbers: [
    "There are more of you, yes. There is more of me. But go on.",
    "I do not count opponents. I count courses.",
  ],
  corrects: [
    "Then you put it badly. On that, I have nothing prepared.",
    "Ah. I answered a better question. Yours I must leave.",
  ],
  discreet: [
    "See that you do. I know what you smell like.",
    "Good. Though you may hint that you know something marvellous.",
  ],
  unfooled: ["It was a test, of course. You have passed.", "How tiresomely sharp of you."],
  unthanked: ["Thank you. There. Have it engraved."],
  attacks: ["Ah, the part with the screaming. Very well."],
  ofParty: [
    "I think of you all as an audience. It is the highest rank open to you.",
    "Small, every one, but you look up nicely.",
    "I have not disliked any of you yet. People have had that carved on their tombs.",
  ],
  opinion: [
    "I approve, in so far as it sets me off.",
    "I have not troubled to form a view. It would only start a fashion.",
    "I leave such things to my biographers.",
  ],
  ability: [
    "I expect so, superbly. I do not care to find out indoors.",
    "I have never needed to.",
    "One has people for that. One had.",
  ],
  experience: [
    "Very possibly. One does so much, in nine hundred years.",
    "Not that the ballads record.",
    "If so, it will be in the memoirs.",
  ],
  seen: [
    "I do not see people. People see me. So, no.",
    "Not that I noticed, and I do glance at what I eat.",
    "Nothing of the kind has been announced.",
  ],
  named: [
    "I did not ask the name. One cannot learn them all.",
    "Names are for things that I intend to keep.",
  ],
  who: [
    "Nobody of importance. By comparison, nobody is.",
    "Various small persons. I did not look down.",
  ],
  where: [
    "Hereabouts. Wherever I am tends to become the place.",
    "Not far. I do not care to be far from the hoard.",
  ],
  which: [
    "The best kind, naturally. I am not shown the others.",
    "Whichever is dearest. It saves choosing.",
  ],
  how: [
    "Magnificently. I do not know another way.",
    "It comes naturally. Most things do.",
    "With a gesture. The details are seen to.",
  ],
  happened: [
    "I prevailed. The rest is detail.",
    "There was some smoke, and afterwards it was not mentioned.",
  ],
  either: ["Both. I do not choose, I acquire.", "The latter. It sounded more expensive."],
  remembers: [
    "Of course. I forget nothing in which I appear.",
    "I do. It is in the hoard, with the other things that I have kept.",
  ],
  mayI: ["You may. I am feeling gracious.", "I shall allow it. Do it where I can see."],
  faring: [
    "Well enough, I am told. How thoughtful of you to think of somebody else.",
    "Surviving. I do not follow it closely.",
  ],
  fellow: [
    "We have been in the same room. It meant a great deal to them.",
    "I know them slightly, from above.",
  ],
  howMany: [
    "More than anyone else. I do not need the figure.",
    "I stopped counting when the clerk caught fire.",
    "The ballads say a thousand, and the ballads are mean.",
  ],
  when: [
    "I reckon in dynasties, and I have lost count.",
    "I do not keep time. It keeps up with me.",
    "Dates are for people who run out of them.",
  ],
  why: [
    "Because that is how things are, near a dragon.",
    "There is a reason, and history has made the best of it.",
    "Reasons are for people who can be stopped.",
  ],
  suppose: [
    "What a notion. I could not say.",
    "I do not deal in ifs. I am so very actual.",
    "I should have to think, and be watched thinking.",
  ],
  victims: [
    "Four hundred knights, and a bishop who was standing behind one.",
    "I prefer to say that a great many people have met me last.",
  ],
  laughter: [
    "You are overcome. It takes some people that way.",
    "Yes, I am a wit as well. It hardly seems fair.",
    "I shall assume that is delight.",
  ],
  impressed: [
    "Quite. Take a moment, if you need one.",
    "Yes. Just so.",
    "That is the usual response, though usually from further off.",
  ],
  confided: [
    "How sweet. You have a little life of your own.",
    "You confide in me. People do, it is the warmth.",
    "I shall put you in the memoirs for that. In a footnote.",
  ],
  present: [
    "A charming thought. I accept only gold: everything else burns.",
    "Keep it. It would be lost among my things, and so would you.",
    "For me, of course. But if it does not glitter, I cannot lie on it.",
  ],
  emote: [
    "A little performance. I am touched, at a distance.",
    "I shall take that as homage.",
    "I saw that. I see everything, from up here.",
  ],
  observed: [
    "You have been studying me. I cannot blame you.",
    "It is intentional. Everything about me is.",
    "In a century, everybody will be copying it.",
    "How closely you look. Do go on, but choose with care.",
    "That is called style. You will not have met it.",
  ],
  advice: [
    "Advice! From the buffet! And yet it is not bad.",
    "I was about to think of that.",
    "I shall consider it, and later it will have been my idea.",
  ],
  sides: [
    "I have said as much, from a safe distance.",
    "How refreshingly rude. And not about me.",
    "You may go on. I shall be looking at the ceiling, nobly.",
  ],
  support: [
    "You wish to help. You may tell me how.",
    "How gracious of me to let you. Proceed.",
    "That is handsome of you. I have turned my good side to listen.",
  ],
  distrust: [
    "I burn things. I do not cheat them. What I shake on, I keep.",
    "A dragon's bargain, once struck, is solid all through.",
    "Going back on a deal is for people who need to.",
    "Doubt is natural in the edible. But once we have shaken, it stands.",
  ],
  complaint: [
    "It is a battle, morsel. They are like that.",
    "That was the gentle one. Give me a reason to stop.",
    "Of course it hurt. I do nothing by halves.",
    "You were in the way of my magnificence. Talk me round.",
  ],
  reassure: [
    "You will not hurt ME. How very sweet.",
    "I was not anxious. But it is prettily meant.",
    "What a relief. I shall sleep tonight.",
    "Harmless, and considerate with it. I shall bear that in mind.",
  ],
  coax: [
    "I might, for a far better reason than that.",
    "One does not simply ask. One persuades, at length.",
    "It would be gracious of me. Make me feel gracious.",
    "I am not yet in the mood. You may try to put me in it.",
  ],
  weakness: [
    "I know of none. But the great all want something. Ask.",
    "One does not notice the flaws of others. Enquire what they long for.",
    "None that I have heard. Ask what galls them. We do love to be asked.",
    "Soft patches are for ballads. Find out what they want.",
  ],
  congratulates: ["Thank you. It was richly deserved.", "I accept. There was never any doubt."],
  service: [
    "You may. I am very good at being waited on.",
    "By all means. I shall tell you if it is inadequate.",
  ],
  acquainted: [
    "I dare say. I do not keep track of the supporting cast.",
    "A mutual acquaintance. How cosy. It changes nothing.",
  ],
  paid: [
    "That was tribute. Tribute is not a deposit.",
    "And I have lain on it already. This is a new transaction.",
  ],
  bereaved: [
    "You should be. Good company is so hard to train.",
    "Hm. I shall be magnificent about it, later, alone.",
  ],
  urges: ["No. Always leave them wanting more.", "How eager. That is all that you get tonight."],
  perform: [
    "Behold. There. That was a tenth of it, for your safety.",
    "Oh, if I must. Thus. You may breathe again.",
  ],
  promises: [
    "I shall hold you to it. I have the claws for holding.",
    "A promise. I shall add it to the hoard.",
  ],
  solution: [
    "The answer is myself. It generally is.",
    "I shall allow yours. I am feeling magnanimous.",
  ],
  rescued: [
    "You did, and I have decided to be grateful.",
    "Yes. It will be in the memoirs, somewhat rearranged.",
  ],
  knocks: ["I have staff to ask who is there. Give me the last line."],
  rebuked: ["I am sorry. Treasure that, there are only three in existence."],
  consulted: [
    "Be bold. I shall watch, and take the credit.",
    "I should, but I am very hard to damage.",
  ],
  meaning: [
    "It means what I wish it to. Words are glad to oblige.",
    "I do not define. I pronounce.",
    "Ask a scholar. I may have one left.",
    "If it is said of me, it is a compliment.",
  ],
  absent: [
    "No longer with us. I find that I notice.",
    "Gone. The audience is the thinner for it.",
    "We have lost that one. There will be a paragraph in the memoirs.",
  ],
  conditions: [
    "One does not amend a dragon. Those are the terms: yes, or no.",
    "Conditions are for equals. Take it as it is.",
  ],
  breach: [
    "Then every dragon shall hear of it, and we do so love a grudge.",
    "It will be known. I tell a story very loudly.",
  ],
  cover: [
    "I speak for dragons whom you have not vexed. The staff make their own arrangements.",
    "My own kind, if they are in a temper to agree. I do not answer for the furniture.",
  ],
};
