import type { Cues, FollowUp, Voice } from "../content/voice.ts";
import { ALL_VOICES, voiceOf } from "../content/voices/index.ts";
import { fingerprint } from "./freshness.ts";
import type { Monster } from "./state.ts";

/** A line that a player can take up, and every reply that it has for that. */
export interface Replies {
  line: string;
  replies: Reply[];
}

export interface Reply {
  toQuestion: boolean;
  cues?: Cues;
  text: string;
}

const HOOKS_KEPT = 4;

const REPLIES = new Map(ALL_VOICES.map((voice) => [voice, byFingerprint(voice)]));

export const repliesTo = (monster: Monster, line: number): Replies | undefined =>
  REPLIES.get(voiceOf(monster))?.get(line);

/** Keeps in mind a line that it has just said or spoken of, if the line has follow-ups. */
export function noteHook(monster: Monster, line: number, reply?: number): void {
  if (!repliesTo(monster, line)) return;
  const { hooks = [] } = monster.talk;
  const used = hooks.find((hook) => hook.line === line)?.used ?? [];
  monster.talk.hooks = [
    ...hooks.filter((hook) => hook.line !== line),
    { line, ago: 0, used: reply === undefined ? used : [...used, reply] },
  ].slice(-HOOKS_KEPT);
}

export function ageHooks({ talk: { hooks = [] } }: Monster): void {
  for (const hook of hooks) hook.ago += 1;
}

function byFingerprint({ followUps }: Voice): Map<number, Replies> {
  const replyOf = (toQuestion: boolean) => (one: FollowUp) =>
    typeof one === "string"
      ? { toQuestion, text: one }
      : { toQuestion, cues: one[0], text: one[1] };
  return new Map(
    Object.entries(followUps).map(([line, { asked = [], told = [] }]) => [
      fingerprint(line),
      { line, replies: [...asked.map(replyOf(true)), ...told.map(replyOf(false))] },
    ]),
  );
}
