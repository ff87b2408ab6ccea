import type { Action, Item, ItemId, Remark, World } from "./model.ts";
import { quoted } from "./reader.ts";

/** Warnings that only the whole world can give. */
export function review(world: World): Remark[] {
  return [...transformLoops(world), ...sealedDoors(world), ...lostRooms(world)];
}

const transformsOf = ({ actions }: Item): { action: Action; into: ItemId }[] =>
  actions.flatMap((action) =>
    action.events.flatMap((event) =>
      event.kind === "transform" ? [{ action, into: event.item }] : [],
    ),
  );

/** A depth-first walk with its own stack, since a chain may be thousands long. */
function transformLoops({ items }: World): Remark[] {
  const remarks: Remark[] = [];
  const marks = new Map<ItemId, "open" | "done">();

  for (const root of items) {
    if (marks.has(root.id)) continue;
    const path = [{ item: root, left: transformsOf(root) }];
    marks.set(root.id, "open");

    for (let top = path.at(-1); top; top = path.at(-1)) {
      const step = top.left.pop();
      const next = step && items[step.into];
      if (!next) {
        marks.set(top.item.id, "done");
        path.pop();
      } else if (marks.get(next.id) === "open") {
        const message = `This Transform closes a loop: ${quoted(next.name)} can turn back into itself for ever.`;
        remarks.push({ line: step.action.line, message });
      } else if (!marks.has(next.id)) {
        marks.set(next.id, "open");
        path.push({ item: next, left: transformsOf(next) });
      }
    }
  }
  return remarks;
}

function sealedDoors({ rooms, actions }: World): Remark[] {
  const opened = new Set(
    actions.flatMap(({ events }) => events.flatMap((e) => (e.kind === "unlock" ? [e.room] : []))),
  );
  return rooms.flatMap(({ exits, line, name }) =>
    exits
      .filter(({ lock, to }) => lock && lock.key === undefined && !opened.has(to))
      .map(({ direction }) => ({
        line,
        message: `The way ${direction} from ${quoted(name)} is locked, and nothing opens it.`,
      })),
  );
}

function lostRooms({ rooms, actions }: World): Remark[] {
  const teleports = actions.flatMap(({ events }) => events.filter((e) => e.kind === "teleport"));
  if (teleports.some(({ room }) => room === undefined)) return [];

  const reached = new Set([0, ...teleports.map(({ room }) => room ?? 0)]);
  for (const id of reached) for (const { to } of rooms[id]?.exits ?? []) reached.add(to);

  return rooms
    .filter(({ id }) => !reached.has(id))
    .map(({ line, name }) => ({ line, message: `No way leads to ${quoted(name)}.` }));
}
