import { fileURLToPath } from "node:url";
import counting from "./fixtures/counting.ts";
import orchard from "./fixtures/orchard.ts";
import picnic from "./fixtures/picnic.ts";

export { counting, orchard, picnic };

/** What every test server offers besides the built-in games. The platform's tests play only these. */
export const FIXTURE_GAMES = [counting, orchard, picnic];

/** A fixture's file, for `guildhall serve --game` and `guildhall play`. */
export const fileOf = (id) => fileURLToPath(new URL(`fixtures/${id}.ts`, import.meta.url));
