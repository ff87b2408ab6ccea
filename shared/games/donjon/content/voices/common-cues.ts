import type { Cues } from "../voice.ts";

/** The subjects that every kind can talk about, and how players bring them up. A kind may add cues of its own. */
export const COMMON_CUES: Record<string, Cues> = {
  wellbeing:
    "how are you, how are you holding up, how are things, how's it going, how you doing, are you ok, are you okay, you alright, you all right, how do you feel, you feeling, your day, what's up, are you happy, how have you been, how's life, how is life, how's your day, you doing ok, you ok, you okay, how goes it, how do you do, so happy, so cheerful, long day, rough day, busy day, slow day",
  age: "how old, your age, birthday, years old, were you born, what age",
  home: "your home, a home, you live, live here, you from, you come from, your house, grow up, where do you sleep, your cave, your lair, your room, hometown",
  likes:
    "hobby, hobbies, for fun, favourite thing, favorite thing, spare time, free time, enjoy, what do you like, pastime, for a laugh, pass the time, bored, boring, all day",
  food: "food, hungry, eat, dinner, lunch, breakfast, snack, you cook, meal, starving",
  eating:
    "eat us, eat me, eat people, eat humans, kill us, kill me, hurt us, hurt me, going to eat, gonna eat, are you dangerous, are you friendly, going to attack, bite me, bite us, harm us, harm me",
  family:
    "family, mum, mom, mother, dad, father, parents, brother, sister, children, have kids, any kids, got kids, siblings, any relatives, your grandma, grandmother, grandfather, married with",
  friends:
    "have friends, got friends, make friends, lonely, alone, any mates, best friend, a friend, any friends, company down here",
  nature:
    "what are you, what even are you, species, kind of creature, kind of monster, made of, are you evil, a monster, boy or a girl, male or female, are you alive, are you real, are you human",
  looks: "your face, your eyes, you look like, colour, color, appearance, wearing, outfit",
  weapon: "weapon, armed, fight with, sword",
  dungeon:
    "is this place, about this place, dungeon, donjon, maze, where are we, where am i, who built, these halls, how deep, at the bottom, how many floors",
  surface:
    "outside, surface, sun, sunshine, weather, sky, rain, daylight, above ground, fresh air, up top, up there, the world above, the moon, snow",
  party:
    "my name is, my name's, call me, we are adventurers, we're adventurers, we are heroes, we're heroes, we came, we're here, we are here, we're exploring, we're explorers, we're travellers, a quest, i'm hortense, i am hortense, i'm rolf, i am rolf, i'm eugene, i am eugene, i'm called, i am called, we're just passing, just passing through, we're lost, we are lost, i'm lost, nice to meet you, pleased to meet you",
  hoard:
    "hoard, all that gold, all the gold, your gold, your money, your treasure, savings, are you rich, stash",
  pay: "wages, salary, get paid, you paid, pay you well, pay well, the pay, you earn, payday",
  quitting:
    "quit, resign, retire, new job, another job, leave your job, leave this place, run away with, career change",
  fear: "afraid, scared, fear, frightened, scares you, phobia, afraid of, scared of, worst nightmare, your weakness",
  dreams: "dream, sleep, asleep, nap, nightmare, tired, bed",
  music: "music, sing, song, dance, tune, poem, poetry",
  love: "in love, married, marry, girlfriend, boyfriend, wife, husband, romance, sweetheart, a date, kiss, are you single, someone special, a partner, fancy anyone, a crush",
  magic: "magic, spell, wizard, sorcery, curse, potion",
  adventurers:
    "other adventurers, other heroes, other people, anyone else, last party, last ones, came before, visitors, humans, many adventurers, many heroes, many people come, anyone ever, anyone got past, other parties",
  peace:
    "peace, truce, want to fight, have to fight, need to fight, no harm, stop fighting, not fight, just talk, can we talk, ceasefire, no trouble, violence, in peace, don't want trouble, not here to fight, no need to fight, be friends instead, talk this out, talk instead",
  death: "death, dying, afterlife, you die, ghost, funeral, meaning of life",
  gods: "the gods, in god, goddess, religion, religious, pray, worship, church, temple, heaven",
  joke: "tell one, you tell one, any good jokes, your turn, tell me one, know any jokes, tell me a joke, tell us a joke, tell a joke, any jokes, another joke, make me laugh, something funny, know a joke, got a joke, your best joke, tell me a riddle, tell us a riddle, any riddles",
  drink: "drink, beer, mead, wine, tea, coffee, thirsty, pub, tavern, pint",
  kin: "your kind, your people, others like you, more of you",
  others:
    "other monsters, other creatures, neighbours, neighbors, of goblins, about goblins, you like goblins, of bandits, about bandits, you like bandits, of snakes, about snakes, you like snakes, of rocks, about rocks, you like rocks, of dragons, about dragons, you like dragons, of slimes, about slimes, you like slimes",
  colleague:
    "your friend, your little friend, your mate, your buddy, your pal, your colleague, your partner, you two, the other one, the other guy, know each other, working together, work together, team up, teamed up, next to you, beside you, your snake friend, your goblin friend, your slime friend, your bandit friend, your rock friend, your dragon friend",
  below:
    "next floor, floor down, further down, down below, lower floors, lower levels, next level, been deeper, deeper down, downstairs, floors below, under us, beneath us",
  deeper:
    "going deeper, go deeper, scared about going, ready to go, ready for, go further, going further, going down, keep going, are you ready, nervous about",
  otherLife:
    "could do anything, could be anything, rather be, rather do, dream job, anything else, something else, do instead, if you weren't, if you could be, if you could go, anything other, other than guard, ever wanted to be",
  cold: "cold, damp, chilly, freezing, so dark, too dark, the dark, gloomy, too wet, cellars",
  contentment:
    "like it here, like it down here, like living, like being here, happy here, happy down here, enjoy it here, like down here, it like living, like this place",
  likesJob:
    "like your job, liking the new job, like the new job, like the job, enjoy your job, enjoy your work, like your work, enjoy the job, good job, hate your job, like working, like being a, enjoy being a, like doing, enjoy doing",
  tenure:
    "how long have you been, how long you been, how long have you worked, been here long, been down here long, been doing this, how long have you lived, always lived, always been here",
  hours:
    "get breaks, a break, get a day off, any days off, get days off, time off, holiday, vacation, your shift, the hours, weekends, off duty, clock off",
  accent:
    "talk like that, speak like that, talk that way, your accent, talk funny, talk so, speak so, how can you talk, how do you talk, how do you speak, learn to talk, learn to speak, always talk",
  thoughts:
    "you thinking about, daydreaming, on your mind, are you thinking, your thoughts, think about all day",
  wounds:
    "are you hurt, you injured, you wounded, did that hurt, did it hurt, does it hurt, does that hurt, feel pain, in pain, did i hurt, did we hurt, you bleeding",
  news: "what's new, any news, good news, anything new, what's going on, been up to, you up to, anything interesting",
  school: "can you read, can you write, can you count, school, education, educated, study, books",
  touch:
    "touch you, pet you, hug you, poke you, stroke you, pat you, hold you, pick you up, a hug, high five",
  smell: "that smell, the smell, smell like, a bath, bathe, do you wash, shower",
  fighting:
    "good in a fight, good at fighting, can you fight, how strong, are you strong, are you tough, how tough, good fighter, like fighting, how do you fight, any battles, many fights",
  talents:
    "good at, can you do, any tricks, talent, skills, special powers, abilities, party trick, your specialty, your speciality",
  colour:
    "favourite colour, favorite color, favourite color, favorite colour, fav colour, fave colour",
  childhood:
    "childhood, were young, were little, were a kid, were a baby, as a kid, as a child, growing up, where were you born, you hatch",
  spending:
    "spend, need gold for, need the gold, need money for, need the money, do with the gold, do with the money, do with gold, do with all, going to buy, gonna buy, will you buy, would you buy, saving up, saving for",
  tips: "any advice, any tips, some advice, some tips, your advice, advice for, tips for, words of wisdom, should we do, should i do, you recommend, you suggest, best way to deal with, how do i deal with, how do we deal with, how do we handle",
  tale: "a story, any stories, strangest thing, weirdest thing, best thing you, worst thing you, a tale, craziest thing, scariest thing",
  conscience:
    "feel bad, feel guilty, conscience, guilt, ashamed, regret robbing, live with yourself, isn't it wrong, isn't that wrong",
  plans:
    "after this, we get out, your plans, any plans, this is over, do next, will you do now, do afterwards, the future, once we're gone, after we go, after we leave",
  whyJoined:
    "why did you join, why'd you join, why did you come, made you join, made you come, regret joining, regret coming, any regrets, glad you came, glad you joined",
  homesick:
    "miss home, miss you, homesick, miss your, miss the other, miss it, miss them, miss anything, miss anyone, miss being, your old life",
  ownName:
    "your name mean, name come from, get your name, get that name, named you, nice name, cool name, great name, lovely name, funny name, cute name, odd name, strange name, good name, why are you called, why do they call you, short for",
  trouble:
    "in trouble, into trouble, get fired, be punished, find out, happens if you let, happens to you if, boss be angry, boss be mad, boss mind",
  reunion:
    "see you again, meet again, see each other again, visit you, remember us, remember me, miss us",
  size: "so small, so big, so short, so tall, so tiny, so huge, how big, how tall, how heavy, you weigh, your size",
  pets: "a pet, pets, like animals, like dogs, like cats, favourite animal, favorite animal",
  rules:
    "the rules, that legal, this legal, it legal, the law, allowed to, a licence, a license, a permit, says who",
  sports:
    "play games, any games, what games, favourite game, favorite game, sports, play cards, play dice, football, a game",
  swimming: "swim",
};
