import type { Voice } from "../../voice.ts";

export const retorts: Voice["retorts"] = {
  callOff: [
    "I act only for mysself. You must treat with them ssingly.",
    "I have no power of attorney. Address them by name.",
  ],
  outnumbers: [
    "I had noticed the oddss. They incline me to negotiate.",
    "Numbers are an argument, I concede. Make me another.",
  ],
  corrects: [
    "Ah. I missconstrued you. On that point I have nothing to offer.",
    "I sstand corrected, so far as I stand. I cannot help you there.",
  ],
  discreet: [
    "I shall treat that as a non-dissclosure agreement.",
    "Good. I should sso dislike having to enforce it.",
  ],
  unfooled: ["You read the ssmall print. How refreshing.", "One musst make the attempt."],
  unthanked: ["Thank you. There: paid in full."],
  attacks: ["Then negotiations are ssuspended. What a waste."],
  ofParty: [
    "Warm, hasty, and ssolvent, all of you. I have made much of less.",
    "I am sstill tasting the air about you all. I have tasted worse.",
    "You interest me, every one. It is a compliment.",
  ],
  opinion: [
    "I am neither for nor againsst. I am open to offers.",
    "I have not finished forming a view. It is a long one.",
    "In moderation. Like everything, sslowly.",
  ],
  ability: [
    "It has never been required of me.",
    "That is not among my sservices.",
    "I have always found ssomeone who can, and owes me.",
  ],
  experience: [
    "Perhapss, in an earlier skin. I do not answer for it.",
    "Not that appears on the record.",
    "If sso, I am still digesting it.",
  ],
  seen: [
    "Not along this floor. I should have felt it.",
    "No. And I give you that free, sso you may believe it.",
    "Not to my knowledge, which is extenssive.",
  ],
  named: [
    "I never took a name. ‘The party in quesstion’ has always served.",
    "No name was entered. I thought it besst not to get attached.",
  ],
  who: [
    "Various parties, none of whom you would know.",
    "Nobody of conssequence. I have outlived most of them.",
  ],
  where: [
    "Not far. I sseldom go anywhere that the rest of me is not.",
    "Hereaboutss, where the floor is warmest.",
  ],
  which: [
    "The usual ssort. I am particular only about wording.",
    "Any that is offered. One sorts them out afterwardss.",
  ],
  how: [
    "Sslowly. It is how I do everything.",
    "By degreess, and by never being the first to blink.",
    "With patience. It is not a trick, it only looks like one.",
  ],
  happened: [
    "It was ssettled out of court.",
    "Very little, over a long time. Those are the besst events.",
  ],
  either: ["Both, in the alternative.", "The latter. One should always take the latter."],
  remembers: ["Naturally. I remember everything, with datess.", "I do. It is on the record."],
  mayI: ["You may. I grant it freely, thiss once.", "If you wish. How correct of you to assk."],
  faring: [
    "Tolerably, when lasst I heard. I shall convey your interest.",
    "As well as can be expected. I expect very little.",
  ],
  fellow: [
    "We are acquainted. Nothing has been ssigned.",
    "Sslightly. One meets everybody, lying in a corridor.",
  ],
  howMany: [
    "I have the exact figure, and it is my only assset.",
    "More than one, and fewer than you fear.",
    "I count in mice. It does not convert.",
  ],
  when: [
    "I reckon in sskins. It does not convert.",
    "I do not watch the time. It comes to me.",
    "I could not give you a date. I am never in a hurry to know.",
  ],
  why: [
    "Because it was agreed, long ago, by ssomeone who did not read it.",
    "There is always a reason. Mine are ssimply longer than I am.",
    "Habit. One goes round a thing often enough, and it is a coil.",
  ],
  suppose: [
    "I could not ssay. It commits me to nothing, which I enjoy.",
    "That would depend on sso many things.",
    "A hypothetical. I keep those, but I do not hatch them.",
  ],
  victims: [
    "None who had read the agreement.",
    "A few. They were all in a great hurry, and now they are not.",
  ],
  laughter: [
    "Ah, the barking. I am told that it is a good ssign.",
    "I am laughing too. It takes a while to reach the end.",
    "Sso glad. There is no charge for that one.",
  ],
  impressed: [
    "Yess. Just so.",
    "Quite. You take it better than most.",
    "It sstrikes most people that way.",
  ],
  confided: [
    "You give that away for nothing. I shall keep it ssafe, and warm.",
    "How frank. I shall try not to use it.",
    "Sso noted. You become a person, which is inconvenient.",
  ],
  present: [
    "A gift puts one in debt. Keep it, and let uss trade instead.",
    "I never take what is free. It is always the dearesst.",
    "Tempting. But I should have to sswallow it to carry it.",
  ],
  emote: [
    "Sso many limbs, and all of them talking.",
    "I ssaw. I do not blink, so I miss very little.",
    "Sslowly, please. Sudden things make me decisive.",
  ],
  observed: [
    "You read closely. I like that in a counterparty.",
    "I neither admit it nor mean to change.",
    "That may go with the next sskin. I promise nothing.",
    "It is deliberate. Most things about me are.",
    "Sso I have been told, though seldom from so near.",
  ],
  advice: [
    "Advice, unasked and unbilled. I shall conssider it.",
    "There is ssense in that. Give me a season to agree.",
    "You may be right. I shall arrive at it by my own route.",
  ],
  sides: [
    "I could not posssibly comment. Do go on.",
    "You have a gift for ssummary.",
    "I have thought sso for several skins.",
  ],
  support: [
    "An offer of help. Now the particularss, please.",
    "That is handsome. Tell me how.",
    "Sso willing. I am listening, along my whole length.",
  ],
  distrust: [
    "Prudent. But what I have shaken on, I keep, to the letter.",
    "I may twist a clausse. I have never broken one.",
    "Doubt me until we shake. After that there is no need.",
    "A sealed bargain is the one thing that I do not wriggle out of.",
  ],
  complaint: [
    "We are in dispute. That was an argument.",
    "It was meant to ssting. Offer terms, and it need not recur.",
    "Nothing perssonal. We have no agreement yet.",
    "Your protest is noted. Persuade me to sstop.",
  ],
  reassure: [
    "A welcome undertaking. I shall watch your feet, all the ssame.",
    "I am glad. There is sso much of me to hurt.",
    "Ssoftly said. I am inclined to believe it, by degrees.",
    "No harm. That is a good firsst clause.",
  ],
  coax: [
    "I might. But not merely for being asked.",
    "That is a request. Make it a propossal.",
    "I should need a better reason. I am happy to wait for one.",
    "Tempting, and I know tempting. It is not yet enough.",
  ],
  weakness: [
    "I know of none. But everyone wants ssomething. Ask what.",
    "No ssoft place that I have found. Enquire after their grievances.",
    "A want is the only weakness worth knowing. Ask, and they will tell you.",
    "None is on record. Try assking what they lack.",
  ],
  congratulates: ["You are gracious. I accept it in full.", "Thank you. I shall have that framed."],
  service: [
    "An offer, with no clause attached. Yess. I should like that.",
    "By all meanss. I never refuse what is free.",
  ],
  acquainted: [
    "We are acquainted. A reference is evidence, but it is not a pass.",
    "Ah. One hearss things. I make my own arrangements.",
  ],
  paid: ["That was a gift. Giftss are not deductible.", "Duly received. This is a ssecond matter."],
  bereaved: [
    "Your regret is noted. It does not resstore the party.",
    "Thank you. We had a great deal sstill to argue about.",
  ],
  urges: [
    "No. I have ssaid all that I mean to, and enjoyed stopping.",
    "Persisstent. It remains where it is.",
  ],
  perform: [
    "Observe, then. There. It is a ssubtle art.",
    "Once, and without prejudice. Sso. You may applaud.",
  ],
  promises: ["A promise. I shall keep the original.", "Sso undertaken, before a witness."],
  solution: [
    "The answer is in an appendix. I have misslaid the appendix.",
    "I accept yourss. It was the reasoning that I wanted.",
  ],
  rescued: ["You did. I acknowledge the debt.", "Sso you did. It is entered in your favour."],
  knocks: ["I waive the ‘who is there’. Proceed to the pun."],
  rebuked: ["I regret any offence that may have been taken. There."],
  consulted: ["I advise it, and accept no liability.", "On balance, yess. You firsst."],
  meaning: [
    "It means what the parties agree that it means.",
    "I never define a term. It sspoils it for later.",
    "That depends upon who is paying.",
    "It is in the glosssary. I have swallowed the glossary.",
  ],
  absent: [
    "No longer a party to thiss. I feel the draught.",
    "Gone. I had not finished knowing them.",
    "We have lost that one. There was no clausse for it.",
  ],
  conditions: [
    "No amendmentss. The terms are as stated: yes, or no.",
    "A nice clausse, and I strike it out. The offer stands as it was.",
  ],
  breach: [
    "Then every snake below will know, and we have long memoriess. Everything about us is long.",
    "Word travels along the floor. So do we.",
  ],
  cover: [
    "It binds me, and any of my kind whom you have not angered. Third parties are your affair.",
    "My own kind, if calm. For otherss you need another contract.",
  ],
};
