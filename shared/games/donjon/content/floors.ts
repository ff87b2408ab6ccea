/** Colours, as `#rrggbb`. */
export interface Palette {
  wall: string;
  mortar: string;
  ground: string;
  /** What grows on the walls, or runs down them. */
  stain: string;
  light: string;
}

const STYLES: [name: string, ...colours: [string, string, string, string, string]][] = [
  ["Undercroft", "#a08c70", "#3a3028", "#74685a", "#5f7a3c", "#ffc98a"],
  ["Mossy Stair", "#7f9278", "#26301f", "#55614a", "#4fa040", "#f2e6a0"],
  ["Drowned Cellars", "#6f8ea0", "#1c2a33", "#3f5a66", "#3fb0a0", "#c4e6ff"],
  ["Ossuary", "#c9bfa4", "#4a4032", "#857a66", "#8a6a4a", "#ffe2b0"],
  ["Red Court", "#a85f50", "#331815", "#6a4540", "#d8a040", "#ffb080"],
  ["Glowcap Galleries", "#77689c", "#1e1830", "#484068", "#58e0c0", "#d8c0ff"],
  ["Rusted Works", "#a0734a", "#2c1c10", "#5c5048", "#d05a20", "#ffd090"],
  ["Frost Vaults", "#a4c4dc", "#33485c", "#7490a8", "#ffffff", "#dcf0ff"],
  ["Unread Library", "#8a6e52", "#241a12", "#6a3838", "#d8c890", "#ffdca0"],
  ["Furnace", "#5c4a48", "#c8420e", "#463a38", "#ff8a20", "#ffa868"],
];
const DEEPER = ["", "Lower ", "Sunken ", "Forgotten ", "Nameless "];

/** Every tenth floor the palettes come round again, a little darker. */
export function styleOf(depth: number): { name: string; palette: Palette } {
  const lap = Math.floor((depth - 1) / STYLES.length);
  const [name, wall, mortar, ground, stain, light] = STYLES[(depth - 1) % STYLES.length] ?? [
    "",
    "",
    "",
    "",
    "",
    "",
  ];
  const prefix = DEEPER[lap] ?? `${lap + 1}th `;
  return {
    name: `The ${prefix}${name}`,
    palette: { wall: dimmed(wall, lap), mortar, ground: dimmed(ground, lap), stain, light },
  };
}

function dimmed(colour: string, laps: number): string {
  const share = Math.max(0.55, 1 - 0.15 * laps);
  return colour.replace(/\w\w/g, (pair) =>
    Math.round(parseInt(pair, 16) * share)
      .toString(16)
      .padStart(2, "0"),
  );
}
