import { sumBy, within } from "../../../engine/numbers.ts";
import { seededDice, type Dice } from "../../../engine/dice.ts";
import { createTable, silentTable, type Table } from "../../../engine/table.ts";
import { restoreWording, seedWording } from "../../../engine/wording.ts";
import type { Simulation, SimulationRequest } from "../protocol/rooms.ts";
import { withoutNames } from "../interpreter/prose.ts";
import { resolveRoom, type Resolved } from "../interpreter/resolve-room.ts";
import { tellIntro, tellRoom } from "../interpreter/tell-room.ts";
import { living, type Member, type Pick } from "../interpreter/scene.ts";
import type { Room } from "../language/room.ts";
import { START } from "../content/numbers.ts";
import { atRandom, pickInTurn, someParty } from "./rehearsal.ts";
import { stepsToPlay } from "./work.ts";

type Cast = Omit<SimulationRequest, "xml" | "runs" | "seed">;

/** Steps in one simulation. Any room that ships can have the most runs that may be asked for. */
const BUDGET = 1_500_000;
/** Of dealing a party and its picks. */
const SETTING_UP = 40;

/** The steps that one run takes, at the most. */
export function stepsOfRun(room: Room, { party = [] }: Cast): number {
  const given = sumBy(party, ({ quirks = [] }) => quirks.length);
  const asked = [...room.choices, ...room.resolutions]
    .flatMap(({ conditions }) => conditions)
    .filter(({ test }) => test === "quirk").length;
  return SETTING_UP + asked + stepsToPlay(room, Math.max(given, asked));
}

/** What the Workshop shows an author: how often each resolution is told, and one sample story. */
export function simulateRoom(room: Room, wanted: number, seed: string, cast: Cast): Simulation {
  const runs = Math.min(wanted, Math.floor(BUDGET / stepsOfRun(room, cast)));
  const dice = seededDice(seed);
  const { table, told } = createTable({ turn: 0, seq: 0 }, dice, restoreWording(seedWording(seed)));
  const plays = Array.from({ length: runs }, (_run, run) =>
    playOnce(room, cast, run === 0 ? table : silentTable(dice)),
  );
  const shareOf = (counts: (play: Resolved) => boolean) => plays.filter(counts).length / runs;

  return {
    runs,
    successRate: shareOf(({ outcome }) => outcome === "success"),
    resolutions: room.resolutions.map((resolution) => ({
      line: resolution.line,
      share: shareOf((play) => play.told.includes(resolution)),
      outcome: resolution.outcome,
      text: withoutNames(resolution.effects.find((effect) => effect.effect === "text")?.text ?? ""),
    })),
    transcript: told.map(({ event }) => event.text).join("\n"),
  };
}

function playOnce(room: Room, cast: Cast, table: Table): Resolved {
  const party = partyFor(room, cast, table.dice);
  const scene = { party, picks: picksFor(room, party, cast, table.dice), bonus: 0 };
  if (table.silent) return resolveRoom(room, scene, table);

  tellIntro(room, scene, table);
  for (const { seat, choice } of scene.picks) {
    table.tell(
      `${party[seat]?.name} picks: ${room.choices.find(({ id }) => id === choice)?.label}`,
    );
  }
  const resolved = tellRoom(room, scene, table);
  table.tell(resolved.outcome === "success" ? "The room is won." : "The room is lost.");
  return resolved;
}

/** Four living players: as they might be in mid-dungeon, or else as the author describes them. */
function partyFor(room: Room, { party }: Cast, dice: Dice): Member[] {
  const dealt = someParty(room, dice).map((member) => ({
    ...member,
    ghost: false,
    health: member.health || 1,
  }));
  if (!party) return dealt;

  return dealt.slice(0, party.length).map((member, seat) => {
    const { traits, health = START.health, ...given } = party[seat] ?? {};
    const alive = within({ min: 1, max: START.health }, health);
    return {
      ...member,
      ...START,
      quirks: [],
      ...given,
      health: alive,
      traits: { ...member.traits, ...traits },
    };
  });
}

function picksFor(room: Room, party: Member[], { picks }: Cast, dice: Dice): Pick[] {
  if (!picks) return pickInTurn(room, party, atRandom, dice);
  return living(party).map((self) => ({
    seat: self.seat,
    choice: picks[self.seat]?.trim().toLowerCase() ?? atRandom(room, party, self, [], dice),
  }));
}
