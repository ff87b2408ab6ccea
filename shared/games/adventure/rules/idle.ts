import { IDLE_EVERY } from "../content/numbers.ts";
import { holding } from "../model/facts.ts";
import { carried, charactersInSight, standingOf } from "../model/sight.ts";
import type { Character } from "../world/model.ts";
import type { Turn } from "./turn.ts";

export function idleLineOf(turn: Turn, character: Character): string | undefined {
  const lines = holding(turn, character.idle).map(({ text }) => text);
  const { busy, chasing } = standingOf(turn, character);
  return lines.length > 0 && !busy && !chasing ? turn.table.vary(lines) : undefined;
}

/** Now and then, somebody in the room gets on with something. What a cat carries may do so on arriving, too. */
export function idleBusiness(turn: Turn, arrived: boolean): void {
  if (turn.table.silent) return;
  const { moves } = turn.scene;
  const borne = holding(
    turn,
    carried(turn).flatMap(({ idle = [] }) => idle),
  );
  const remark = arrived
    ? borne.find(({ when }) => when?.some(({ is }) => is === "in"))
    : undefined;
  if (remark) return void turn.say(remark.text);
  if (moves % IDLE_EVERY !== 0) return;

  const idlers = arrived ? [] : charactersInSight(turn).filter(({ idle }) => idle);
  const idler = idlers[(moves / IDLE_EVERY) % idlers.length];
  const usual = borne
    .filter(({ when }) => !when?.some(({ is }) => is === "in"))
    .map(({ text }) => text);
  if (idler) turn.say(idleLineOf(turn, idler) ?? "");
  else if (usual.length > 0) turn.say(turn.table.vary(usual));
}
