import type { Action, Exit, Item, ItemId, Remark, World } from "./model.ts";
import { needsOfCondition, possibleIn } from "./possible.ts";
import { quoted, type Reader } from "./reader.ts";

/** Warnings that only the whole world can give. */
export function review(world: World, conditions: Reader["conditions"]): Remark[] {
  return [
    ...transformLoops(world),
    ...sealedDoors(world),
    ...lostRooms(world),
    ...idleLines(world),
    ...hopelessConditions(world, conditions),
  ];
}

/** Topics that nobody can be asked, calls that nobody can answer, and ways to open that are not locked. */
function idleLines({ rooms, characters, actions, patrols }: World): Remark[] {
  const about = new Set([...patrols, ...rooms.flatMap((room) => room.characters)]);
  const nameOf = (id: number) => quoted(characters[id]?.name ?? "");

  return actions.flatMap(({ line, topic, owner, events }) => {
    const faults = events.flatMap((event) => {
      if (event.kind === "call" && !characters[event.character]?.patrol)
        return `${nameOf(event.character)} has no patrol, and so does not come when called.`;
      if (event.kind !== "open" || event.from === undefined) return [];
      const { name = "", exits = [] } = rooms[event.from] ?? {};
      const isShut = exits.some(({ direction, lock }) => lock && direction === event.direction);
      return isShut ? [] : `${quoted(name)} has no locked way ${event.direction} to unlock.`;
    });
    if (topic && !about.has(owner.id))
      faults.push(`This topic is for nobody: ${nameOf(owner.id)} is in no room.`);
    return faults.map((message) => ({ line, message }));
  });
}

function hopelessConditions(world: World, conditions: Reader["conditions"]): Remark[] {
  if (conditions.length === 0) return [];
  const possible = possibleIn(world);

  return conditions.flatMap(({ line, text, when }) => {
    const clashes = when.some((one) =>
      when.some(
        (other) =>
          one.is === other.is &&
          (one.id === other.id ? one.not !== other.not : one.is === "in" && !one.not && !other.not),
      ),
    );
    if (!clashes && needsOfCondition(when).every((need) => possible.has(need))) return [];
    const why = clashes ? "it contradicts itself" : "nothing that a cat can do brings it about";
    return [{ line, message: `The condition ${quoted(text)} can never hold: ${why}.` }];
  });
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
  const events = actions.flatMap((action) => action.events);
  const opened = new Set(
    events.flatMap((event) => {
      if (event.kind === "unlock") return `into ${event.room}`;
      return event.kind === "open" ? `${event.direction ?? "any"} from ${event.from ?? "any"}` : [];
    }),
  );
  const isSealed = ({ lock, from, direction, to }: Exit) =>
    lock &&
    lock.key === undefined &&
    !lock.leap &&
    !lock.when &&
    ![`into ${to}`, `${direction} from ${from}`, `${direction} from any`, "any from any"].some(
      (way) => opened.has(way),
    );

  return rooms.flatMap(({ exits, line, name }) =>
    exits.filter(isSealed).map(({ direction }) => ({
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
