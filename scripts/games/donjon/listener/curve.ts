export interface Curve {
  name: string;
  points: { count: number; accuracy: number }[];
}

const COLOURS = ["#7d5410", "#2a6431", "#1b569b", "#a1261c"];
const PLOT = { left: 50, top: 15, width: 520, height: 260 };
const LOWEST = 0.4;

/** Accuracy against the number of training lines, as SVG. */
export function drawCurves(curves: Curve[]): string {
  const most = Math.max(...curves.flatMap(({ points }) => points.map(({ count }) => count)));
  const x = (count: number) => Math.round(PLOT.left + (PLOT.width * count) / most);
  const y = (share: number) => Math.round(PLOT.top + (PLOT.height * (1 - share)) / (1 - LOWEST));

  const rules = [0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1].map(
    (share) =>
      `<path d="M${x(0)} ${y(share)}H${x(most)}" stroke="#ddd"/><text x="8" y="${y(share) + 4}">${Math.round(share * 100)}%</text>`,
  );
  const ticks = Array.from({ length: Math.floor(most / 2000) + 1 }, (_tick, at) => at * 2000).map(
    (count) => `<text x="${x(count)}" y="${y(LOWEST) + 18}" text-anchor="middle">${count}</text>`,
  );
  const lines = curves.map(({ name, points }, at) => {
    const path = points.map(({ count, accuracy }) => `${x(count)},${y(accuracy)}`).join(" ");
    const label = `<text x="350" y="${195 + 18 * at}" fill="${COLOURS[at]}">${name}</text>`;
    return `<polyline points="${path}" fill="none" stroke="${COLOURS[at]}" stroke-width="2"/>${label}`;
  });

  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 320" font-family="sans-serif" font-size="12">',
    '<rect width="600" height="320" fill="#fff"/>',
    ...rules,
    ...ticks,
    ...lines,
    '<text x="310" y="312" text-anchor="middle">Training lines</text>',
    "</svg>\n",
  ].join("\n");
}
