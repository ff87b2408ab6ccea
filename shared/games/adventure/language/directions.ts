export type Step = readonly [east: number, south: number, up: number];

interface Direction {
  /** The first is its key. */
  short: string[];
  opposite: string;
  step: Step;
}

export const DIRECTIONS = new Map<string, Direction>([
  ["north", { short: ["n", "northward", "northwards"], opposite: "south", step: [0, -1, 0] }],
  ["east", { short: ["e", "eastward", "eastwards"], opposite: "west", step: [1, 0, 0] }],
  ["south", { short: ["s", "southward", "southwards"], opposite: "north", step: [0, 1, 0] }],
  ["west", { short: ["w", "westward", "westwards"], opposite: "east", step: [-1, 0, 0] }],
  ["northeast", { short: ["ne"], opposite: "southwest", step: [1, -1, 0] }],
  ["southeast", { short: ["se"], opposite: "northwest", step: [1, 1, 0] }],
  ["southwest", { short: ["sw"], opposite: "northeast", step: [-1, 1, 0] }],
  ["northwest", { short: ["nw"], opposite: "southeast", step: [-1, -1, 0] }],
  [
    "up",
    { short: ["u", "upstairs", "upward", "upwards", "ascend"], opposite: "down", step: [0, 0, 1] },
  ],
  [
    "down",
    {
      short: ["d", "downstairs", "downward", "downwards", "descend"],
      opposite: "up",
      step: [0, 0, -1],
    },
  ],
  ["in", { short: ["in", "inside", "indoors"], opposite: "out", step: [1, 1, 0] }],
  ["out", { short: ["out", "outside", "outdoors"], opposite: "in", step: [-1, -1, 0] }],
]);

const BY_WORD = new Map(
  Array.from(DIRECTIONS).flatMap(([name, { short }]) =>
    [name, ...short].map((word) => [word, name] as const),
  ),
);

export const directionOf = (word: string): string | undefined => BY_WORD.get(word);

/** "to the north", "above", "through the portal". */
export function toward(direction: string): string {
  const plain = { up: "above", down: "below", in: "inside", out: "outside" };
  const known = Object.entries(plain).find(([name]) => name === direction);
  return known?.[1] ?? `${DIRECTIONS.has(direction) ? "to" : "by way of"} the ${direction}`;
}
