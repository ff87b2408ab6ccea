import type { Cues } from "../voice.ts";

/** The subjects that every kind can talk about, and how players bring them up. A kind may add cues of its own. */
export const COMMON_CUES: Record<string, Cues> = {
  wellbeing:
    "how are you, how are things, how's it going, how you doing, are you ok, are you okay, you alright, you all right, how do you feel, you feeling, your day, what's up, are you happy, how have you been, how's life, how is life, how's your day, you doing ok, you ok, you okay, how goes it, how do you do",
  age: "how old, your age, birthday, years old, were you born, how long have you, what age, how long have you lived",
  home: "your home, a home, you live, live here, you from, you come from, your house, grow up, where do you sleep, your cave, your lair, your room, hometown",
  likes:
    "hobby, hobbies, for fun, favourite thing, favorite thing, spare time, free time, enjoy, what do you like, pastime, days off, for a laugh, pass the time, bored, boring, all day, play games, a game, sports",
  food: "food, hungry, eat, dinner, lunch, breakfast, snack, cook, meal, sandwich, cheese, cake, bread, pie, stew, starving",
  eating:
    "eat us, eat me, eat people, eat humans, kill us, kill me, hurt us, hurt me, going to eat, gonna eat, are you dangerous, are you friendly, going to attack, bite me, bite us, harm us, harm me",
  family:
    "family, mum, mom, mother, dad, father, parents, brother, sister, children, kids, siblings, relatives, your grandma, grandmother, grandfather, married with, a pet, pets",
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
  joke: "tell me a joke, tell us a joke, tell a joke, any jokes, another joke, make me laugh, something funny, know a joke, got a joke, your best joke, tell me a riddle, tell us a riddle, any riddles",
  drink: "drink, beer, mead, wine, tea, coffee, thirsty, pub, tavern, pint",
  kin: "your kind, your people, others like you, more of you",
  others:
    "other monsters, other creatures, neighbours, neighbors, of goblins, about goblins, you like goblins, of bandits, about bandits, you like bandits, of snakes, about snakes, you like snakes, of rocks, about rocks, you like rocks, of dragons, about dragons, you like dragons, of slimes, about slimes, you like slimes",
};
