import { expect, it } from "vitest";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { partyAt, SNAG } from "./table.ts";

/** Seat 0 has the first and third heroes, and seat 1 the second. It is the first hero's turn. */
function facingSnag() {
  const party = partyAt(2);
  party.fight(party.monster("goblin", { ...SNAG, hp: 99, maxHp: 99 }));
  const speakUp = (text, heard, ...faces) =>
    party.type(text, { choice: "interject", seat: 1, ...heard }, ...faces);
  const acting = () => party.view().acting;
  return { party, speakUp, acting };
}

it("is offered, as optional, only to a waiting player whose hero has yet to act", () => {
  const { party } = facingSnag();
  expect(party.offered(0)).not.toContain("interject");
  expect(donjon.choices(party.state, 1)).toMatchObject([{ id: "interject", optional: true }]);
  expect(donjon.awaited(party.state, 1)).toBe(false);

  party.play("defend");
  party.play({ seat: 1, choice: "defend" });
  expect(party.offered(1)).toEqual([]);
});

it("lets a question be asked for nothing", () => {
  const { party, speakUp, acting } = facingSnag();
  const name = party.state.party[1].name;
  expect(speakUp("What is your name?", { intent: "ask_name", question: "open" })).toMatch(
    new RegExp(`^${name}: “What is your name\\?”[^]*Snag`),
  );
  expect(acting()).toBe(0);
  party.play("defend");
  expect(acting()).toBe(1);
});

it("spends the hero's turn in this round on any other line, and not the friend's", () => {
  const { party, speakUp, acting } = facingSnag();
  speakUp("What a fine hat.", { act: "flattery" }, 15);
  expect([acting(), party.offered(1)]).toEqual([0, []]);

  const turns = [1, 2, 3].map(() => (party.play("defend"), acting()));
  expect(turns).toEqual([2, 0, 1]);
});

it("is not offered to a hero who will have no turn to spend", () => {
  const { party } = facingSnag();
  party.state.party[1].conditions.prone = true;
  expect(party.offered(1)).toEqual([]);
});
