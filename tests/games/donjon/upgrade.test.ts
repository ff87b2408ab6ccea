import { expect, it } from "vitest";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { partyAt } from "./table.ts";

const NEW_FIELDS = [
  "persona",
  "known",
  "met",
  "talk",
  "parting",
  "acquaintances",
  "repute",
  "recent",
  ...["places", "pack", "knacks", "who", "lore", "passed", "veterans", "names"],
];

it("gives a persona to every monster of a run stored under version 1, and keeps what it had", () => {
  const party = partyAt();
  party.goTo(5);
  party.befriend("bandit", { cut: true });
  party.state.formerAllies.push(party.monster("slime"));
  party.fight(party.state.floor.champion);
  party.state.traitors.push(party.monster("rock", { former: true }));
  party.state.linesHeard = { "slime greets 0": 1 };
  const old = JSON.parse(
    JSON.stringify(party.state, (key, value) => (NEW_FIELDS.includes(key) ? undefined : value)),
  );

  const state = donjon.upgrade(structuredClone(old), 1);
  const { party: members, formerAllies, traitors, floor, phase } = state;
  for (const monster of [members[3], formerAllies[0], traitors[0], floor.champion])
    expect(Object.keys(monster.persona)).toEqual(["job", "boss", "grievance", "want", "secret"]);
  expect(phase.fight.monsters[0]).toEqual(floor.champion);
  expect(floor).toMatchObject(old.floor);
  expect(donjon.view(state, 0).party[3].owed).toBe("15% of the loot");
  expect(formerAllies[0].parting).toEqual({ how: "neglect" });
});
