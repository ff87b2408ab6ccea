import type { Profiler } from "node:inspector";
import { basename } from "node:path";

const ROWS = 10;

/** Where the event loop's time went, in all and in its longest busy stretch, as Markdown. */
export function summaryOf({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile): string {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(nodes.flatMap((node) => node.children?.map((id) => [id, node]) ?? []));

  /** The function that was running, and the nearest of Guildhall's own that called it. */
  function placeOf(id: number): string {
    const node = byId.get(id);
    let own = node;
    while (own && !isOwn(own)) own = parents.get(own.id);
    return own && own !== node ? `${nameOf(node)}, from ${nameOf(own)}` : nameOf(node);
  }

  const ticks = samples.map((id, at) => ({ place: placeOf(id), ms: (timeDeltas[at] ?? 0) / 1000 }));
  const busy = longestRun(ticks, () => true);
  const call = longestRun(ticks, (tick, first) => tick.place === first.place);
  return [
    tableOf("In all", ticks),
    tableOf("The longest stretch with no rest", busy),
    tableOf("The longest in one place", call),
  ].join("\n\n");
}

function longestRun(ticks: Tick[], goesOn: (tick: Tick, first: Tick) => boolean): Tick[] {
  let [longest, run]: [Tick[], Tick[]] = [[], []];
  for (const tick of ticks) {
    if (tick.place === "(idle)" || !goesOn(tick, run[0] ?? tick)) run = [];
    if (tick.place !== "(idle)" && run.push(tick) > longest.length) longest = run;
  }
  return longest;
}

interface Tick {
  place: string;
  ms: number;
}

function tableOf(title: string, ticks: Tick[]): string {
  const times = new Map<string, number>();
  for (const { place, ms } of ticks) times.set(place, (times.get(place) ?? 0) + ms);
  const total = ticks.reduce((sum, { ms }) => sum + ms, 0);
  const rows = [...times]
    .sort(([, one], [, other]) => other - one)
    .slice(0, ROWS)
    .map(([place, ms]) => `| ${((100 * ms) / total).toFixed(0)}% | ${place} |`);
  return [`| Share | ${title}: ${total.toFixed(0)} ms |`, "| --- | --- |", ...rows].join("\n");
}

const isOwn = ({ callFrame: { url } }: Profiler.ProfileNode): boolean =>
  url.includes("/dist/") && !url.includes("/node_modules/");

/** V8 gives all of an addon's functions the name of one of them. */
function nameOf(node: Profiler.ProfileNode | undefined): string {
  const { functionName = "", url = "" } = node?.callFrame ?? {};
  if (url) return `${functionName} ${basename(url)}`.trim();
  return functionName === "backup" ? "SQLite" : functionName;
}
