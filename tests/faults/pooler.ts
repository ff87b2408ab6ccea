import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { freePort } from "../support/cluster.ts";
import { freshFolder } from "../support/folders.ts";
import { queryAt } from "../support/queries.ts";

export const withPort = (url, port) => url.replace(/:\d+\//, `:${port}/`);

/** PgBouncer in front of a test's PostgreSQL, with room for two servers. */
export async function startPooler(databaseUrl, mode) {
  const [folder, port] = [freshFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const settings = join(folder, "pgbouncer.ini");
  const lines = [
    "[databases]",
    `* = host=127.0.0.1 port=${new URL(databaseUrl).port} user=guildhall`,
    "[pgbouncer]",
    ...["listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", "auth_type = any"],
    ...[`pool_mode = ${mode}`, "default_pool_size = 40", "server_login_retry = 1"],
  ];
  writeFileSync(settings, lines.join("\n"));

  // It will not run as root, and Debian keeps it in sbin.
  const uid = process.getuid() || Number(execFileSync("id", ["-u", "nobody"]));
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const url = withPort(databaseUrl, port);
  let ended;
  let child;

  async function start() {
    child = spawn("pgbouncer", [settings], { uid, env, stdio: "ignore" });
    await once(child, "spawn").catch(() => {
      throw new Error("This needs PgBouncer: install it, so that pgbouncer is on PATH.");
    });
    ended = once(child, "exit");
    await expect.poll(() => queryAt({ DATABASE_URL: url }, "select 1")).toHaveLength(1);
  }
  const kill = () => (child.kill("SIGKILL"), ended);
  onTestFinished(kill);
  await start();
  return { url, port, start, kill };
}
