import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");

it("wins the Training Dungeon with the README's curl lines, and ends as the README says", async () => {
  const hall = await openHall();
  const [, lines, ending] = readme.match(
    /## Play by curl[^]*?```sh\n([^]*?)```[^]*?```text\n([^]*?)```/,
  );
  const script = lines.replaceAll("localhost:3000", new URL(hall.url).host);

  const { stdout } = await promisify(execFile)("sh", ["-ec", script], {
    env: { PATH: process.env.PATH },
  });
  expect(stdout).toContain(ending);
  expect((await hall.stored()).sessions).toMatchObject([{ status: "won" }]);
});
