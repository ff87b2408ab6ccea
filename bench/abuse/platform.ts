// What a guest can do to a server whatever its games are.
import { once } from "node:events";
import { connect } from "node:net";
import type { Guest } from "./guest.ts";
import { multiply } from "./history.ts";
import { LANES, type Scenario } from "./scenario.ts";

const TRICKLED = 200;
const IDLE_SOCKETS = 2500;

export const SCENARIOS: Record<string, Scenario> = {
  exports: {
    does: "Exports 2,000 runs",
    async prepare(guest) {
      await playRuns(guest, 2000);
      return () => guest.hit("GET", "/me/export");
    },
  },
  trickle: {
    does: `Trickles ${TRICKLED} bodies, until all are closed`,
    prepare: async (guest) => async (lane) =>
      lane > 0 ? "done" : Promise.all(Array.from({ length: TRICKLED }, () => trickle(guest))),
  },
  sockets: {
    does: "Opens 2,500 sockets and says nothing",
    prepare: async (guest) => async () => {
      for (let count = 0; count < IDLE_SOCKETS / LANES; count++) {
        const opening = once(guest.socket("any"), "open");
        guest.count(
          await opening.then(
            () => "101",
            (error: Error) => error.message.slice(-3),
          ),
        );
      }
      return "done";
    },
  },
  export: {
    does: "Export, by runs",
    usualSize: 2000,
    async prepareAt(guest, size) {
      await playRuns(guest, size);
      return () => guest.hit("GET", "/me/export");
    },
  },
  deletion: {
    does: "Deletion, by runs",
    usualSize: 2000,
    async prepareAt(guest, size) {
      await playRuns(guest, size);
      return () => guest.call("DELETE", "/me");
    },
  },
};

async function playRuns(guest: Guest, count: number): Promise<void> {
  multiply(guest.db, await guest.play({ seed: "bench" }), count);
}

/** Sends a byte a second, and gives up after 45. */
async function trickle(guest: Guest): Promise<void> {
  const { port, hostname } = new URL(guest.url);
  const socket = connect(Number(port), hostname).on("error", () => undefined);
  socket.write("POST /sessions HTTP/1.1\r\nHost: hall\r\nContent-Length: 1000\r\n\r\n");
  let [answer, sent] = ["left open", 0];
  socket.once("data", (data) => (answer = data.toString().slice(9, 12)));
  const dripping = setInterval(() => (++sent < 45 ? socket.write(" ") : socket.destroy()), 1000);
  await new Promise((resolve) => socket.once("close", resolve));
  clearInterval(dripping);
  guest.count(answer);
}
