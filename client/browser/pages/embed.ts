import { html, render } from "lit-html";
import { mountSession } from "../play/mount.ts";
import { failureNotice, masthead, notice } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { client, createSession } from "../shell/server.ts";
import { recall, remember } from "../shell/storage.ts";
import { door } from "./door.ts";

/** One game in another site's frame. Nothing is opened on the server until a visitor knocks. */
export const embedPage: Page = (outlet, leaving, gameId) => {
  const memory = `embedded.${gameId}`;
  const id = recall(memory);
  const show = (body: unknown) =>
    render(html`${masthead(undefined, { framed: true })}${body}`, outlet);

  function moveTo(next: string | undefined): void {
    remember(memory, next);
    go(location.pathname, "replaceState");
  }

  async function showDoor(): Promise<void> {
    const game = (await client.games()).games.find(({ id }) => id === gameId.toLowerCase());
    setTitle(game?.title);
    if (!game)
      return void show(notice("No such door", "That game is not played in this hall.", html``));

    const enter = async (seats: number) =>
      moveTo((await createSession({ game: game.id, seats })).id);
    show(html`
      <main class="wall porch" data-one-at-a-time>
        <h1 class="unseen">${game.title}</h1>
        ${door(game, enter)}
      </main>
    `);
  }

  if (id) mountSession(outlet, leaving, { id, framed: true, moveTo });
  else showDoor().catch((error: unknown) => show(failureNotice("No such door", error)));
};
