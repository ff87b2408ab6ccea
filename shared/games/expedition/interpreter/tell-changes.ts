import type { Table } from "../../../engine/table.ts";
import { ABILITIES, ABILITY_NAMES } from "../../../rules/abilities.ts";
import { listed } from "../../../text/english.ts";
import { STATS } from "../language/vocabulary.ts";
import { valueOf, type Member } from "./scene.ts";

const NAMES = { ...ABILITY_NAMES, health: "health", gold: "gold", cowardice: "cowardice" };

/** Makes a member what a room has made of their copy, and tells all that changed in one line. */
export function tellChanges(member: Member, after: Member, table: Table): void {
  const before = { ...member };
  Object.assign(member, after);
  if (table.silent) return;

  const steps = [...STATS, ...ABILITIES].map((measure) => ({
    by: valueOf(after, measure) - valueOf(before, measure),
    what: NAMES[measure],
  }));
  const moved = (verb: string, sign: number) => {
    const some = steps.filter(({ by }) => Math.sign(by) === sign);
    return (
      some.length > 0 && `${verb} ${listed(some.map(({ by, what }) => `${Math.abs(by)} ${what}`))}`
    );
  };
  const quirks = after.quirks.slice(before.quirks.length);
  const spared = before.guard - after.guard;
  const news = [
    moved("loses", -1),
    moved("gains", 1),
    spared > 0 && `is spared ${spared} harm by ${before.guardian}`,
    quirks.length > 0 && `is now known as ${listed(quirks.map((quirk) => `‘${quirk}’`))}`,
  ].filter((part) => part !== false);
  if (news.length === 0) return;

  const type = after.health < before.health ? "damage" : quirks.length > 0 ? "quirk" : "change";
  const last = news.length > 1 ? `, and ${news.pop()}` : "";
  table.tell({ type, text: `${member.name} ${news.join(", ")}${last}.`, seat: member.seat });
}
