import { basename } from "node:path";

const ROWS = Number(process.env.PROFILE_ROWS ?? 25);

/** Where the event loop's time went: in each function itself, and in each with all that it calls. */
export function showProfile({ nodes, startTime, endTime }, moves) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const [own, whole] = [new Map(), new Map()];
  const add = (map, place, count) => map.set(place, (map.get(place) ?? 0) + count);

  function visit({ callFrame, hitCount, children = [] }, callers) {
    const place = `${callFrame.functionName} ${basename(callFrame.url)}`;
    const inside = new Set(callers).add(place);
    const count = children.reduce((sum, id) => sum + visit(byId.get(id), inside), hitCount);
    add(own, place, hitCount);
    if (!callers.has(place)) add(whole, place, count);
    return count;
  }
  const total = visit(nodes[0], new Set());
  const microsAMove = (endTime - startTime) / moves;

  for (const [title, samples] of [
    ["Itself", own],
    ["With what it calls", whole],
  ]) {
    console.log(`\n${title}`);
    for (const [place, count] of [...samples].sort((a, b) => b[1] - a[1]).slice(0, ROWS)) {
      const share = count / total;
      const figures = [100 * share, microsAMove * share].map((one) => one.toFixed(1).padStart(6));
      console.log(`${figures[0]}% ${figures[1]} µs  ${place}`);
    }
  }
}
