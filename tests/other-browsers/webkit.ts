import { spawn } from "node:child_process";
import { once } from "node:events";
import { vi } from "vitest";
import { freePort } from "../support/cluster.ts";
import { findProgram } from "../support/find-program.ts";

const ENTER = "\ue007";

/** WebKitGTK, by WebDriver, on a display of its own. It has the same few methods as `openFirefox` gives. */
export async function openWebkit() {
  const screen = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"];
  const display = spawn(findProgram("XVFB", "Xvfb"), screen, {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const DISPLAY = `:${String((await once(display.stdout, "data"))[0]).trim()}`;
  const port = await freePort();
  const driver = spawn(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], {
    // There is no graphics card.
    env: { ...process.env, DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: "ignore",
  });

  let base = `http://127.0.0.1:${port}`;
  async function call(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const stop = () => [driver, display].forEach((child) => child.kill());
  try {
    await vi.waitFor(() => call("GET", "/status"), { timeout: 30_000 });
    base += `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    host: "[::ffff:7f00:1]",
    go: (url) => call("POST", "/url", { url }),
    resize: (size) => call("POST", "/window/rect", size),
    run: (script, ...args) =>
      call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args }),
    async click(value) {
      const [id] = Object.values(await call("POST", "/element", { using: "css selector", value }));
      await call("POST", `/element/${id}/click`, {});
    },
    type(text) {
      const actions = [...text.replaceAll("\n", ENTER)].flatMap(press);
      return call("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    picture: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    close: () => call("DELETE", "").finally(stop),
  };
}
