import { expect, it } from "vitest";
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

it("is offered to a waiting player, whether or not their hero has acted in this round", () => {
  const { party } = facingSnag();
  expect([party.offered(1), party.meanwhile(1)]).toEqual([[], ["interject"]]);

  party.play("defend");
  party.play({ seat: 1, choice: "defend" });
  expect(party.meanwhile(1)).toEqual(["interject"]);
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

it("spends the hero's next turn on any other line, and not the friend's", () => {
  const { party, speakUp, acting } = facingSnag();
  speakUp("What a fine hat.", { act: "flattery" }, 15);
  expect([acting(), party.meanwhile(1)]).toEqual([0, []]);

  const turns = [1, 2, 3].map(() => (party.play("defend"), acting()));
  expect(turns).toEqual([2, 0, 1]);
});

it("is not offered to a hero who will have no turn to spend", () => {
  const { party } = facingSnag();
  party.state.party[1].conditions.prone = true;
  expect(party.meanwhile(1)).toEqual([]);
});
