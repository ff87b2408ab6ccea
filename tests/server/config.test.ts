import { expect, it } from "vitest";
import { readConfig } from "../../server/platform/config.ts";

it("has a default for everything, and takes an empty variable as not set", () => {
  expect(readConfig({ PORT: "", HOST: " " })).toMatchObject({
    PORT: 3000,
    HOST: "127.0.0.1",
    DATA_DIR: "./data",
    RATE_LIMIT: "on",
    TURN_SECONDS: 60,
    FRAME_ANCESTORS: [],
    TRUST_PROXY: false,
  });
});

it("forgives letter case, spaces and a trailing slash", () => {
  const env = {
    RATE_LIMIT: "OFF",
    PUBLIC_URL: "https://Games.test/ ",
    TRUST_PROXY: "10.0.0.0/8, ::1",
  };
  expect(readConfig(env)).toMatchObject({
    RATE_LIMIT: "off",
    PUBLIC_URL: "https://games.test",
    TRUST_PROXY: ["10.0.0.0/8", "::1"],
  });
});

it.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["TURN_SECONDS", "0"],
  ["RATE_LIMIT", "maybe"],
  ["LOG_LEVEL", "loud"],
  ["TRUST_PROXY", "some"],
  ["PUBLIC_URL", "games.test"],
  ["CORS_ORIGINS", "https://a.test/path"],
  ["FRAME_ANCESTORS", "https://a.test;\nscript-src *"],
])("refuses %s=%j in one line that names it", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(
    new RegExp(`^${name} is ".*", but it must .+\\.$`),
  );
});

it("does not repeat a database's password", () => {
  expect(() => readConfig({ DATABASE_URL: "mysql://me:hunter2@db" })).toThrow(
    /^DATABASE_URL (?!.*hunter2)/,
  );
});
