// Someone else, who plays the default game over HTTP on a steady beat. A wait counts from when the move was due.
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const BEAT_MS = 10;
const WARM_UP_MOVES = 200;

const [url] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });
let [token, now] = [];

async function post(path, body) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await new Promise((resolve, reject) => {
    request(url + path, { method: "POST", headers, agent }, resolve)
      .on("error", reject)
      .end(JSON.stringify(body));
  });
  if (response.statusCode >= 300) throw new Error(`The bystander got ${response.statusCode}.`);
  return json(response);
}

const actionFor = ({ id, input }) => ({ choice: id, text: input?.suggestions?.[0] });

async function move() {
  now = await (now?.status === "playing"
    ? post(`/sessions/${now.id}/action`, actionFor(now.choices[0]))
    : post("/sessions", {}));
  token ??= now.token;
}

process.on("disconnect", () => process.exit());
for (let moves = 0; moves < WARM_UP_MOVES; moves++) await move();
process.send("ready");
await new Promise((resolve) => process.once("message", resolve));

let playing = true;
process.once("message", () => (playing = false));
const waits = [];
while (playing) {
  const began = performance.now();
  await move();
  // The moves that fell due meanwhile would have waited too.
  const waited = performance.now() - began;
  waits.push(waited);
  for (let missed = waited - BEAT_MS; missed >= BEAT_MS; missed -= BEAT_MS) waits.push(missed);
  await sleep(Math.max(0, BEAT_MS - waited));
}
process.send(waits);
