import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import newman from "newman";

/** The README's curl lines, and how it says that their story ends. */
export function readmeCurl() {
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  const [, lines, ending] = readme.match(
    /## Play by curl[^]*?```sh\n([^]*?)```[^]*?```text\n([^]*?)```/,
  );
  return { lines, ending };
}

/** Runs shell lines that were written for localhost:3000, and gives what they print. */
export async function runCurl(lines, url) {
  const script = lines.replaceAll("localhost:3000", new URL(url).host);
  const env = { PATH: process.env.PATH };
  return (await promisify(execFile)("sh", ["-ec", script], { env })).stdout;
}

/** Runs a Postman collection, and gives its failures. */
export async function runPostman(collection, url) {
  const envVar = [{ key: "baseUrl", value: url }];
  const { run } = await promisify(newman.run)({ collection, envVar });
  return run.failures.map(({ source, error }) => `${source.name}: ${error.message}`);
}
