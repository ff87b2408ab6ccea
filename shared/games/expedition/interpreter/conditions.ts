import { hasQuirk } from "../../../rules/adventurer.ts";
import type { Condition, PersonTest, PickTest, Room, RoomChoice } from "../language/room.ts";
import { picksPass } from "../language/picks.ts";
import { pickers, select, valueOf, type Member, type Scene } from "./scene.ts";

/** The choices that this member's own and the others' traits, stats and quirks allow. A ghost has only those for ghosts. */
export function openChoices(room: Room, party: Member[], self: Member): RoomChoice[] {
  return room.choices.filter((choice) => isOpenTo(choice, party, self));
}

export function isOpenTo(
  { ghosts, conditions }: RoomChoice,
  party: Member[],
  self: Member,
): boolean {
  if (self.ghost && !ghosts) return false;
  return conditions.every((condition) =>
    holds(condition, { party, picks: [], bonus: 0, self }, []),
  );
}

/** Tests one condition, and notes in the scene whom it was about. `told` are the resolutions told. */
export function holds(condition: Condition, scene: Scene, told: (string | undefined)[]): boolean {
  if (condition.test === "told") return told.includes(condition.id) !== condition.not;

  const { passed, about } =
    "who" in condition ? testPeople(condition, scene) : testPicks(condition, scene);
  if (passed && !condition.not) {
    scene.subjects = [...(scene.subjects ?? []), ...about];
    if ("who" in condition) scene.found = about;
  }
  return passed !== condition.not;
}

function testPicks(test: PickTest, scene: Scene) {
  const picked = scene.picks.map(({ choice }) => choice);
  const passed = picksPass(test, picked);
  return { passed, about: passed ? pickers(scene, test.ids) : [] };
}

function testPeople(test: PersonTest, scene: Scene) {
  const people = select(test.who, scene);
  const about = people.filter((member) => passes(member, test));
  return { passed: about.length > 0 && (!test.every || about.length === people.length), about };
}

function passes(member: Member, test: PersonTest): boolean {
  if (test.test === "anyone") return true;
  if (test.test === "quirk") return hasQuirk(member, test.quirk);

  const value = valueOf(member, test.measure);
  return value >= test.range.min && value <= test.range.max;
}
