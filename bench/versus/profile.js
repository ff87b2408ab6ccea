// node bench/versus/profile.js: where Guildhall's time goes with 200 busy sessions.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { playRound } from "./round.js";

const SHOWN = 24;

const folder = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
const serverFlags = ["--cpu-prof", `--cpu-prof-dir=${folder}`, "--cpu-prof-name=server"];
console.log(await playRound("guildhall", { players: 200, serverFlags }));
const { nodes } = JSON.parse(readFileSync(join(folder, "server"), "utf8"));
rmSync(folder, { recursive: true });

const samples = new Map();
for (const { callFrame, hitCount } of nodes) {
  const place = `${callFrame.functionName} ${basename(callFrame.url)}`;
  samples.set(place, (samples.get(place) ?? 0) + hitCount);
}
const total = nodes.reduce((sum, { hitCount }) => sum + hitCount, 0);
for (const [place, count] of [...samples].sort((a, b) => b[1] - a[1]).slice(0, SHOWN)) {
  console.log(`${((100 * count) / total).toFixed(1).padStart(5)}%  ${place}`);
}
