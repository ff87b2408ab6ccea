import { sumBy } from "../../../engine/numbers.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Table } from "../../../engine/table.ts";
import { namesOf } from "../interpreter/prose.ts";
import { labelOf } from "./pledges.ts";
import {
  delverAt,
  roomAt,
  sufferedBeside,
  type Chapter,
  type ExpeditionState,
  type Library,
} from "./state.ts";

/** Something that happened in a room, and may be worth a sentence of the saga. */
export interface Moment {
  kind: string;
  room: number;
  /** Whom it is chiefly about. */
  seat?: Seat;
  drama: number;
  tell(table: Table): string;
}

const SACRIFICE = -2;
const WINDFALL = 4;

export function momentsIn(state: ExpeditionState, chapter: Chapter, library: Library): Moment[] {
  const { room, picks, broken, health, gold, fallen, risen, hero, hat } = chapter;
  const won = state.outcomes[room] === "success";
  const names = (...seats: Seat[]) => namesOf(seats.map((seat) => delverAt(state, seat)));
  const quoted = (id: string) => `‘${labelOf(state, id, library, room)}’`;
  const choiceOf = (seat: Seat) => picks.find((pick) => pick.seat === seat)?.choice;
  const hurt = [...health.keys()].filter((seat) => (health[seat] ?? 0) < 0);
  const harm = -sumBy(hurt, (seat) => health[seat] ?? 0);

  const moments: Moment[] = [];
  function add(
    kind: string,
    seat: Seat | undefined,
    drama: number,
    lines: string[],
    more: Record<string, string> = {},
  ) {
    const own = seat === undefined ? picks[0]?.choice : choiceOf(seat);
    const words: Record<string, string> = {
      room: `‘${roomAt(state, library, room).title}’`,
      who: seat === undefined ? "" : names(seat),
      pick: own ? quoted(own) : "to float about",
      ...more,
    };
    // Filled in after the wording is picked, so that a name with braces in it stays as it is.
    const tell = (table: Table) =>
      table.vary(lines).replace(/\{(\w+)\}/g, (_all, key: string) => words[key] ?? "");
    moments.push({ kind, room, seat, drama, tell });
  }

  for (const { seat, choice } of broken) {
    const [killed, victims] = [fallen, hurt].map((seats) =>
      seats.filter((other) => sufferedBeside(chapter, other, seat)),
    );
    const lie = "In {room}, {who} pledged {pledge} and picked {pick}";
    const pledge = quoted(choice);
    if (killed?.length)
      add("lie", seat, 14, [`${lie}, and {them} did not live to discuss it.`], {
        pledge,
        them: names(...killed),
      });
    else if (fallen.includes(seat)) add("lie", seat, 12, [`${lie}, and died there.`], { pledge });
    else if (victims?.length)
      add(
        "lie",
        seat,
        6 + harm / 3,
        [
          `${lie}, and {them} came out bleeding.`,
          `${lie}; {them} still had the marks a week later.`,
        ],
        { pledge, them: names(...victims) },
      );
    else if ((health[seat] ?? 0) < 0)
      add("lie", seat, 3, [`${lie}, for all the good that it did.`], { pledge });
  }

  const [first] = fallen;
  if (fallen.length > 1)
    add(
      "death",
      first,
      7 + fallen.length,
      [
        "{room} did for {them} at one go.",
        "{them} died together in {room}, each thinking it the other's fault.",
      ],
      { them: names(...fallen) },
    );
  else if (first !== undefined && first === hat)
    add("death", first, 11, ["{who} died in {room}, still wearing the Hat of Blame."]);
  else if (first !== undefined)
    add(
      "death",
      first,
      8,
      won
        ? [
            "In {room}, {who} picked {pick}, and the party got through with one fewer.",
            "The party won {room}, but {who}, who had picked {pick}, did not live to see it.",
          ]
        : [
            "In {room}, {who} picked {pick}, and it was fatal.",
            "The last thing that {who} picked alive was {pick}, in {room}.",
          ],
    );
  if (risen.length > 0)
    add("rising", risen[0], 10, ["In {room}, {them} came back from the dead."], {
      them: names(...risen),
    });

  const [martyr] = hurt;
  if (won && martyr !== undefined && hurt.length === 1 && (health[martyr] ?? 0) <= SACRIFICE)
    add("sacrifice", martyr, 3 + harm / 2, [
      "In {room}, {who} picked {pick}, and took all the harm that was going.",
      "Everyone else strolled through {room}, while {who} picked {pick} and bled for it.",
    ]);
  if (hero !== undefined)
    add("triumph", hero, 4 + room / 4, [
      "{room} hung on one roll of the die, and {who} made it.",
      "In {room}, {who} picked {pick}, and to general surprise it worked.",
    ]);

  if (!won && picks.length > 2 && picks.every(({ choice }) => choice === picks[0]?.choice))
    add("folly", undefined, 7 + harm / 4, [
      "In {room}, every one of them picked {pick}, which could have gone better.",
    ]);
  else if (!won)
    add("rout", undefined, 1 + harm / 4, [
      "{room} went badly.",
      "Nobody likes to talk about {room}.",
    ]);

  for (const [seat, gain] of gold.entries())
    if (gain >= WINDFALL)
      add(
        "windfall",
        seat,
        2 + gain / 3 + Number(harm > 0),
        ["In {room}, {who} picked {pick}, and came out {gain} gold the richer."],
        { gain: String(gain) },
      );
  return moments;
}
