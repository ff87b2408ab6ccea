import { listed, spelt } from "../../../text/english.ts";
import type { Table } from "../../../engine/table.ts";
import { ABILITY_NAMES, type Ability } from "../../../rules/abilities.ts";
import type { Survey } from "./survey.ts";

const TELLERS = [
  "A one-eyed ferryman has been there, or has rowed past it. He leans in.",
  "The last party's mule came back alone, with a note pinned to it.",
  "An old woman in the corner has been waiting all week for somebody to ask.",
  "The Guild's cook had it from the butcher, who had it from a survivor. Briefly.",
];

const NEEDED: Record<Ability, string> = {
  strength: "Bring someone who can lift things",
  dexterity: "Bring someone with quick feet",
  constitution: "Bring someone with a strong stomach",
  intelligence: "Bring someone who reads the small print",
  wisdom: "Bring someone who notices things",
  charisma: "Bring someone with a winning smile",
};

/** Every sentence of the rumour is true of this dungeon. */
export function tellRumour(survey: Survey, table: Table): void {
  table.tell(table.vary(TELLERS));
  for (const clues of [
    [route(survey), theme(survey)],
    [traits(survey), tolls(survey), danger(survey)],
  ]) {
    table.tell({ type: "speech", text: `“${clues.filter(Boolean).join(" ")}”` });
  }
}

function route({ rooms }: Survey): string {
  const [first, last] = [rooms[0]?.title, rooms.at(-1)?.title];
  if (rooms.length === 1) return `There is just the one room, and they call it ‘${first}’.`;
  return `It is ${spelt(rooms.length)} rooms deep. You go in by ‘${first}’, and come out through ‘${last}’, if you come out.`;
}

function theme({ rooms, tag }: Survey): string {
  const count = rooms.filter(({ tags }) => tag && tags.includes(tag)).length;
  if (count < 2) return "";

  const share = count === rooms.length ? "all the way down" : `for ${roomCount(count)} of it`;
  return `The old map says ‘${tag}’ ${share}.`;
}

function traits({ tested }: Survey): string {
  const [most] = tested;
  if (!most || most.rooms === 0) return "Talent will be no help at all.";

  const needed = `${NEEDED[most.trait]}: ${ABILITY_NAMES[most.trait]} can come up in ${roomCount(most.rooms)}.`;
  const fewest = tested.at(-1)?.rooms ?? 0;
  const idle = tested
    .filter(({ rooms }) => rooms === fewest)
    .map(({ trait }) => ABILITY_NAMES[trait]);
  if (fewest === 0) return `${needed} You will have no use for ${listed(idle, "or")}.`;
  return 2 * fewest <= most.rooms
    ? `${needed} ${idle.at(-1)} can come up in only ${spelt(fewest)}.`
    : needed;
}

function tolls(survey: Survey): string {
  if (survey.tolls === 0) return "Nobody down there wants your money.";
  return `Your purse may matter in ${roomCount(survey.tolls)}.`;
}

function danger({ rooms, worst }: Survey): string {
  if (rooms.length === 1 || !worst) return "Do be careful.";
  return `And mind ‘${worst.title}’. That is where they find most of the boots.`;
}

const roomCount = (count: number): string => `${spelt(count)} room${count === 1 ? "" : "s"}`;
