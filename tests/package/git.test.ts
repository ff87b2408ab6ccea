import { join } from "node:path";
import { expect, it } from "vitest";
import { callerAt } from "../support/caller.ts";
import { freshFolder } from "../support/folders.ts";
import { projectWith, repositoryIn, serveFrom } from "./project.ts";

it("installs from a git URL, which builds it, and serves a game of one's own", async () => {
  const repository = await repositoryIn(join(freshFolder(), "guildhall"));
  const project = await projectWith(freshFolder(), `git+file://${repository}`);
  const url = await serveFrom(project, "--game", "node_modules/guildhall/examples/dragon.ts");

  const thief = await callerAt(url).open({ game: "dragon" });
  expect((await thief.act("grab").expect(200)).body.turn).toBe(1);
  expect(await (await fetch(url)).text()).toContain("<title>");
});
