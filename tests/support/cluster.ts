import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((one) => join(DEBIAN, one, "bin")),
  ];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")));
  if (!found) throw new Error("This needs PostgreSQL: install it, so that initdb can be found.");
  return found;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A PostgreSQL server of the tests' own, on loopback, in a folder that goes when it stops. */
export async function startCluster({ fsync = "off" } = {}) {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), "guildhall-postgres-"));
  const port = await freePort();

  // PostgreSQL will not run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const call = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", join(folder, "data"), ...args], {
      ...user,
      cwd: folder,
      stdio: "ignore",
    });

  const settings = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=${fsync} -c max_connections=200`;
  const start = () => call("pg_ctl", "-w", "-l", join(folder, "log"), "-o", settings, "start");
  const crash = () => call("pg_ctl", "-w", "-m", "immediate", "stop");
  call("initdb", "-U", "guildhall", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  start();

  return {
    url: `postgres://guildhall@127.0.0.1:${port}/postgres`,
    pid: () => readFileSync(join(folder, "data", "postmaster.pid"), "utf8").split("\n")[0],
    start,
    crash,
    stop() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}
