import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { pick } from "../../shared/engine/dice.ts";

/** Passes each connection to one of these loopback ports at random, and can cut them. */
export async function startProxy(ports, dice) {
  const open = new Set();
  const server = createServer((near) => {
    const far = connect(pick(ports, dice), "127.0.0.1");
    open.add(near);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay().pipe(to);
      from.on("error", () => undefined);
      from.on("close", () => {
        open.delete(near);
        to.destroy();
      });
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of open) socket.destroy();
  });

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cutOne: () => open.size > 0 && pick([...open], dice).destroy(),
  };
}
