import type { FollowUps } from "../../../voice.ts";

export const reactions: FollowUps = {
  "Don't fank me, people are looking.": {
    asked: ["Da uvver goblins. If dey hear I been helpful I'll never live it down."],
  },
  "Fanks. Huh. I'll put it wiv da other one.": {
    asked: ["I got fanked once before, for moving. I still fink about it."],
  },
  "Well. All right. But I'm keeping da face on for a bit.": {
    asked: ["Da cross face. It takes a while to get off, like a boot."],
  },
  "Nobody's ever said sorry to me. Usually dey just wipe deir boot.": {
    asked: ["People tread on me and carry on. You're da first dat's looked down."],
    told: ["It's a funny feeling. Like a hot drink, but in da ears."],
  },
  "No harm done. I'd have noticed, I bruise green. Greener.": {
    asked: ["I'm green already, so it's hard to tell. I have to go by da ache."],
  },
  "All right. Counting to free. One. Free.": {
    asked: ["Dere's one in da middle, I know. I never got on wiv it."],
    told: [["two", "Dat's da one. I always lose dat one."]],
  },
  "Dat's nice of you. Can't spend it, but it's nice.": {
    told: ["I'll keep it anyway. I got nowhere to put it, but I'll keep it."],
  },
  "You're a soft one, you are. I don't hate it.": {
    asked: ["Soft's where you say fings to a goblin and don't follow it wiv a kick."],
  },
  "Stop being nice. It's making me ears itch.": {
    asked: ["Dey itch when I'm embarrassed. It don't come up much."],
    told: ["Dere dey go again. I'll be scratching all night."],
  },
  "Dat's kind. I ain't used to it, so I'm suspicious.": {
    asked: ["Last time somebody was kind, I woke up in a catapult."],
    told: [
      [
        "no trick, mean it, honest, really, no catch",
        "Huh. You do look like you mean it. Dat's worse.",
      ],
    ],
  },
  "Heh. No. Dat was a cough.": { told: ["It was a cough. I got a very cheerful chest."] },
  "Not bad. I don't laugh on duty, somebody'd nick me teef.": {
    asked: ["Open your mouf round here and somebody has a toof out of it. Dat's how I got mine."],
  },
  "Heh. I'm nicking dat one.": {
    asked: ["I'll tell it at tea and say it's mine. Dat's da highest honour we got."],
  },
  "Yeah. Yeah! You got an eye, you have.": {
    told: ["Most people miss it, 'cos of me size. It's all dere, dough, packed tight."],
  },
  "Say dat again, louder, so da others hear.": {
    asked: ["Da uvver goblins, round da corner. Dey fink I'm da weedy one."],
  },
  "I do press-ups. Nearly two.": {
    asked: ["I done one whole one, and da down half of da second. I'm building up to da rest."],
    told: ["Da second one's coming. I can feel it, some mornings."],
  },
  "Finally. Somebody what notices.": {
    asked: ["Nobody notices. Dey look over me head, mostly, at da wall."],
  },
  "Feel dat arm. Go on. No, gently.": {
    told: ["Dat's solid, dat is. Da lump's a bit of a walnut, but da rest is me."],
  },
  "Me mum said I'd never be frightening.": {
    asked: ["She said I had a friendly face. In front of everyone."],
    told: ["I wish she could've heard you. She'd have said you was wrong, but still."],
  },
  "Dat's going on me gravestone.": {
    asked: ["I got one picked out. Dere's room for a short compliment."],
  },
  "Oh! Fanks. I did frighten a moth once.": {
    asked: ["It come at me on nights. I screamed, and it left. I count dat."],
    told: ["It was a big one. Furry."],
  },
  "You're buttering me. Carry on, I want to see where it goes.": {
    asked: ["You say nice fings, and den dere's a favour. I don't mind, I like da first part."],
  },
  "Yeah, well. Fat lot of good it does me.": {
    asked: ["Hard as nails, and still stood in a corridor. Dat's wot I mean."],
  },
  "Sometimes I fink I'm a really big goblin, far away.": {
    asked: ["It'd explain why I look small. I've not been able to get close enough to check."],
  },
  "I don't take bribes. I accept tributes. Same pocket.": {
    asked: ["A bribe's when you're ashamed. I never am."],
  },
  "Shares is fractions. I been hurt by fractions before.": {
    asked: ["I was promised a fird once, and it turned out smaller dan a half. Nobody warned me."],
  },
  "Dat sounds like a deal. I always come out of dem wiv no trousers.": {
    asked: ["Last deal I done was wiv a snake. I don't know how it got to trousers."],
  },
  "Dat's very polite. Polite usually comes before a boot.": {
    asked: ["People say ‘excuse me’, and den I'm in da air."],
  },
  "Yeah, well, I'm not scared eiver. Dat's just me knees.": {
    told: ["Dey knock in all wevvers. It's a family fing."],
  },
  "Ha! I get worse dan dat at breakfast.": {
    asked: ["Me mum does da breakfasts. She's very direct."],
  },
  "Big talk. I bite ankles.": {
    told: ["Laugh if you like. You need ankles for nearly everyfing."],
  },
  "Right. I'm getting me other face out.": {
    asked: ["It's dis face, but wiv da bottom teef out."],
  },
  "I have been frown off better fings dan you.": {
    asked: ["A bridge, two towers and a moving cart. All quality."],
  },
  "I wonder wot I'd come back as. Hope it's a duck.": {
    asked: ["Ducks float and bite, and nobody shouts at 'em. Dat's da life."],
  },
  "I'm telling me cousins. I got ninety.": {
    asked: ["Ninety, last count. Dey won't do nuffing, but dey'll all know."],
  },
  "I got feelings. I nicked 'em, but dey're mine.": {
    asked: ["Off a poet. He had loads, he never missed 'em."],
  },
  "I do know a fing. It's for people I like, so I never told anyone.": {
    asked: ["It's about dis floor, and it's useful. Get me to like you and it's yours."],
  },
  "Dat's private. Butter me up a bit first.": {
    asked: ["Say I'm hard. Or listen to me troubles, dat works on me somefing terrible."],
  },
  "Secrets is for mates. You're barely a customer.": {
    asked: ["You get to be a mate by asking wot I want, and den not laughing."],
  },
  "Round here it's {dangers}. And me, obviously.": {
    asked: ["Dey're all nasty if you hit 'em. Most of 'em will stop for a chat, if you start it."],
  },
  "Watch out for {dangers}. I do, from behind fings.": {
    asked: ["I only know 'em from behind a barrel. Dey go easier on people wot talk first."],
  },
  "You got {dangers} on dis floor. None of 'em as hard as me.": {
    asked: ["Dey hit harder dan me, technically. But dey'll listen, if you find wot dey want."],
  },
  "Dere's {champion} in da big hall. I go da long way.": {
    asked: [
      "Big, cross, and sat between you and da stairs. Find out wot's eating it, dat's my advice.",
    ],
  },
  "You want to mind {champion}. I could win, but I got a bad foot.": {
    asked: [
      ["foot", "I trod on it wiv da uvver one. It flares up near danger."],
      "It's da hardest fing on dis floor. I'd ask wot it wants before I tried hitting it.",
    ],
  },
  "It's {champion} runs dis floor. Don't mention me.": {
    asked: ["I owe it an apology and a ladder. Just be polite, and ask about its troubles."],
  },
  "Ooh. It's even real.": { asked: ["Mostly I get buttons. I bit dis, and it won."] },
  "I'm gonna buy a second sock.": {
    asked: ["I only got da one. Wiv two I could go to weddings."],
    told: ["I've had me eye on a grey one."],
  },
  "Dat's swore, dat is. I'm telling all ninety cousins.": {
    asked: ["Dey'll all know by teatime. Keep it, and every goblin'll go easier on you."],
  },
  "Right. Break it and your teef go soft. Everyone knows dat.": {
    asked: ["It happened to me uncle. He has to drink his toast."],
  },
  "Can't come. I got a career here.": {
    asked: [
      "It ain't much of a career, but I know where everyfing is. You'd have to make it worf me while.",
    ],
  },
  "Not yet. You'd have to win me over first.": {
    asked: ["Ask wot I want, or wot's bovvering me. Or say I'm hard. Or gold."],
  },
  "Nah. You look like walking's involved.": {
    told: ["I got very short legs. It's twice as far for me."],
  },
  "Not till da toll's sorted.": {
    asked: [["how, sort", "You pay it, or you get me to like you so much I forget."]],
  },
  "Nobody gets past me. Except dem wot did.": {
    asked: ["Quite a few, over da years. Mostly by stepping over."],
  },
  "Can't. I don't like you enough to get shouted at for you.": {
    asked: ["Da boss shouts if anyone gets by. I'd put up wiv it for a mate."],
  },
  "Not yet. Get on me good side first.": {
    asked: ["Ask wot's bovvering me, and take my side. Or tell me I'm hard. I'm not complicated."],
  },
  "You're not da boss of me. Dere's a queue.": {
    asked: ["Da boss, den me mum, den it's alphabetical."],
  },
};
