import { counted } from "../../../text/english.ts";
import { KNACKS, type KnackId } from "../content/knacks.ts";
import type { Boon, Boons, Gift, Legend } from "./state.ts";

const GIFTS: Record<Gift, (size: number) => string> = {
  damage: (size) => `+${size} damage`,
  health: (size) => `+${size} hit points`,
  criticals: (size) => `+${5 * size}% chance of a critical hit, and +${2 * size} damage with it`,
  flurry: (size) => `${size}% chance of an extra attack`,
  slots: (size) => `+${counted(size, "use")} of skills and spells`,
  gold: (size) => `${size}% more gold`,
};

export const LEGENDS: Record<Legend, string> = {
  silverTongue: "the Silver Tongue: +4 to all talk",
  dragonhide: "Dragonhide: +3 armour",
  thirstingSteel: "Thirsting Steel: each hit heals a quarter of its damage",
  secondDawn: "the Second Dawn: every death save succeeds",
};

export const GIFT_IDS = Object.keys(GIFTS).filter((id): id is Gift => id in GIFTS);
export const LEGEND_IDS = Object.keys(LEGENDS).filter((id): id is Legend => id in LEGENDS);

export function boonsInWords(boons: Boons): string[] {
  const gifts = GIFT_IDS.filter((gift) => boons[gift] > 0).map((gift) => GIFTS[gift](boons[gift]));
  return [
    ...gifts,
    ...boons.knacks.map(knackInWords),
    ...boons.legendary.map((legend) => LEGENDS[legend]),
  ];
}

export const boonInWords = ({ gift, knack }: Boon): string =>
  [knack && knackInWords(knack), gift && GIFTS[gift.to](gift.size)].filter(Boolean).join("; and ");

const knackInWords = (id: KnackId): string => `${KNACKS[id].name}: ${KNACKS[id].detail}`;
