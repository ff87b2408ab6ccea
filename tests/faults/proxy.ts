import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { pick } from "../../shared/engine/dice.ts";

/** Passes each connection to one of these loopback ports at random, and can cut or silence them. */
export async function startProxy(ports, dice) {
  const open = new Set();
  let silenceAt;
  const server = createServer((near) => {
    const far = connect(dice ? pick(ports, dice) : ports[0], "127.0.0.1");
    open.add(near);
    let silent = false;
    near.on("data", (bytes) => {
      if (!silenceAt || silent || !bytes.includes(silenceAt.text)) return;
      silent = true;
      // The far end is not even told when the near one gives up.
      open.add(far);
      silenceAt.done();
      silenceAt = undefined;
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay().on("data", (bytes) => silent || to.write(bytes));
      from.on("error", () => undefined);
      from.on("close", () => {
        open.delete(near);
        if (!silent) to.destroySoon();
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
    port: server.address().port,
    /** The next connection to send this text goes silent just before it, as in a failover. */
    silenceAt: (text) => new Promise((done) => (silenceAt = { text, done })),
    cutOne: () => open.size > 0 && pick([...open], dice).destroy(),
  };
}
