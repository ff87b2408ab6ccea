import type { Voice } from "../../voice.ts";

export const retorts: Voice["retorts"] = {
  callOff: [
    "We're all self-employed. You'll have to take it up with them.",
    "I've no authority. Put it to them by name, and make it worth their while.",
  ],
  outnumbers: [
    "I've done the sum, thank you. I'm open to offers.",
    "The figures aren't good, I grant you. We might talk terms.",
  ],
  corrects: [
    "Ah, I took you wrong. On that, I've nothing to declare.",
    "My error. It's the mask. I can't help you with that one.",
  ],
  discreet: [
    "Good of you. Discretion's the better part of larceny.",
    "Obliged. I'd hate to have to move alcoves.",
  ],
  unfooled: ["One has to try. It's in the training.", "Fair enough. It works better on bishops."],
  unthanked: [
    "Quite right. Thank you. I'm out of the habit, people are usually giving me things unwillingly.",
  ],
  attacks: ["So it's the tiring way. I did try."],
  ofParty: [
    "Three heads, one purse, no plan. I've worked with worse than any of you.",
    "Too early to say. I've liked people less, and sooner.",
    "You talk to me like a person, the lot of you. I don't mind it.",
  ],
  opinion: [
    "I can take it or leave it. Professionally, I take it.",
    "No strong feelings. They're an overhead.",
    "I had views on that once. Couldn't get anything for them.",
  ],
  ability: [
    "Not to a standard I could charge for.",
    "Not with this knee.",
    "I could when I was honest. It goes, if you don't keep it up.",
  ],
  experience: [
    "Not that I'd admit to.",
    "Not that anyone could prove.",
    "It may have come up. A lot does, in eleven years.",
  ],
  seen: [
    "Not through here. I'd have a receipt.",
    "Can't say I have. Try lower down, they get what we miss.",
    "I see a lot of people, but mostly with their hands in the way.",
  ],
  named: [
    "No names. It's the first thing in the handbook.",
    "I never got a name. It's easier not to, in this trade.",
  ],
  who: [
    "Nobody you'd know. Nobody I know, by now.",
    "Various parties. I'd sooner not name them, they're mostly armed.",
  ],
  where: [
    "Not far from here. Nothing I do is far from that pillar.",
    "Here and there. I'd not give an address.",
  ],
  which: [
    "The ordinary sort. Whatever's going.",
    "Nothing special. I take what comes, it's the job.",
  ],
  how: [
    "The usual way. Patience, and a bit of luck.",
    "One thing led to another. It generally does, down here.",
    "Practice. There's no more to it than that.",
  ],
  happened: [
    "It ended badly, and I was charged for it.",
    "Not a great deal. There was some running, and then paperwork.",
  ],
  either: [
    "A bit of both. I like to spread the risk.",
    "The second, on balance. I've done the sum.",
  ],
  remembers: [
    "I do. I never forget anything that I might be owed for.",
    "Of course. It's down on a tally stick.",
  ],
  mayI: [
    "By all means. There's no charge for that.",
    "If you like. It's nice to be asked, for once.",
  ],
  faring: [
    "Bearing up, last I heard. Good of you to ask.",
    "No worse than the rest of us. I don't get much news.",
  ],
  fellow: [
    "We've crossed paths. It's a small dungeon, professionally.",
    "By sight. I've nothing against them, and I've looked.",
  ],
  howMany: [
    "Fewer than it says on the poster.",
    "I'd have to see the books, and the books are lying.",
    "Enough to hang for, not enough to retire on.",
  ],
  when: [
    "I lose track. It's all nights.",
    "I couldn't give you a date. I've been told never to.",
    "I'd tell you, but the watch is somebody else's and I can't work it.",
  ],
  why: [
    "Money, at bottom. It generally is.",
    "That's how things are run. I don't make the rules.",
    "I've wondered myself. It never adds up.",
  ],
  suppose: [
    "Hard to say. I try not to plan past the rent.",
    "I'd have to think. I've not been asked before.",
    "That's a hypothetical, and I've been advised against them.",
  ],
  victims: [
    "Eleven hundred robbed, none killed. One fainted, and I waited with him.",
    "I don't count the ones who fell over on their own.",
  ],
  laughter: [
    "Glad somebody's enjoying it.",
    "Go on, laugh. It loosens the purse strings, I've seen it.",
    "I was funnier before the job.",
  ],
  impressed: [
    "That's how it goes.",
    "Yes, well. You get used to it.",
    "I know. They leave that out of the ballads.",
  ],
  confided: [
    "I wish you wouldn't. It's much easier when you're just a coat.",
    "We've all got a story. Thanks for yours.",
    "I'll not write that down. Call it a courtesy.",
  ],
  present: [
    "Kind of you, but I can only book coin. Goods go to the chief.",
    "I can't accept gifts. It muddles the robbery.",
    "Hang on to it. I'd only have to split it thirty ways.",
  ],
  emote: [
    "I saw that. Carry on.",
    "Very expressive.",
    "I'll take that in the spirit it was meant.",
  ],
  observed: [
    "That's the job. It gets into everything.",
    "You'd be the same, stood in this draught.",
    "You're observant. I'm not used to it in a customer.",
    "It's been mentioned. It was in my appraisal.",
    "Very likely. It's late to change now.",
  ],
  advice: [
    "You're not wrong. That's what's annoying.",
    "My mother says the same.",
    "I'll think about it. I do a lot of thinking, in the alcove.",
  ],
  sides: [
    "You might say that. I'm under contract not to.",
    "You've met the type, then.",
    "That's the politest it's been put.",
  ],
  support: [
    "That's good of you. Let's hear how, then.",
    "I don't get many offers of help. I'm listening.",
    "Go on, then. I'm braced.",
  ],
  distrust: [
    "I'm a thief, not a cheat. What I shake on, I keep.",
    "Sensible of you. But a handshake's all the law we've got, and I don't break it.",
    "Go back on a deal and you never work again. I keep mine.",
    "Doubt all you like. Once we've shaken, it holds.",
  ],
  complaint: [
    "Nothing personal. It's a fight, and I'm on the other side of it.",
    "It's meant to smart. Make me an offer and I'll stop.",
    "That's the cudgel. It's no good at conversation.",
    "Complaints in writing. Or talk me round, it's quicker.",
  ],
  reassure: [
    "Glad to hear it. We don't get sick pay.",
    "That's usually my line. It's nice, from this end.",
    "Decent of you. I'll stay wary, if you don't mind, it's habit.",
    "I'd like to believe it. Carry on like that and I may.",
  ],
  coax: [
    "I'd like nothing better, but I'd need a reason I can show the chief.",
    "Appealing. Now make it pay.",
    "It'll take more than asking. Not a lot more.",
    "I've told myself the same. It wants a better argument.",
  ],
  weakness: [
    "None that I know of. But everyone's after something, so ask.",
    "If I knew, I'd have sold it. Find out what they want.",
    "No weak spot on file. Try asking what's bothering them, it's cheaper than armour.",
    "I never found one. They've all got a price, mind, and it's not always money.",
  ],
  congratulates: ["Kind of you. It's not a trade that gets much thanks.", "Thank you. One tries."],
  service: ["That's handsome of you. I'd not say no.", "If it's free, I'm for it."],
  acquainted: [
    "It's a small trade. A reference isn't a ticket, but I'll note it.",
    "Oh yes. We've worked the same corner. I do my own deals, mind.",
  ],
  paid: [
    "And it's been entered. That was goodwill, and this is business.",
    "So you did, and I'm obliged. This is a separate invoice.",
  ],
  bereaved: [
    "It's a risk of the trade. That doesn't make it sit any better.",
    "Thank you. I'll have to write to the family.",
  ],
  urges: [
    "No, that's as far as it goes without a solicitor.",
    "You're very pressing. It's still no.",
  ],
  perform: [
    "Just the once, then. There. I usually charge for that.",
    "Very well. Hup. It looks better by moonlight.",
  ],
  promises: ["I'll hold you to it. I'm writing it down.", "Your word, is it. I've taken worse."],
  solution: [
    "There isn't one, as such. I ask to see how people take it.",
    "Yours will do. I mark generously.",
  ],
  rescued: [
    "So you did, and I'm in your debt. It's a new sensation.",
    "I hadn't forgotten. Thank you.",
  ],
  knocks: ["I never answer a knock. Go straight to the last line."],
  rebuked: ["Very well. I apologise, without admitting liability."],
  consulted: ["If there's money in it, yes. After you.", "I'd chance it. It's your neck, mind."],
  meaning: [
    "It means whatever the magistrate says it means.",
    "I don't do definitions. I got most of my words second-hand.",
    "Ask a snake. They charge by the syllable.",
    "It's one of those words. You nod, and watch your purse.",
  ],
  absent: [
    "No longer with the firm. I've not had the heart to redo the shares.",
    "Gone. I still count them in, and it comes out wrong.",
    "We lost that one. It's the part of the trade I never got used to.",
  ],
  conditions: [
    "No riders, no small print. Those are the terms, yes or no.",
    "I don't do conditions. It's how the last chief went.",
  ],
  breach: [
    "It goes round the trade, and you'll never get a civil hold-up again.",
    "Then every bandit from here down hears of it. We have a newsletter.",
  ],
  cover: [
    "It covers me and any colleagues you've not upset. Other trades bill separately.",
    "The firm only, and only those in a good mood. I can't sign for the rest.",
  ],
};
