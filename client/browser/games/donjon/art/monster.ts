import type { MonsterView } from "../../../../../shared/games/donjon/protocol/session.ts";
import { REGALIA } from "./champions.ts";
import { faceOf } from "./faces.ts";
import { GEAR } from "./gear.ts";
import { ART } from "./kinds.ts";
import { GOLD, lit, type Shape } from "./shapes.ts";

export type Looks = Pick<MonsterView, "kind" | "mood"> &
  Partial<Pick<MonsterView, "rank" | "shiny" | "who" | "look">>;

export interface Drawing {
  shapes: Shape[];
  /** What its width and height are multiplied by. */
  build?: [wide: number, tall: number];
}

/** There are four builds, five colours and seven sorts of gear, so no two looks under 140 are the same. */
const BUILDS: [number, number][] = [
  [1, 0.94],
  [0.82, 1],
  [1.1, 0.8],
  [0.84, 0.8],
];

export function drawingOf({ kind, mood, rank, shiny, who, look = 0 }: Looks): Drawing {
  const art = ART[kind];
  const { face, skins } = art;
  const body = (skin: string, pale: string) =>
    art.body({ skin, pale, shade: lit(skin, "#ffffff", 0.66) });

  if (who) {
    const { skin, pale, girth, behind, worn } = REGALIA[who];
    return {
      shapes: [...behind, ...body(skin, pale), ...worn, ...faceOf(face, mood)],
      build: [girth, 1],
    };
  }
  const scar: Shape = [`M${face.x - face.gap - 2} ${face.y + 6}l-7 14m0-11l8 5`, "none"];
  return {
    shapes: [
      ...(shiny ? body(GOLD, "#fff4c0") : body(skins[look % skins.length] ?? GOLD, art.pale)),
      ...faceOf(face, mood),
      ...(rank === "veteran" ? [scar] : []),
      ...(GEAR[look % GEAR.length]?.(art) ?? []),
    ],
    build: BUILDS[look % BUILDS.length],
  };
}
