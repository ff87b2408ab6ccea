import type { Table } from "../../../engine/table.ts";
import { HAT_PERIL } from "../content/numbers.ts";
import type { Resolved } from "../interpreter/resolve-room.ts";
import { living, type Pick, type Scene } from "../interpreter/scene.ts";
import { highest } from "../../../engine/numbers.ts";
import { tellRoom } from "../interpreter/tell-room.ts";
import { handOutHat } from "./blame.ts";
import { countTheDead, HAUNTINGS } from "./ghosts.ts";
import { roomPicks } from "./offers.ts";
import { charmOf, useBandages } from "./preparations.ts";
import { roomAt, type Chapter, type Delver, type ExpeditionState, type Library } from "./state.ts";
import { worstRoom } from "./survey.ts";

/** Resolves the room that the party is in, and writes it in the chronicle. */
export function playRoom(
  state: ExpeditionState,
  { picks, broken }: { picks: Pick[]; broken: Pick[] },
  library: Library,
  table: Table,
): Chapter {
  const { party, outcomes } = state;
  const at = outcomes.length;
  const before = party.map((delver) => ({ ...delver }));
  const hat = handOutHat(state, table);
  const scene = { ...sceneOf(state, library), picks: roomPicks(state, picks) };

  const resolved = tellRoom(roomAt(state, library), scene, table, (copy) => {
    for (const [seat, member] of copy.party.entries()) {
      member.guard = charmOf(party[seat], at === worstRoom(state.dungeon));
      member.guardian = "a charm";
      if (seat === hat) member.peril += HAT_PERIL;
    }
    for (const { seat, choice } of picks) {
      const ghost = copy.party[seat];
      if (ghost?.ghost) HAUNTINGS.find(({ id }) => id === choice)?.perform(ghost, copy, table);
    }
  });
  for (const delver of party) Object.assign(delver, { guard: 0, peril: before[0]?.peril });
  countTheDead(party, table);

  const chapter = {
    room: at,
    picks: scene.picks,
    broken,
    hat,
    ...changesIn(before, party, resolved),
  };
  state.resolving = at;
  state.blames = [];
  outcomes.push(resolved.outcome);
  state.chronicle.push(chapter);
  countDeeds(party, chapter, resolved.outcome === "failure");
  table.cite(undefined);
  table.tell({ type: resolved.outcome, text: verdictOn(resolved.outcome === "success", chapter) });
  useBandages(party, table);
  return chapter;
}

/** The room before anyone has picked, with the titles that its texts may call back. */
export function sceneOf(state: ExpeditionState, library: Library): Scene {
  const { party, outcomes, chronicle } = state;
  const titleAt = (index = 0) =>
    outcomes.length > 0 ? roomAt(state, library, index).title : undefined;
  const [worst] = highest(chronicle, ({ health }) => -health.reduce((sum, one) => sum + one, 0));
  const earlier = {
    "room:first": titleAt(0),
    "room:last": titleAt(outcomes.length - 1),
    "room:worst": titleAt(worst?.room),
  };
  return { party, picks: [], bonus: 0, earlier };
}

function changesIn(before: Delver[], after: Delver[], { outcome, told, rolled }: Resolved) {
  const change = (stat: "health" | "gold") =>
    after.map((one) => one[stat] - (before[one.seat]?.[stat] ?? 0));
  const turned = after.filter(({ seat, ghost }) => ghost !== before[seat]?.ghost);
  const wonByRoll = outcome === "success" && told.at(-1)?.rolls.length;
  return {
    health: change("health"),
    gold: change("gold"),
    fallen: turned.filter(({ ghost }) => ghost).map(({ seat }) => seat),
    risen: living(turned).map(({ seat }) => seat),
    hero: wonByRoll ? rolled.at(-1)?.seat : undefined,
  };
}

function countDeeds(party: Delver[], { picks, health, gold }: Chapter, lost: boolean): void {
  for (const { seat, deeds, record } of party) {
    record.wounds += Math.max(0, -(health[seat] ?? 0));
    record.losses += Number(lost);
    deeds.spent += Math.max(0, -(gold[seat] ?? 0));

    const own = picks.find((pick) => pick.seat === seat);
    if (!own || picks.length === 1) continue;
    if (own === picks[0]) record.firsts += 1;
    if (own === picks.at(-1)) deeds.last += 1;
    if (picks.filter(({ choice }) => choice === own.choice).length === 1) deeds.alone += 1;
  }
}

/** A room is won when its task is done, whatever that cost, so the verdict owns up to the cost. */
function verdictOn(won: boolean, { health, gold, fallen }: Chapter): string {
  const [hurt, paid] = [health, gold].map((changes) => changes.some((change) => change < 0));
  if (!won) return `The room is lost${hurt || paid ? "" : ", though only pride is hurt"}.`;
  if (fallen.length > 0) return "The room is won, at a terrible price.";
  if (hurt) return "The room is won, the hard way.";
  return `The room is won${paid ? ", and paid for" : ""}.`;
}
