// node bench/versus/profile.js [contender] [rows]: where the event loop's time goes with 200 busy sessions.
import { basename } from "node:path";
import { playRound } from "./round.js";

const [name = "guildhall", rows = 24] = process.argv.slice(2);
console.log(await playRound(name, { players: 200, onProfile: show }));

function show({ nodes, startTime, endTime }, moves) {
  const samples = new Map();
  for (const { callFrame, hitCount } of nodes) {
    const place = `${callFrame.functionName} ${basename(callFrame.url)}`;
    samples.set(place, (samples.get(place) ?? 0) + hitCount);
  }
  const total = nodes.reduce((sum, { hitCount }) => sum + hitCount, 0);
  const microsAMove = (endTime - startTime) / moves;

  for (const [place, count] of [...samples].sort((a, b) => b[1] - a[1]).slice(0, Number(rows))) {
    const share = count / total;
    const figures = [100 * share, microsAMove * share].map((one) => one.toFixed(1).padStart(5));
    console.log(`${figures[0]}% ${figures[1]} µs  ${place}`);
  }
}
