import { expect, it } from "vitest";
import { mapRows } from "../../../../client/terminal/games/donjon/halls.ts";
import { view } from "../../../../client/terminal/games/donjon/view.ts";
import { createScreen } from "../../../../client/terminal/io/screen.ts";
import { partyAt, withSnag } from "../table.ts";

/** The rows that stand under the story in a terminal of 80 columns. */
function rowsOf(party) {
  const choices = party.offered().map(party.choice);
  const drawn = view.draw({ view: party.view(), choices, events: [], turn: 1, result: null });
  let printed = "";
  const screen = createScreen({ isTTY: true, columns: 80, write: (text) => (printed += text) });
  for (const line of [...drawn.status, ...drawn.choices]) screen.line(...line);
  return printed.replaceAll("\u00a0", " ").trimEnd().split("\n");
}

it("shows a monster's card, goodwill and question, with a shorthand for each answer", () => {
  const { party, snag } = withSnag({ known: ["grievance", "want"], met: ["grievance"] });
  snag.talk.open = { kind: "question", id: "declare" };
  const rows = rowsOf(party);

  expect(rows[1]).toMatch(/Snag .* goodwill 0%/);
  expect(rows).toContain(
    "Snag — Grievance: Has never been paid (met). Wants to open a soup stall.",
  );
  expect(rows).toContain("Snag asks: Anyfing to declare?");
  expect(rows).toContainEqual(expect.stringMatching(/^t1 Some gold\. +t2 Nothing at all\./));
});

it("states terms plainly, and leaves room for the reply in a crowded fight", () => {
  const { party, snag } = withSnag({ known: ["job", "boss", "grievance", "want", "secret"] });
  for (const kind of ["slime", "rock", "dragon"]) party.befriend(kind);
  party.fight(snag, party.monster("bandit"), party.monster("snake"));
  const terms = {
    price: { currency: "gold", amount: 12 },
    favour: "pass",
    least: 8,
    lowOffers: [],
  };
  snag.talk.open = { kind: "terms", text: "Deal?", terms };
  const rows = rowsOf(party);

  expect(rows).toContain("Snag's terms: 12 gold for the way past.");
  expect(rows.length).toBeLessThanOrEqual(19);
});

it("marks a way that was told on the map, short of the stairs", () => {
  const party = partyAt();
  party.layOut("#@..>#");
  const trail = [2, 3, 4].map((x) => ({ x, y: 1 }));
  expect(mapRows({ ...party.view(), trail })[1]).toBe("  ► + + >");
});
