import { z } from "zod";
import { readCode } from "../../shared/text/code.ts";
import { StartError } from "./start-error.ts";

/** Settings by name, as in `process.env`. */
export type Environment = Record<string, string | number | boolean | undefined>;

export interface Config extends z.output<typeof Settings> {
  /** All that was given, from which a game reads its own settings. */
  environment: Environment;
}

export function readConfig(environment: Environment): Config {
  const settings = readSettings(Settings, environment, [
    "DATABASE_URL",
    "DATABASE_LISTEN_URL",
    "SIGNUP_CODE",
  ]);
  if (settings.SIGNUP === "code" && !settings.SIGNUP_CODE)
    throw new StartError('SIGNUP is "code", but SIGNUP_CODE is not set.');
  return { ...settings, environment };
}

/** Refuses a bad setting in one line, which does not repeat a secret's value. An empty one counts as not set. */
export function readSettings<Schema extends z.ZodObject>(
  schema: Schema,
  environment: Environment,
  secrets: string[] = [],
): z.output<Schema> {
  const given = Object.fromEntries(
    Object.keys(schema.shape).map((name) => [
      name,
      String(environment[name] ?? "").trim() || undefined,
    ]),
  );
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  const value = secrets.includes(name) ? "set" : JSON.stringify(given[name]);
  throw new StartError(`${name} is ${value}, but it ${issue?.message}.`);
}

function wholeNumber(min: number, max: number) {
  const advice = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, advice)
    .transform(Number)
    .refine((value) => value >= min && value <= max, advice);
}

export function oneOf<const Words extends readonly string[]>(words: Words) {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `must be one of ${words.join(", ")}`));
}

function listOf(item: z.ZodType<string, string>) {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
}

const ORIGIN = /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?\/?$/i;
const SUBDOMAINS = /^https?:\/\/\*\.[\w.-]+(:\d+)?\/?$/i;

function site(accepts: (text: string) => boolean, advice: string) {
  return z
    .string()
    .refine(accepts, advice)
    .overwrite((text) => text.replace(/\/$/, "").toLowerCase());
}

const SITES_ADVICE = "must list sites such as https://example.org, or be *";
const isSite = (text: string) => text === "*" || ORIGIN.test(text);

const TrustProxy = z.union(
  [
    z.stringbool({ truthy: ["true", "on", "1"], falsy: ["false", "off", "0"] }),
    listOf(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])),
  ],
  "must be true, false, or a list of the proxies' addresses",
);

const PostgresUrl = z.string().regex(/^postgres(ql)?:\/\//, "must begin with postgres://");

const Settings = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z.string().default("./data"),
  DATABASE_URL: PostgresUrl.optional(),
  DATABASE_LISTEN_URL: PostgresUrl.optional(),
  GUEST_DAYS: wholeNumber(0, 36_500).default(90),
  STORAGE_MB: wholeNumber(1, 1_000_000).default(1024),
  RATE_LIMIT: oneOf(["on", "off"]).default("on"),
  SIGNUP: oneOf(["open", "code", "closed"]).default("open"),
  SIGNUP_CODE: z
    .string()
    .max(100, "must be at most 100 characters")
    .refine((code) => readCode(code) !== "", "must have letters or digits")
    .optional(),
  CHAT: oneOf(["on", "off"]).default("on"),
  PORTRAITS: oneOf(["on", "off"]).default("on"),
  TURN_SECONDS: wholeNumber(1, 7 * 24 * 3600).default(60),
  FRAME_ANCESTORS: listOf(
    site((text) => isSite(text) || SUBDOMAINS.test(text) || text === "'self'", SITES_ADVICE),
  ).default([]),
  CORS_ORIGINS: listOf(site(isSite, SITES_ADVICE)).default([]),
  PUBLIC_URL: site(
    (text) => ORIGIN.test(text),
    "must be an address with no path, such as https://games.example.org",
  ).optional(),
  TRUST_PROXY: TrustProxy.default(false),
  LOG_LEVEL: oneOf(["trace", "debug", "info", "warn", "error", "fatal", "silent"]).default("info"),
});
