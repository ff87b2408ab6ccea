// npm run bench:abuse -- [SCENARIO...]: what one guest can do to everyone else. It prints Markdown.
import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Argument, Command } from "commander";
import type { Guest } from "./guest.ts";
import { SCENARIOS } from "./platform.ts";
import { summaryOf } from "./profile.ts";
import { playRound, type Round } from "./round.ts";
import { LANES, type Flood, type Scenario } from "./scenario.ts";

const FLOOD_MS = 4000;
const IDLE_MS = 10_000;

const scenarios = { ...(await gamesScenarios()), ...SCENARIOS };
const command = new Command("bench:abuse")
  .addArgument(new Argument("[scenario...]", "the default is all").choices(Object.keys(scenarios)))
  .option("--profile", "also show where the event loop's time went in each row")
  .parse();
const { profile: profiled = false } = command.opts<{ profile?: boolean }>();
const chosen = Object.entries(scenarios).filter(
  ([name]) => command.args.length === 0 || command.args.includes(name),
);
const profiles: string[] = [];

const idle = await playRound({}, async () => () => sleep(IDLE_MS), false);
const SHARED = ["Longest stop, ms", "Bystander's p99, ms", "Times idle"];

head("Scenario", "One guest", ...SHARED, "Peak memory, MB", "Answers");
row("", "Does nothing", ...sharedCells(idle), megabytes(idle.peak), "");
for (const [name, scenario] of chosen) {
  if (!("prepare" in scenario)) continue;
  const round = await measure(name, scenario, (guest) => floodOf(scenario, guest));
  const answers = [...round.answers].map(([answer, count]) => `${whole(count)} × ${answer}`);
  row(
    `\`${name}\``,
    scenario.does,
    ...sharedCells(round),
    megabytes(round.peak),
    answers.join(", "),
  );
}

console.log();
head("Scenario", "Once", "Size", "Time, ms", "Memory added, MB", ...SHARED);
for (const [name, scenario] of chosen) {
  if ("prepare" in scenario) continue;
  for (const size of [scenario.usualSize, 10 * scenario.usualSize]) {
    const round = await measure(name, scenario, (guest) => scenario.prepareAt(guest, size));
    const added = megabytes(round.peak - round.before);
    row(`\`${name}\``, scenario.does, whole(size), whole(round.ms), added, ...sharedCells(round));
  }
}
console.log(profiles.join(""));

async function gamesScenarios(): Promise<Record<string, Scenario>> {
  const games = new URL("../games/", import.meta.url);
  const found = {};
  for (const id of readdirSync(games)) {
    const file = new URL(`${id}/abuse.ts`, games);
    if (!existsSync(file)) continue;
    Object.assign(found, ((await import(file.href)) as { SCENARIOS: object }).SCENARIOS);
  }
  return found;
}

async function measure(name: string, scenario: Scenario, prepare: Parameters<typeof playRound>[1]) {
  const round = await playRound(scenario, prepare, profiled);
  if (round.profile)
    profiles.push(`\nThe profile of \`${name}\`:\n\n${summaryOf(round.profile)}\n`);
  return round;
}

async function floodOf(scenario: Flood, guest: Guest): Promise<() => Promise<unknown>> {
  const step = await scenario.prepare(guest);
  async function repeat(lane: number): Promise<void> {
    const end = performance.now() + FLOOD_MS;
    while (performance.now() < end) if ((await step(lane)) === "done") return;
  }
  return () => Promise.all(Array.from({ length: LANES }, (_lane, lane) => repeat(lane)));
}

function sharedCells({ stopMs, p99 }: Round): string[] {
  return [whole(stopMs), p99.toFixed(1), (p99 / idle.p99).toFixed(1)];
}

function head(...titles: string[]): void {
  row(...titles);
  row(...titles.map(() => "---"));
}

function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function whole(figure: number): string {
  return Math.round(figure).toLocaleString("en");
}

function megabytes(bytes: number): string {
  return whole(bytes / 1e6);
}
