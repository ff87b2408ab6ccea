/** How the directions are drawn. A step is east, then south. */
export const COMPASS = new Map<string, { arrow: string; step: [number, number] }>([
  ["north", { arrow: "↑", step: [0, -1] }],
  ["northeast", { arrow: "↗", step: [1, -1] }],
  ["east", { arrow: "→", step: [1, 0] }],
  ["southeast", { arrow: "↘", step: [1, 1] }],
  ["south", { arrow: "↓", step: [0, 1] }],
  ["southwest", { arrow: "↙", step: [-1, 1] }],
  ["west", { arrow: "←", step: [-1, 0] }],
  ["northwest", { arrow: "↖", step: [-1, -1] }],
  ["up", { arrow: "▲", step: [0, 0] }],
  ["down", { arrow: "▼", step: [0, 0] }],
]);
