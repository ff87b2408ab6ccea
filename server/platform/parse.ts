import { z } from "zod";
import { clipped } from "../../shared/text/english.ts";
import { Problem } from "./problem.ts";

const UTF8 = new TextDecoder("utf-8", { fatal: true });
const MAX_FAULTS_NAMED = 5;

/** Reads bytes as JSON. `what` names them in a refusal, as in "The body". */
export function parseJson(bytes: Uint8Array, what: string): unknown {
  let text: string;
  try {
    text = UTF8.decode(bytes);
  } catch {
    throw new Problem(400, "malformed_json", `${what} is not UTF-8 text. Send JSON in UTF-8.`);
  }
  if (text.trim() === "") return {};

  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : "it cannot be read";
    throw new Problem(400, "malformed_json", `${what} is not valid JSON: ${cause}.`);
  }
}

/** Checks input against a schema, and refuses it with a sentence for each fault. */
export function parse<Output>(schema: z.ZodType<Output>, input: unknown, what: string): Output {
  // Parsing with options is slower, so only bad input is parsed again with them.
  const quick = schema.safeParse(input);
  const parsed = quick.success ? quick : schema.safeParse(input, { error: wordFault });
  if (parsed.success) return parsed.data;

  const sentences = parsed.error.issues.slice(0, MAX_FAULTS_NAMED).map(({ path, message }) => {
    const subject = path.length > 0 ? `"${path.join(".")}"` : what;
    return `${subject} ${message}.`;
  });
  throw new Problem(400, "invalid_request", sentences.join(" "), {
    say: parsed.error.issues.map(wordForPlayer).find((say) => say !== undefined),
  });
}

/** The fields that people type into, as a player knows them. */
const TYPED_FIELDS = new Map([
  ["name", "The name"],
  ["password", "The password"],
  ["currentPassword", "Your present password"],
  ["code", "The code"],
  ["text", "What you type"],
  ["choice", "What you type"],
  ["seed", "The seed"],
  ["reason", "The reason"],
  ["q", "The search"],
  ["tag", "The tag"],
  ["min", "The score"],
]);

/** Any other fault is the program's, and not the player's to mend. */
function wordForPlayer({ code, path, message }: z.core.$ZodIssue): string | undefined {
  if (path.at(-1) === "amount") return "The amount must be a whole number.";
  const field = TYPED_FIELDS.get(String(path.at(-1)));
  const isTheirs = ["custom", "too_small", "too_big"].includes(code);
  return field && isTheirs ? `${field} ${message.replace(/:.*/, "")}.` : undefined;
}

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  object: "a JSON object",
  record: "a JSON object",
  array: "a list",
};

const UNITS: Record<string, string> = { string: " characters long", array: " items long" };

/** Words a fault to follow the name of its field. */
function wordFault(issue: z.core.$ZodRawIssue): string {
  const unit = UNITS[String(issue.origin)] ?? "";
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "is missing";
      return `must be ${KINDS[issue.expected] ?? issue.expected}, not ${shorten(issue.input)}`;
    case "invalid_value":
      return `must be one of ${issue.values.map(shorten).join(", ")}, not ${shorten(issue.input)}`;
    case "too_small":
      return `must be at least ${issue.minimum}${unit}`;
    case "too_big":
      return `must be at most ${issue.maximum}${unit}`;
    case "unrecognized_keys": {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      const advice = known.length > 0 ? `Its fields are: ${known.join(", ")}` : "It takes none";
      const named = issue.keys.slice(0, MAX_FAULTS_NAMED).map(shorten).join(" or ");
      return `has no field called ${named}. ${advice}`;
    }
    default:
      return `cannot be ${shorten(issue.input)}`;
  }
}

function shorten(value: unknown): string {
  // Nested values are not quoted: a deep enough one would overflow the stack.
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return clipped(text, 40);
}
