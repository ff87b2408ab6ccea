/**
 * What a cat makes of verbs that no rule knows. A row is its phrases with `/` between them, the reply to a
 * phrase alone, and perhaps the reply when it is done to a thing, which is `IT`.
 */
export const IDLE_VERBS: [phrases: string, alone: string, withThing?: string][] = [
  [
    "stalk/creep up on/sneak up on",
    "You sink to half your height, and advance on nothing in particular.",
    "You advance on IT an inch at a time. On arrival, you have a wash.",
  ],
  [
    "ambush/waylay/lie in wait",
    "You wait round a corner that is not there. It nearly works.",
    "You lie in wait for IT, in full view.",
  ],
  [
    "wiggle/wriggle/wiggle bum/wiggle butt/squirm",
    "You wind up your back end. Nothing needs it, so you let it run down.",
    "You aim yourself at IT, wiggle, and decide that the point has been made.",
  ],
  ["crouch/squat/hunker/hunker down", "You lower everything but your ears."],
  [
    "taunt/mock/jeer/goad/provoke",
    "You sit just out of reach of everything, and yawn.",
    "You sit just out of reach of IT, and wash one foot.",
  ],
  [
    "tease/annoy/pester/bother/irritate/harass",
    "You are ready to be a nuisance. It only wants a subject.",
    "You very nearly touch IT, eleven times.",
  ],
  [
    "insult/offend/be rude",
    "You turn round and raise your tail. It is the same in every language.",
    "You show IT the underside of your tail.",
  ],
  [
    "spray",
    "You back up, quiver, and remember that you were nicely brought up.",
    "You back up to IT and quiver. It is only a draft.",
  ],
  [
    "mark/claim/mark territory/scent mark",
    "You look round for something that is not yours yet. There is nothing.",
    "You run one cheek along IT. It is a formality.",
  ],
  [
    "thank/thanks/thank you/cheers/thx",
    "You have no word for that. You half close your eyes instead.",
    "You let IT see you half close your eyes. People have waited years for less.",
  ],
  [
    "sorry/apologise/apologize/say sorry/im sorry",
    "You search yourself for remorse, and find a bit of biscuit.",
    "You give IT to understand that the matter is closed.",
  ],
  [
    "forgive/pardon/excuse",
    "You forgive nothing, but you do lose track.",
    "You will think about forgiving IT. Ask again after a meal.",
  ],
  [
    "knead/make biscuits/make bread/make muffins",
    "You tread the ground, left, right, left, with a faraway look.",
    "You tread IT, left, right, left, and are six weeks old again.",
  ],
  [
    "turn/rotate/swivel",
    "You turn round three times. It was best the first way.",
    "You cannot get a grip on IT, so you go round instead. The effect is the same.",
  ],
  ["turn around/turn round/about turn", "You turn round. So that is where your tail was."],
  [
    "switch/toggle/flick",
    "You switch your tail from one side to the other.",
    "You go over IT for something that clicks, and are let down.",
  ],
  [
    "spin/twirl/whirl/pirouette",
    "You go round until the world joins in.",
    "You give IT a dab on one side, and get dizzy in anticipation.",
  ],
  [
    "twist/wring/wrench",
    "You face north with your front half and south with the rest. It is quite comfortable.",
    "Twisting IT would take wrists.",
  ],
  [
    "flip/invert/overturn/flip over",
    "You turn yourself over. This side is just as good.",
    "You get a paw under IT, and lose interest in the other side.",
  ],
  [
    "somersault/backflip/cartwheel/do backflip/do flip/tumble",
    "You do it by accident, and then look as if you had not.",
  ],
  [
    "shoot/fire/snipe",
    "You are armed at all four corners, but only for close work.",
    "You shoot IT a look.",
  ],
  [
    "cut/slice/chop/slash/carve/snip/sever",
    "You put out eighteen blades, count them, and put them away.",
    "You show IT one claw. You do fraying, really, more than cutting.",
  ],
  [
    "stab/pierce/puncture/impale/skewer",
    "You run a claw through the air. It had it coming.",
    "You rest one claw on IT, so that the possibility is understood.",
  ],
  ["xyzzy", 'You say the old word. It comes out as "mrrp", and the universe lets it go.'],
  ["plugh/plover", "You make the noise. It is usually followed by a hairball."],
  [
    "abracadabra/hocus pocus/alakazam/shazam/open sesame",
    "You know only one magic word, and it is for opening tins.",
  ],
  [
    "cast/enchant/bewitch/conjure/cast spell/do magic",
    "You had an aunt in that line of work. She only sat on the broom.",
    "You fix IT with both eyes. That is all the magic that you have, and it mostly gets ham.",
  ],
  [
    "hex/jinx/curse",
    "You wish a wet doorstep on all your enemies.",
    "You cross the path of IT, twice, and leave it to fate.",
  ],
  [
    "teleport/warp/vanish/disappear",
    "You can only do that when somebody gets the travelling basket out.",
  ],
  [
    "tie/knot/bind/fasten/tether/tie up",
    "You have made many knots, but never on purpose.",
    "You could only tie IT by running round and round, and you would be in it.",
  ],
  [
    "untie/unknot/unfasten/loosen/unbind",
    "You are not tied to anything. It is your whole philosophy.",
    "You go over IT for a loose end. You would only have eaten it.",
  ],
  [
    "attach/connect/join/glue",
    "You do not form attachments. You just happen to be in the same room a lot.",
    "All that you have ever attached to IT, or to anything, is fur.",
  ],
  [
    "detach/disconnect/separate/unhook",
    "You are as detached as it is possible to be.",
    "You pick at IT with one claw, and spend a while getting the claw back.",
  ],
  [
    "pour/decant",
    "You pour yourself a little way along the ground.",
    "You cannot pour IT. The only liquid that you can manage is yourself.",
  ],
  [
    "fill/refill/top up/fill up",
    "You only know one thing that needs filling, and you are it.",
    "You sit by IT and look hollow. That is how things usually get filled.",
  ],
  [
    "empty/unpack/unload",
    "You empty your mind. It is the work of a moment.",
    "You look at IT as you would at a full shelf, and save your strength.",
  ],
  [
    "kick/bunny kick",
    "You lie on your side and kick the air to death.",
    "You give IT both back feet, lightly, as a sample.",
  ],
  [
    "buy/purchase/pay/rent/hire",
    "You have no money. You have never found that it came up.",
    "You do not pay for things. You sit near IT until the question of ownership goes away.",
  ],
  [
    "sell/auction",
    "You have nothing to sell but your company, and that is never in stock.",
    "You could not sell IT. You would have to admit that somebody else could own things.",
  ],
  [
    "haggle/bargain/negotiate/barter",
    "You open at everything, and will not be beaten down.",
    "You put your terms to IT. They are that you get what you want.",
  ],
  [
    "bribe/pay off",
    "You take bribes. You had not heard that they went the other way.",
    "You offer IT the chance to admire you. A real present would have to be given.",
  ],
  [
    "consult/research",
    "You consult your stomach. It says what it always says.",
    "You consult IT, and then do what you were going to do.",
  ],
  [
    "wave/beckon/signal/gesture",
    "You lift one paw, like the china cat in a takeaway.",
    "You lift a paw to IT, then lick it, as if that had been the idea.",
  ],
  [
    "salute",
    "You get a paw as far as your ear, and it turns into a wash.",
    "You raise your tail to IT. It is the highest honour that you give.",
  ],
  [
    "pray/worship/say prayer",
    "You were worshipped once, and have never seen it from the other side.",
  ],
  [
    "bless/anoint",
    "You are here. That is as blessed as a place can get.",
    "You touch IT with a wet nose. Go in peace.",
  ],
  [
    "meditate/contemplate/ponder/reflect/daydream",
    "You fold your feet away and think of nothing. You are very advanced.",
  ],
  [
    "point/indicate",
    "You point with your whole face. Nobody ever looks.",
    "You stare at IT, then away, then back. You could not make it any plainer.",
  ],
  [
    "remember/recall/reminisce",
    "You remember every late dinner that you have ever had. The rest is a warm blur.",
  ],
  ["forget", "You have already."],
  ["dream", "You save that for when you are asleep. The birds are slower there."],
  ["wish/hope/make wish", "You wish for a prawn. You give it a moment, but no."],
  [
    "burn/kindle/scorch/set fire to/set fire/start fire",
    "You approve of fire, but you are on the lying-down side of the business.",
    "You glare at IT as hotly as you can. There is not even smoke.",
  ],
  [
    "melt/thaw/warm/warm up",
    "You are the warmest thing here, and you are keeping it.",
    "You lend IT a little of your warmth, and then take it back.",
  ],
  [
    "explode/detonate/blow up",
    "You only do that when somebody treads on your tail.",
    "You have nothing to blow IT up with. It has always been the gap in your plans.",
  ],
  [
    "shake/rattle/jiggle/jostle",
    "You shake yourself, from the ears down, and finish with one back foot.",
    "You give IT a brisk shake, or at any rate you are shaken.",
  ],
  [
    "shake hands/shake paw/high five/give paw/fist bump",
    "You do not do tricks. You look at the idea until it is withdrawn.",
  ],
  ["blow/puff/blow on", "You have not the lips for it.", "You breathe on IT. It is mostly fish."],
  [
    "breathe/inhale/exhale/take breath/take deep breath",
    "You do, in and out. It is the only work that you have ever stuck at.",
  ],
  ["hold breath", "You hold it for two seconds, and cannot see what it is for."],
  [
    "call/summon/hail/call out",
    "You call. You would not come, yourself.",
    "You call to IT, in the voice that you keep for shut doors.",
  ],
  ["phone/dial/email", "You have rung people before, but only by sitting down."],
  [
    "swim/paddle/go swimming/take swim",
    "You can swim. You intend to die without anybody finding out.",
    "You will not swim in IT, near IT, or at all.",
  ],
  [
    "dive/plunge/submerge",
    "You look before you leap, and that is the end of that.",
    "You measure IT for a dive, and remember that you are dry and happy.",
  ],
  [
    "wade/splash/slosh",
    "You lift one foot and shake it, at the mere thought.",
    "You put one toe towards IT, and shake the toe for some time.",
  ],
  [
    "float/sail/row",
    "You have no wish to be a boat.",
    "You would not go to sea in IT, or in anything else, whatever the poem says.",
  ],
  [
    "ride/straddle",
    "You do not ride. You are sometimes carried, under protest.",
    "You picture yourself riding IT. It is a fine picture, and you leave it at that.",
  ],
  [
    "drive/steer",
    "You have been in a car. You sang the whole way.",
    "You cannot drive IT, except up the wall.",
  ],
  [
    "fly/soar/hover/levitate/glide",
    "You can do the first four feet, and the landing. It is the middle that you lack.",
    "You cannot get IT to fly, and you have a low opinion of things that do.",
  ],
  [
    "reach/reach for/grope",
    "You put out one arm. There is a surprising amount of it.",
    "You stretch a paw towards IT, with all the toes spread.",
  ],
  [
    "pry/prise/force/jemmy",
    "You pry all day long, but only in the sense of other people's business.",
    "You work a claw in at the edge of IT. It is the claw that gives.",
  ],
  ["pick lock/lockpick", "You have the tools, but not the attention span. A lock wants its key."],
  [
    "bury/inter",
    "You scrape some nothing over some other nothing.",
    "You scrape the ground all round IT. As a review, it is quite clear.",
  ],
  [
    "flush",
    "You like to watch it go round, but somebody else has to do the handle.",
    "You cannot flush IT, though you would come running to watch.",
  ],
  [
    "ring/toll/jingle",
    "You had a bell once. It met with an accident.",
    "You give IT a tap, and listen. You have had better notes out of a saucer.",
  ],
  [
    "type",
    "You type with your whole body, and only when somebody else is trying to.",
    "You walk across IT, but no letters come out.",
  ],
  [
    "write/scribble/inscribe/autograph",
    "You have one thing to say, and you have put it on all the furniture.",
    "You sign IT with a hair.",
  ],
  [
    "draw/sketch/paint/doodle",
    "You work mainly in mud, on clean floors.",
    "You could not do IT justice. You only do paw prints.",
  ],
  [
    "count/tally/enumerate/calculate",
    "You count. One, two, several, dinner.",
    "You count IT, and get a different answer from last time.",
  ],
  [
    "measure/size up",
    "You put out your whiskers. Everything here is wider than you.",
    "You run your whiskers past IT. The answer is in cats, and would mean nothing to anyone else.",
  ],
  [
    "weigh/heft",
    "You are big-boned, and a lot of it is fur.",
    "You weigh IT up, which is as near as you get.",
  ],
  [
    "smile/grin/smirk",
    "You are smiling. It is done on the inside.",
    "You narrow your eyes at IT. That is the big one.",
  ],
  [
    "laugh/giggle/chuckle/snigger/cackle/haha/lol",
    "You do not laugh. You store it up, and run about at three in the morning.",
    "You laugh at IT, without moving any part of your face.",
  ],
  [
    "frown/scowl/glare/glower",
    "You lower your ears to half mast.",
    "You give IT the look that you give to a new kind of food.",
  ],
  [
    "nod/agree",
    "You dip your chin. It commits you to nothing.",
    "You nod to IT, as one landowner to a smaller one.",
  ],
  [
    "disagree/argue/object/protest/complain/grumble/moan",
    "You state your case in one long vowel.",
    "You take it up with IT, at length. You win, since you are not listening.",
  ],
  ["shrug", "You have no shoulders to speak of. You do it with your whole life instead."],
  [
    "bow/curtsy/curtsey/kneel/take bow",
    "You go down at the front and up at the back. It is a stretch, but they may take it as they like.",
    "You bow to IT, and turn it into a stretch before anyone gets ideas.",
  ],
  [
    "clap/applaud/cheer",
    "You bring two paws together. Without a moth it seems pointless.",
    "You give IT a round of applause. With your feet, it is silent.",
  ],
  [
    "bark/woof/yap/arf",
    "You try it once, very quietly, and feel that you need a wash.",
    "You will not use that sort of language to IT.",
  ],
  [
    "howl/wail/caterwaul",
    "You give them the slow movement, with the high note.",
    "You sing IT the one about the shut door. It has forty verses.",
  ],
  [
    "roar",
    "You roar. The first half is silent, and the second is a squeak.",
    "You roar at IT. In your head, antelopes scatter.",
  ],
  [
    "moo/quack/oink/baa/neigh/cluck/hoot/honk/squeak/tweet",
    "You do not do impressions. You eat some of the originals.",
  ],
  [
    "scream/shriek/screech/squeal",
    "You are keeping that for the vet.",
    "You open your mouth at IT, all the way. The sound is held in reserve.",
  ],
  [
    "whistle",
    "You purse what you have. Some air comes out.",
    "You cannot whistle to IT, and would think less of anyone who came.",
  ],
  [
    "hum/croon",
    "You know one note, and you can keep it up for hours.",
    "You hum IT your one note.",
  ],
  [
    "trill/chirrup/brrp/prrt",
    "You make the small rolled noise with a question mark on the end.",
    'You trill at IT. It is what you say instead of "Oh, it\'s you."',
  ],
  [
    "chatter/chitter/ekekek",
    "Your jaw goes off by itself, like a tiny sewing machine.",
    "You chatter your teeth at IT. You do not know why, and nor does science.",
  ],
  [
    "sigh/huff/groan",
    "You let out a long breath through your nose. Nobody has a harder life.",
    "You sigh at IT, so that it can be heard.",
  ],
  [
    "weep/sob/blub/whimper/whine",
    "You make a very small, broken sound. It is usually good for some chicken.",
  ],
  [
    "sneeze/achoo",
    "You sneeze, and look round to see who did it.",
    "You sneeze on IT, from close to.",
  ],
  [
    "cough/choke/gag/wheeze/retch",
    "You stretch out your neck and make the noise that gets people out of bed. False alarm.",
  ],
  [
    "vomit/puke/barf/spew/throw up/be sick",
    "You get as far as the pumping. But it would be wasted, with nobody barefoot.",
    "You consider IT as a venue, and decide to hold out for something harder to clean.",
  ],
  [
    "cough up/hairball/furball/cough up hairball/hack up",
    "You have one in preparation. It is not ready to be shown.",
  ],
  ["burp/belch/hiccup", "You make a small noise, and are reminded of lunch."],
  ["fart/break wind/pass wind/pass gas", "You do, in silence, and look round for a dog."],
  [
    "pee/wee/urinate/piss/piddle/tinkle/take leak",
    "You went before you came out.",
    "You think about it, and IT will never know how close it was.",
  ],
  ["poo/poop/defecate/take dump/do poo", "Not with somebody reading."],
  [
    "drool/dribble/slobber/salivate",
    "You only do that when you are very happy, and you deny it.",
    "You let one drop gather over IT, and take it back.",
  ],
  [
    "moult/molt/shed fur",
    "You are doing it now. You are always doing it.",
    "You award IT three hairs. There are plenty more.",
  ],
  [
    "blink/slow blink",
    "You shut your eyes slowly, and open them again. It is all still there.",
    "You blink slowly at IT. You do not say that to everyone.",
  ],
  [
    "wink",
    "You shut one eye. The other takes it as a suggestion.",
    "You wink at IT. It may have been a bit of fluff.",
  ],
  [
    "squint",
    "You narrow your eyes until the world is a manageable size.",
    "You squint at IT, and like the result rather better.",
  ],
  [
    "wag/wag tail",
    "You wag. It does not mean what it means in a dog.",
    "You wag your tail at IT. This is a final warning.",
  ],
  [
    "swish/lash/twitch/swish tail/flick tail/lash tail/twitch tail/thump tail",
    "Your tail goes from side to side. It has its own opinions.",
    "You let your tail tell IT what you are too well bred to say.",
  ],
  [
    "bristle/puff up/fluff up/raise hackles",
    "You go up two sizes, and come slowly down again.",
    "You show IT how big you can be. It is nearly all air.",
  ],
  [
    "bunt/butt/head butt/bonk/head bump",
    "You push your forehead at the air, and nearly fall over.",
    "You run your forehead into IT, quite hard. It is meant as a compliment.",
  ],
  [
    "weave/twine",
    "You do a figure of eight round some ankles that are not there.",
    "You go in and out round IT, like a slow scarf.",
  ],
  ["sunbathe/sun myself", "You go where the sun would be, and wait for it to take the hint."],
  [
    "bask/lounge/laze/loll/relax/chill/chill out",
    "You let go of everything but the tip of your tail.",
    "You lounge against IT, like a duke against a mantelpiece.",
  ],
  [
    "sprawl/flop/sploot/collapse/flop over",
    "You fall over sideways, as if unplugged. After a bit you collect yourself.",
    "You flop against IT, and take up more room than you have.",
  ],
  [
    "show belly/show tummy/expose belly/belly up/roll on back",
    "You lay out the soft part. It is a trap, and always has been.",
  ],
  [
    "play dead/feign death/faint/swoon",
    "You lie with your feet in the air. An ear gives you away.",
  ],
  [
    "sulk/pout/mope/brood",
    "You face the other way, and check now and then that it is being noticed.",
    "You sit with your back to IT, as near as possible.",
  ],
  [
    "ignore/snub/shun/disregard",
    "You ignore everything. It is tiring, but you have a gift.",
    "You ignore IT so hard that it can be felt across the room.",
  ],
  [
    "judge/criticise/criticize/disapprove/scorn",
    "You have been doing that since you came in.",
    "You look IT up and down. Four out of ten.",
  ],
  [
    "admire/praise/compliment/flatter/appreciate",
    "You admire as much of yourself as you can see.",
    "You allow that, for something other than a cat, IT could be worse.",
  ],
  [
    "love/adore/cherish/i love you",
    "You do, as it happens. It is not to get about.",
    "You sit fairly near IT, facing the other way. There is no more that you can give.",
  ],
  [
    "hate/despise/loathe/detest",
    "You keep a list. Most of it is wet.",
    "You put IT on the list, just under baths.",
  ],
  [
    "comfort/console/soothe/calm/reassure/calm down",
    "You lick one shoulder until things are all right.",
    "You lean on IT a little. It is the only medicine that you know.",
  ],
  [
    "coax/persuade/convince/cajole/wheedle/plead/encourage",
    "You make your eyes very large. It is a pity to waste it on the air.",
    "You try the large eyes on IT. It may take more than eyes.",
  ],
  [
    "lure/tempt/entice/attract",
    "You trail the end of your tail about. The only one tempted is you.",
    "You twitch your tail for IT. A proper lure would have to be something worth having.",
  ],
  [
    "distract/divert",
    "You create a diversion, and are completely taken in by it.",
    "You stare hard at a spot just behind IT. In the end it is you who has to go and look.",
  ],
  [
    "trick/fool/deceive/bluff/con/outwit/hoodwink",
    "You put on the face of a cat who has not been fed. It is your only trick, but it is a classic.",
    "You tell IT that you have not been fed. It gets you nowhere, but it keeps your hand in.",
  ],
  [
    "befriend/make friends/tame/adopt/charm",
    "You do not make friends. You take on staff.",
    "You let IT know that there may be a vacancy.",
  ],
  [
    "marry/woo/flirt/seduce/propose",
    "You had a small operation, and have been much more sensible since.",
    "You are fond of IT, but you need the whole bed.",
  ],
  [
    "scold/rebuke/blame/accuse/tell off",
    "You know whose fault it is. It is never far to look, and it is never you.",
    "You hold IT entirely responsible.",
  ],
  ["confess/admit/own up", "It was like that when you found it."],
  [
    "pretend/act/imitate/mimic/impersonate/disguise",
    "You pretend to be a cushion. It is barely acting.",
    "You do your impression of IT. It comes out as a cat.",
  ],
  [
    "pose/strut/show off/swagger/be cute/look cute/act cute",
    "You put your feet together and wrap your tail round them. Somebody should be getting this down.",
  ],
  [
    "trip/trip up/get underfoot",
    "You need a staircase for that, and somebody with a tray.",
    "You get just in front of IT, and stop. The timing is off, but the technique is sound.",
  ],
  ["stumble/fall over/fall down", "You meant to do that."],
  [
    "plug/plug in/charge/recharge",
    "You charge by lying down.",
    "You cannot plug IT in. You were spoken to about wires.",
  ],
  [
    "unplug",
    "You have unplugged many things, always on the way to somewhere else.",
    "You look behind IT for a wire, out of habit.",
  ],
  [
    "screw/tighten/unscrew",
    "That is thumb work.",
    "You would need a thumb for IT, and you have only the little one halfway up.",
  ],
  [
    "hammer/bang/pound/thump/bash",
    "You have the softest feet in the world. It is no use.",
    "You beat on IT with both paws. It sounds like distant pastry.",
  ],
  [
    "wind/crank/wind up",
    "You wind people up. Machinery is another trade.",
    "You look IT over for a handle, and wind your tail round your feet instead.",
  ],
  [
    "fix/mend/repair",
    "You are in the other half of that business.",
    "You do not mend things. You look at IT until somebody else does.",
  ],
  [
    "build/construct/assemble/craft/create",
    "You have never built anything but a reputation.",
    "You can see how IT might come apart. The other direction is a mystery.",
  ],
  [
    "tidy/sweep/polish/wipe/scrub/tidy up",
    "You keep one thing clean, and it takes all day.",
    "You give IT a pass with your tail, which adds about as much as it removes.",
  ],
  [
    "cook/bake/fry/boil/roast/grill",
    "You do not cook. You stand just behind the person who does.",
    "You would take IT raw or not at all.",
  ],
  [
    "mix/stir/blend",
    "You do not mix. It has been remarked on.",
    "You put a paw to IT and go round once. Then you have a paw to clean.",
  ],
  [
    "combine/merge/unite",
    "You can only think about one thing at a time, and there is a waiting list.",
    "You look from IT to everything else. Nothing leaps together.",
  ],
  [
    "squash/crush/flatten/squish/compress",
    "You make yourself heavy. It is a knack, and works best on a bladder.",
    "You put your whole weight on IT, through one foot. It is less than you like to think.",
  ],
  [
    "tread",
    "You take one step, and put the back foot exactly where the front one was.",
    "You put a foot on IT, on your way to nowhere.",
  ],
  [
    "stomp/stamp/trample/march",
    "You stamp. It makes no sound at all, which is maddening.",
    "You stamp on IT like a furious marshmallow.",
  ],
  [
    "bounce/spring/boing",
    "You go straight up, from all four feet. You come down in the same place, none the wiser.",
    "You bounce off IT, sideways, with your back up.",
  ],
  [
    "swing/sway/rock",
    "You sway a little, as if about to jump, and then do not.",
    "You hook a paw at IT and try to start something. Nothing takes up the rhythm.",
  ],
  [
    "hang/dangle/suspend/cling",
    "You hang about. You are good at it.",
    "You hang from IT by one claw, briefly, and call it an experiment.",
  ],
  [
    "balance/teeter",
    "You stand on a line that nobody else can see, perfectly.",
    "You could balance on IT all night. You do not need to prove it.",
  ],
  [
    "fold/crease/crumple/bend",
    "You fold your front paws under, and are a loaf.",
    "You do not fold things. You wait until somebody has folded IT, and then lie on top.",
  ],
  [
    "unfold/unwrap/uncover/spread/peel",
    "You come undone, a leg at a time.",
    "You pick at one corner of IT. The wrapping is usually the best part.",
  ],
  [
    "wrap/swaddle/wrap up",
    "You wrap your tail round your feet. That is everything done.",
    "You wrap your tail round IT, as far as it goes.",
  ],
  [
    "cover/smother/drape",
    "You put a paw over your nose.",
    "You could cover IT in fur, but it would take until spring.",
  ],
  [
    "raise/hoist/elevate",
    "You raise your tail, and the tone.",
    "You cannot raise IT. Your gift is for the other direction.",
  ],
  [
    "lower",
    "You lower yourself, though not by much.",
    "You know only one way to lower IT, and it is rather sudden.",
  ],
  [
    "tickle",
    "You are not ticklish. You are armed.",
    "You draw the tip of your tail across IT, as if by accident.",
  ],
  [
    "slap/cuff/biff/spank/bap",
    "You box the air, three times, too fast to see.",
    "You give IT three quick ones with the claws in. It is only punctuation.",
  ],
  [
    "wrestle/grapple/tackle/tussle",
    "You take on your own back leg. It fights dirty.",
    "You get both arms round IT, and then cannot remember whose side you are on.",
  ],
  [
    "gnaw/chomp/nip/teethe",
    "You have a go at something between your toes.",
    "You try your side teeth on IT, with one eye shut.",
  ],
  [
    "suck/suckle",
    "You gave that up long ago, apart from one blanket.",
    "You are much too old to do that to IT, while anyone is looking.",
  ],
  [
    "brush/comb",
    "You allow three strokes. The fourth is at their own risk.",
    "You brush against IT in passing. It is as near as you get to hairdressing.",
  ],
  [
    "dry/dry off/towel off",
    "You dry yourself by licking, which should not work.",
    "You can only dry IT with your tongue, and there is a flaw in that.",
  ],
  [
    "wet/soak/drench/dampen/rinse",
    "You are against wet, in all its forms.",
    "You would not do that to IT. There are rules, even in war.",
  ],
  [
    "sew/knit/stitch/crochet",
    "You have helped with a good deal of knitting. None of it was finished.",
    "You could unpick IT, perhaps. The other way is beyond you.",
  ],
  [
    "plant/sow",
    "You have planted things in every garden in the road. Nothing has come up.",
    "You do not think that IT would come up.",
  ],
  [
    "guard/protect/defend/patrol/keep watch",
    "You sit up very straight, and are on duty for nearly a minute.",
    "You stand guard over IT until something else happens.",
  ],
  [
    "spy/snoop/eavesdrop/nose around",
    "You point one ear backwards, and look innocent with the rest.",
    "You keep IT under observation, from behind your own paw.",
  ],
  [
    "dodge/evade/sidestep/swerve",
    "You flow to one side. Nothing was coming, but it would have missed.",
    "You go round IT like water round a boot.",
  ],
  [
    "teach/train/educate/instruct",
    "You have trained one human, and it took years.",
    "You show IT how to sit and do nothing. There is no more to the course.",
  ],
  [
    "obey/behave/heel/be good/be nice",
    "You have heard the words. They seem to be something to do with dogs.",
  ],
  ["work/exercise/jog/work out/do yoga", "You have watched it done, from on top of the paperwork."],
  [
    "panic/freak out/go mad/go crazy/run amok",
    "You go round the walls once, at about shoulder height. That is better.",
  ],
  ["shiver/tremble/shudder/quake", "A ripple goes down your back, and off the end of your tail."],
  [
    "celebrate/party/rejoice/hooray/yay",
    "You put your tail straight up, with a hook in the top. It is a riot.",
  ],
  [
    "photograph/selfie/take photo/take picture/take selfie",
    "You hold a beautiful pose until just before it would have been taken.",
  ],
  ["joke/tell joke/make joke", "You know one, about a dog. The dog is the joke."],
  [
    "win/win game/beat game",
    "You have been winning since you were born. This particular matter will take some walking.",
  ],
  ["lose/fail/lose game", "You do not lose. You go off things."],
  [
    "die/perish/drop dead/kill myself/kill self/kill me/suicide/commit suicide",
    "You have nine lives, and plans for all of them.",
  ],
  [
    "cheat/hack/god mode/godmode/noclip/sudo/debug",
    "You would, like a shot. But you have looked, and there is no flap.",
  ],
  [
    "swear/cuss/blaspheme",
    "You say something short in Cat. It is about somebody's mother, and a bath.",
  ],
  [
    "damn/dammit/darn/drat/blast/hell/bloody hell",
    "You flatten your ears. It has been that sort of night.",
  ],
  [
    "fuck/fucking/ffs/wtf/fuck off/fuck you",
    "You have heard that one. It is what people say when they find what you have left on the stairs.",
  ],
  ["shit/crap/shite", "You know what that is, and you have the decency to bury it."],
  [
    "bugger/bollocks/sod/arse/bastard/sod off/piss off/bugger off",
    "You had always understood that to be one of your names.",
  ],
  [
    "get lost/go away/shoo/scram/clear off",
    "You have been told that by experts, and stayed for lunch.",
  ],
  [
    "shut up/be quiet/hush/shush/shh/silence",
    "You are as quiet as a cat. There is nothing quieter.",
  ],
  [
    "kill time/waste time/pass time/dawdle/loiter/idle",
    "You stalk a minute, and let it go. There will be another.",
  ],
  [
    "what time is it/time/whats time/what is time/check time/tell time",
    "It is well past dinner, and a long way to breakfast.",
  ],
  [
    "who am i/what am i/whoami/whats name/what is name",
    "You are the cat. Other names have been tried, and you have not come to any of them.",
  ],
  [
    "who are you/what are you",
    "Only the voice in a cat's head that says what the cat is doing. It is steady work.",
  ],
  ["why/how come", "You are a cat. It has always been reason enough."],
  ["good cat/good kitty/good boy/good girl", "You know."],
  [
    "bad cat/bad kitty/naughty cat",
    "You have been called that so often that you think of it as a title.",
  ],
  ["here kitty/pspsps/psps/puss puss", "One ear goes round. The rest of you has not heard."],
  [
    "meaning of life/what is meaning of life/whats meaning of life",
    "You worked it out long ago. It is the warm bit, just after somebody has got up.",
  ],
  ["land on feet", "You always do. It is the rest of the fall that needs work."],
  [
    "twang/pluck",
    "You twang a whisker.",
    "You give IT a flick, and watch to see whether it will do it again.",
  ],
];
