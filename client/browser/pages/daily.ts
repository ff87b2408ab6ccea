import { html, nothing } from "lit-html";
import type { NewSessionInput } from "../../api/index.ts";
import { ask } from "../shell/ask.ts";
import { go } from "../shell/router.ts";
import { client, startGame } from "../shell/server.ts";

/** Goes on with today's unfinished try, or starts one. It asks first if that one will not count. */
export async function playDaily(request: NewSessionInput & { game: string }): Promise<void> {
  const { resume, unranked } = await client.dailyStanding(request.game);
  if (resume) return go(`/play/${resume}`);

  const start = () => startGame({ ...request, daily: true });
  if (!unranked) return start();

  const me = await client.me();
  const keep = html`<a href="/adventurer?keep">Set a password first</a>.`;
  await ask({
    title: "This try will not count",
    text: html`${unranked} ${me?.guest === false ? nothing : keep}`,
    harmless: true,
    no: "Not now",
    yes: "Play anyway",
    work: start,
  });
}
