import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import werewolves from "../../examples/werewolves.ts";
import { freshFolder } from "../support/folders.ts";
import { runTool } from "../support/programs.ts";
import { GAMES, openHall } from "../support/server.ts";

const games = [...GAMES, werewolves];

async function described() {
  const hall = await openHall({}, games);
  const { body: document, text } = await hall.get("/openapi.json").expect(200);
  const cwd = freshFolder();
  writeFileSync(join(cwd, "openapi.json"), text);
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method, path, ...operation })),
  );
  return { hall, document, operations, cwd };
}

it("passes redocly's rules", async () => {
  const { cwd } = await described();
  const env = { ...process.env, REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
  const { code, stdout } = await runTool("redocly", ["lint", "openapi.json", "--format=json"], {
    cwd,
    env,
  });
  expect(JSON.parse(stdout).problems.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(code).toBe(0);
});

it("names and describes every operation, and gives each JSON body an example that the route takes", async () => {
  const { hall, operations, document } = await described();
  expect(operations.filter(({ operationId, description }) => !operationId || !description)).toEqual(
    [],
  );
  expect(JSON.stringify(document)).not.toContain("Default Response");

  for (const { method, path, requestBody } of operations) {
    const json = requestBody?.content["application/json"];
    if (!json) continue;
    const examples = json.example
      ? [json.example]
      : Object.values(json.examples ?? {}).map(({ value }) => value);
    expect(examples, `${method} ${path}`).not.toEqual([]);

    for (const example of examples) {
      const { token } = await hall.enrol("Reader");
      const { body } = await hall.call(method, path.replace("{id}", "none"), token).send(example);
      expect(body.code ?? "", `${method} ${path}: ${body.detail}`).not.toMatch(
        /^(invalid_request|bad_(room|world))$/,
      );
    }
  }
});

it("lists each game's options", async () => {
  const { hall } = await described();
  const listed = (await hall.get("/games").expect(200)).body.games;
  expect(listed.map(({ options }) => options.type)).toEqual(games.map(() => "object"));
  expect(listed.at(-1).options.properties).toEqual({
    discussionSeconds: { type: "integer", minimum: 1, maximum: 900, default: 120 },
  });
});

it("lets a generated client read every field of each game's view and result with no cast", async () => {
  const { cwd } = await described();
  const reads = (part, schema) =>
    Object.keys(schema.shape)
      .map((field) => `typed(snapshot.${part}.${field});`)
      .join(" ");
  const readers = games.map(
    ({ id, schemas }) => `if (snapshot.game === "${id}") {
      ${reads("view", schemas.view)}
      if (snapshot.result) { ${reads("result", schemas.result)} }
    }`,
  );
  const program = `
    import type { components, operations } from "./api.js";
    type Snapshot = operations["act"]["responses"][200]["content"]["application/json"];
    declare function typed<Value>(value: Value, ...untyped: unknown extends Value ? [never] : [Value] extends [never] ? [never] : []): void;

    export function read(snapshot: Snapshot, message: components["schemas"]["ServerMessage"]) {
      ${readers.join("\n")}
      if (message.type === "update" && message.game === "werewolves") message.view.village[0]?.name.trim();
      if (message.type === "error" && message.code === "stale_turn") typed(message.detail);
      // @ts-expect-error A field that the game does not have has no type.
      if (snapshot.game === "werewolves") typed(snapshot.view.moon);
      // @ts-expect-error Event types are a closed set.
      if (snapshot.events[0]?.type === "fanfare") return;
      // @ts-expect-error So are error codes.
      if (message.type === "error" && message.code === "oops") return;
    }`;
  writeFileSync(join(cwd, "client.ts"), program);

  expect(
    await runTool("openapi-typescript", ["openapi.json", "-o", "api.d.ts"], { cwd }),
  ).toMatchObject({ code: 0 });
  expect(await runTool("tsc", ["--noEmit", "--strict", "client.ts"], { cwd })).toMatchObject({
    code: 0,
    output: "",
  });
});
