import { expect, it } from "vitest";
import { mapRows, viewRows } from "../../../../client/terminal/games/donjon/halls.ts";
import { portraitRows } from "../../../../client/terminal/games/donjon/portraits.ts";
import { KIND_IDS } from "../../../../shared/games/donjon/content/kinds.ts";
import { partyAt } from "../table.ts";
import { run } from "../../../support/command.ts";

it("draws the corridor, with gold and the stairs down it, and the map", () => {
  const party = partyAt();
  party.layOut("#@.$>#");
  party.play("forward");
  const picture = viewRows(party.view());

  expect(mapRows(party.view())[1]).toBe("██· ► $ > ██");
  expect(picture.map((row) => row[20]).join("")).toBe("    ▓▓▓▓>.$..");
  expect(picture[6]).toMatch(/^▓[^ ]{39}▓$/);
});

it("draws every kind of monster in its own column, with its mood on its face", () => {
  const rows = portraitRows(
    KIND_IDS.map((kind, at) => ({ kind, mood: at ? "angry" : "friendly" })),
  );
  expect(new Set(rows.flat().map(([text]) => text.length))).toEqual(new Set([16]));
  expect(rows[1].map(([text]) => text.match(/\^_\^|>_</)[0]).join(" ")).toBe(
    "^_^ >_< >_< >_< >_< >_<",
  );
});

it("plays in the terminal by keys, and says why a move is refused", async () => {
  const { code, stdout } = await run(["play", "donjon", "--seed", "keys"], {
    input: "a\na\nrecruit\n",
  });
  expect(code).toBe(0);
  expect(new Set(stdout.match(/facing \w+/g)).size).toBe(3);
  expect(stdout).toContain("Recruiting happens only in fights.");
});
