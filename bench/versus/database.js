import { readdirSync, readFileSync } from "node:fs";
import { startCluster } from "../../tests/support/cluster.ts";
import { queryAt } from "../../tests/support/queries.ts";

const MICROS_A_TICK = 10_000;

/** A PostgreSQL that syncs its commits, with a new database for each round. It needs Linux's /proc. */
export async function startDatabase() {
  const cluster = await startCluster({ fsync: "on" });
  const run = (statement) => queryAt({ DATABASE_URL: cluster.url }, statement);

  return {
    create: () =>
      run("create database round").then(() => cluster.url.replace(/postgres$/, "round")),
    drop: () => run("drop database round with (force)"),
    stop: cluster.stop,
    /** In microseconds: of its first process, and of that one's children, living or not. */
    cpu() {
      const first = cluster.pid();
      const ticks = readdirSync("/proc").flatMap((pid) => {
        const fields = statOf(pid);
        return pid === first || fields[1] === first ? fields.slice(11, 15) : [];
      });
      return ticks.reduce((sum, some) => sum + Number(some), 0) * MICROS_A_TICK;
    },
  };
}

function statOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  } catch {
    return [];
  }
}
