import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { isRecord } from "../../shared/protocol/patch.ts";
import { listed } from "../../shared/text/english.ts";
import { StartError } from "../platform/start-error.ts";
import type { GamePlugin } from "./plugin.ts";

const MAX_SEATS = 99;
const REQUIRED = ["start", "choices", "awaited", "act", "view", "result", "bot"];

const must = (what: string) => ({ error: `must be ${what}` });
const method = z.custom((value) => typeof value === "function", must("a function"));
const text = z.string(must("text")).min(1, must("text"));
const version = z.int(must("a whole number from 1")).min(1, must("a whole number from 1"));
const seatCount = must(`a whole number from 1 to ${MAX_SEATS}`);
const seats = z.int(seatCount).min(1, seatCount).max(MAX_SEATS, seatCount);
const schema = z.instanceof(z.ZodType, must("a zod 4 schema")).optional();
const part = (shape: z.ZodRawShape) => z.object(shape, must("an object"));
const maybe = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, method.optional()]));

const Contract = z.object({
  id: text.regex(/^[a-z][a-z\d-]{0,31}$/, must("1 to 32 lower-case letters, digits and hyphens")),
  title: text,
  blurb: z.string(must("text")),
  version,
  seats: z
    .object({ min: seats, max: seats }, must("an object such as { min: 1, max: 4 }"))
    .refine(({ min, max }) => min <= max, { error: "has a min above its max" }),
  options: schema,
  chapters: z.array(part({ id: text, title: text, options: part({}) }), must("a list")).optional(),
  schemas: part({ view: schema, result: schema, move: schema }).optional(),
  turnless: part({ late: method, parting: method, forfeit: method }).optional(),
  clock: part({ countdown: method, timeout: method }).optional(),
  secrets: part(maybe("hidesAwaited", "chatAudience", "disguise", "mayKnow")).optional(),
  memory: part({ version, next: method, ...maybe("upgrade") }).optional(),
  migrations: z.record(z.string(), z.array(text, must("a list of statements"))).optional(),
  adminCommands: z.array(part({ usage: text, description: text, run: method })).optional(),
  ...maybe(
    "upgrade",
    "withDocuments",
    "anyoneDecides",
    "objection",
    "reaches",
    "sameViewForAll",
    "ownView",
    "backend",
  ),
});

/** Refuses what cannot join the games that are `taken`, in a sentence that begins with `subject`. */
export function assertGame(
  value: unknown,
  taken: readonly GamePlugin[],
  subject: string,
): asserts value is GamePlugin {
  const fault = faultOf(value, taken);
  if (fault) throw new StartError(`${subject} ${fault}.`);
}

/** A field that is one letter away from an optional one. A game may have others of its own. */
export function misspeltField(game: GamePlugin): string | undefined {
  const absent = Object.keys(Contract.shape).filter((name) => !(name in game));
  for (const name of Object.keys(game)) {
    const meant = absent.find((other) => distance(name, other) === 1);
    if (meant) return `has "${name}", which nothing reads. Did you mean "${meant}"?`;
  }
  return undefined;
}

function faultOf(value: unknown, taken: readonly GamePlugin[]): string | undefined {
  if (!isRecord(value)) return "is not an object";

  const missing = REQUIRED.filter((name) => typeof value[name] !== "function");
  if (missing.length > 0) {
    const names = listed(missing.map((name) => `"${name}"`));
    return `lacks the function${missing.length > 1 ? "s" : ""} ${names}`;
  }
  const [issue] = Contract.safeParse(value).error?.issues ?? [];
  if (issue) return `is not valid: its "${issue.path.join(".")}" ${issue.message}`;

  const owner = taken.find(({ id }) => id === value.id);
  return owner && `takes the id "${owner.id}", which ${owner.title} already has`;
}
