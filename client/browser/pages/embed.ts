import { html, render } from "lit-html";
import { mountSession } from "../play/mount.ts";
import { errorNote, masthead } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { client, errorText } from "../shell/server.ts";
import { recall, remember } from "../shell/storage.ts";
import { door } from "./door.ts";

/** One game in another site's frame. Nothing is opened on the server until a visitor knocks. */
export const embedPage: Page = (outlet, leaving, gameId) => {
  const memory = `embedded.${gameId}`;
  const id = recall(memory);

  function moveTo(next: string | undefined): void {
    remember(memory, next);
    go(location.pathname, "replaceState");
  }

  async function showDoor(failure?: string): Promise<void> {
    const games = await client.games().then(
      ({ games }) => games,
      () => [],
    );
    const game = games.find((candidate) => candidate.id === gameId.toLowerCase());
    setTitle(game?.title);
    render(
      html`
        ${masthead(undefined, true)}
        <main class="wall porch">
          <h1 class="unseen">${game?.title}</h1>
          ${game && door(game, onEnter)} ${errorNote(game ? failure : errorText(undefined))}
        </main>
      `,
      outlet,
    );
  }

  function onEnter(seats: number): void {
    client.create({ game: gameId, seats }).then(
      (session) => moveTo(session.id),
      (error: unknown) => showDoor(errorText(error)),
    );
  }

  if (id) mountSession(outlet, leaving, { id, framed: true, moveTo });
  else void showDoor();
};
