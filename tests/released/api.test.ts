import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { RELEASES } from "./releases.ts";

it.each(RELEASES)("keeps every route and field of format $name", async ({ read }) => {
  const today = (await (await openHall()).get("/openapi.json")).body;
  expect(breaks(JSON.parse(read("openapi.json")), today)).toEqual([]);
});

it("notices a lost route, a lost field, a lost value and a new demand", () => {
  const [before, after] = [1, 2].map(() => JSON.parse(RELEASES[0].read("openapi.json")));
  const opening = after.paths["/sessions"].post.requestBody.content["application/json"].schema;
  delete after.paths["/me"].delete;
  delete after.components.schemas.Choice.properties.odds;
  opening.required = ["name"];
  opening.properties.visibility.enum = ["private"];

  expect(breaks(before, after)).toEqual(
    expect.arrayContaining([
      "gone: delete /me",
      "gone: get /sessions/{id} 200.choices[].odds",
      "gone: post /sessions body.visibility = public",
      "now needed: post /sessions body.name",
    ]),
  );
});

/** What would stop a program that was written against `before`. */
function breaks(before, after) {
  const [old, now] = [before, after].map(partsOf);
  const isNewDemand = ([part, { needed, within }]) =>
    needed && old.has(within) && !old.get(part)?.needed;
  return [
    ...[...old.keys()].filter((part) => !now.has(part)).map((part) => `gone: ${part}`),
    ...[...now].filter(isNewDemand).map(([part]) => `now needed: ${part}`),
  ];
}

/** Every route, parameter, field and listed value of an OpenAPI document, by name. */
function partsOf({ paths, components }) {
  const parts = new Map();

  function walk(schema, at, sent, above = []) {
    if (!schema || above.includes(schema)) return;
    const into = (inner, place = at) => walk(inner, place, sent, [...above, schema]);

    into(components.schemas[schema.$ref?.split("/").at(-1)]);
    for (const form of schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []) into(form);
    for (const value of schema.enum ?? []) parts.set(`${at} = ${value}`, {});
    into(schema.items, `${at}[]`);
    into(schema.additionalProperties, `${at}.*`);
    if (!parts.has(at)) parts.set(at, {});
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      parts.set(`${at}.${name}`, { needed: sent && schema.required?.includes(name), within: at });
      into(field, `${at}.${name}`);
    }
  }

  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { parameters = [], requestBody, responses }] of Object.entries(methods)) {
      const route = `${method} ${path}`;
      parts.set(route, {});
      for (const { in: place, name, required, schema } of parameters) {
        parts.set(`${route} ${place}.${name}`, { needed: required, within: route });
        walk(schema, `${route} ${place}.${name}`, true);
      }
      for (const [part, message] of Object.entries({ body: requestBody, ...responses })) {
        for (const { schema } of Object.values(message?.content ?? {}))
          walk(schema, `${route} ${part}`, part === "body");
      }
    }
  }
  return parts;
}
