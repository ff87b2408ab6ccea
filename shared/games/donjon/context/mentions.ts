import { isNeed, isTopic, NEEDS, TOPICS, type Topic } from "../content/topics.ts";
import { cuesFor, voiceOf } from "../content/voices/index.ts";
import type { Cues } from "../content/voice.ts";
import { factOf, isUnmet, needOf } from "../model/persona.ts";
import { nextLineOn } from "../model/topic-lines.ts";
import type { Monster } from "../model/state.ts";
import type { Judgment } from "../speech/judgment.ts";
import { has, opensWith, stemsOf, weightOf } from "./cues.ts";
import { contentOf, PRONOUNS, type Wording } from "./wording.ts";

/** How anyone might bring up each topic. Once it is known, its own cues count too. */
const TOPIC_CUES: Partial<Record<Topic, Cues>> = {
  job: "job, your work, you work here, you do here, doing here, doing down here, you do down here, for a living, duty, profession, career, occupation, of work, you became, guarding, you guard, you become, you end up, you get into, about yourself, your deal, your story",
  boss: "boss, leader, in charge, your master, work for, your chief, employer, manager, who sent you",
  want: "what do you want, what you want, it you want, you really want, do you want from, you want most, do you need, thing you need, you wish, you long for, you dream of, you desire, are you after, make you happy, do for you, we help, i help, would it take, your dream, does a slime want, does a goblin want, does a bandit want, does a snake want, does a rock want, does a dragon want, anything you want, something you want, anything you need, persuade you, convince you, change your mind, win you over",
  grievance:
    "what's wrong, what is wrong, the matter, your problem, your trouble, the trouble, bothering you, bugging you, eating you, troubles you, so angry, so grumpy, look grumpy, look sad, look angry, look upset, look worried, seem upset, seem grumpy, seem angry, seem cross, seem sad, long face, so sad, so upset, why are you attacking, why attack, why do you attack, why fight, why are you fighting, want a fight, we done, we do to you, we ever do, in our way, blocking",
  secret: "secret, shortcut, short cut, confide, gossip, rumour, rumor",
};
/** These ask about that, whatever else the question holds. */
const PLAIN_ASKING: Record<string, Cues> = {
  job: "two guarding, you guarding, did you end up, did you get into",
  grievance: "seem grumpy, look grumpy, seem upset, look upset, seem sad, look sad",
  ownName: "they call you, are you called",
  colleague: "who's your friend, who's your little friend, who is your friend",
  adventurers: "many visitors",
  wellbeing: "so happy, so cheerful",
  spending: "you spend",
  below: "next floor, floor down, floor below",
  quitting: "about quitting, of quitting",
};
/** These speak to a grievance that has only just been told. */
const SYMPATHY =
  "sorry, poor, awful, terrible, sad, unfair, sucks, rough, horrible, dreadful, i understand, deserve, that must, not right, not fair, cruel, so mean, shame, harsh, not your fault, outrageous, how rude, i'd be angry, feel for you, i hear you, no wonder";
/** What it has just spoken of is this many times likelier to be meant. */
const JUST_SAID = 3;
const MOST = 4;
/** From this certainty that a question is about the monster itself, it may name one thing more. */
const OF_ITSELF = 0.75;
/** In words that are about something. */
const ECHOED = 2;
/** Their cues are whole thoughts, so a line that has one is about that, whatever else it says. */
const PLAINLY_CUED = [
  "party",
  "peace",
  "eating",
  "quitting",
  "joke",
  "want",
  "grievance",
  "secret",
];
/** How many other things a question may name, and still be about a subject, or at least be near it. */
const OTHER_WORDS = { about: 1, near: 3 };

interface Mentioned {
  /** What the line is about, and all that it touches on. Each has the likeliest first. */
  subjects: string[];
  mentions: string[];
  /** The question names something that neither the first subject's cues nor its next line do. */
  loose?: boolean;
}

/**
 * A monster that pounces on one word of a line seems deaf to the rest. So a line is about a subject only when
 * the subject's cues leave little of it unexplained.
 */
export function mentionedIn(wording: Wording, heard: Judgment, monster: Monster): Mentioned {
  const asks =
    heard.question !== undefined ||
    heard.intent === "order" ||
    heard.intent === "greeting" ||
    heard.intent.startsWith("ask_");
  const asksOfItself = ["ask_self", "ask_more", "order", "greeting"].includes(heard.intent);
  const found = cuedIn(wording.whole, monster).map((cued) => {
    const parts = wording.focus.filter((part) => has(cued.cues, part));
    return { ...cued, others: Math.min(...parts.map((part) => contentOf(part, cued.cues).length)) };
  });
  const isAbout = ({ id, current, others }: (typeof found)[number]) => {
    if (id === "nature") return asks && others === 0;
    if (asks && has(PLAIN_ASKING[id] ?? "", wording.whole)) return true;
    // "Do you like it?" and "Why do you avoid them?" want more than a line on the subject.
    const pointed = heard.question === "yes-no" || opensWith("why", wording.focus.join(""));
    if (pointed && !isTopic(id) && !PLAINLY_CUED.includes(id)) return others === 0;
    if (PLAINLY_CUED.includes(id)) return others < Infinity;
    // Its next line on a subject is seldom the answer to a particular question.
    if (asks && id === monster.talk.thread) return others === 0;
    if (asks && heard.intent === "ask_self" && heard.certainty >= OF_ITSELF)
      return others <= OTHER_WORDS.near - 1;
    if (asks)
      return (
        others <= (current || asksOfItself || heard.question === "open" ? OTHER_WORDS.about : 0)
      );
    return current && others <= OTHER_WORDS.about;
  };
  const near = found.filter(
    ({ id, others }) => isNeed(id) || (id !== "nature" && (!asks || others <= OTHER_WORDS.near)),
  );
  const subjects = found
    .filter(isAbout)
    .slice(0, MOST)
    .map(({ id }) => id);
  const mentions = [
    ...near.slice(0, MOST).map(({ id }) => id),
    ...needsEchoedIn(wording, heard, monster),
  ];
  return asks && subjects.length + mentions.length === 0
    ? followUp(wording, heard, monster)
    : { subjects, mentions, loose: asks && goesBeyond(wording, subjects[0], monster) };
}

function goesBeyond({ focus }: Wording, id: string | undefined, monster: Monster): boolean {
  if (id === undefined) return false;
  const cues = isTopic(id) ? cuesOf(monster, id) : cuesFor(voiceOf(monster), id);
  const reply = stemsOf(nextLineOn(monster, id) ?? "");
  return contentOf(focus.join(""), cues).some((word) => !reply.includes(` ${word} `));
}

/** A question with no cue goes on from its last line, if it asks for nothing that the next line lacks: "why?", "who is she?". */
function followUp({ focus }: Wording, { intent }: Judgment, monster: Monster): Mentioned {
  const { thread, last = "" } = monster.talk;
  const question = focus.join("");
  const spokenOf =
    intent === "ask_more"
      ? cuedIn(stemsOf(last), monster).find(({ id }) => !PLAINLY_CUED.includes(id))
      : undefined;
  const before = thread ?? spokenOf?.id;
  const asksElse = intent.startsWith("ask_") && intent !== "ask_more" && intent !== "ask_self";
  if (before === undefined || asksElse) return { subjects: [], mentions: [] };

  const next = stemsOf(nextLineOn(monster, before) ?? "");
  const content = contentOf(question);
  const follows =
    content.length > 0
      ? content.every((word) => next.includes(` ${word} `))
      : intent === "ask_more" || has(PRONOUNS, question);
  return { subjects: follows ? [before] : [], mentions: [] };
}

/** The needs that a line meets in other words: close to their suggestion, or doing what it has just wished for. */
function needsEchoedIn({ whole }: Wording, { question }: Judgment, monster: Monster): string[] {
  const said = contentOf(whole);
  const shared = (words: string) =>
    new Set(contentOf(stemsOf(words)).filter((word) => said.includes(word))).size;
  return NEEDS.filter((need) => isUnmet(monster, need)).filter((need) => {
    const { say, tells } = needOf(monster, need);
    const obliges = need === "want" && monster.talk.thread === need && !question;
    return shared(obliges ? `${say} ${tells}` : say) >= ECHOED;
  });
}

function cuedIn(stems: string, monster: Monster) {
  const { last = "", thread } = monster.talk;
  const voice = voiceOf(monster);
  const [lastStems, ownKind] = [stemsOf(last), stemsOf(monster.kind)];
  const all = [
    ...TOPICS.map((id) => ({ id, cues: cuesOf(monster, id) })),
    ...Object.keys(voice.subjects).map((id) => ({ id, cues: cuesFor(voice, id) })),
  ];
  return all
    .map(({ id, cues }) => {
      const weight = weightOf(cues, id === "others" ? stems.replaceAll(ownKind, " ") : stems);
      const current = weight > 0 && (id === thread || has(cues, lastStems));
      return { id, cues, current, weight: weight * (current ? JUST_SAID : 1) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight);
}

function cuesOf(monster: Monster, topic: Topic): Cues {
  const told =
    topic !== "secret" &&
    monster.known.includes(topic) &&
    !monster.met.some((need) => need === topic);
  const own = told && factOf(monster, topic).cues;
  const sympathy = topic === "grievance" && monster.talk.thread === topic && SYMPATHY;
  return [TOPIC_CUES[topic], own, sympathy].filter(Boolean).join(",");
}
