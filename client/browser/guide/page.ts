import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { loadGuide } from "../games/registry.ts";
import { notFoundPage } from "../pages/not-found.ts";
import { failureNotice, masthead } from "../shell/parts.ts";
import { setTitle, type Page } from "../shell/router.ts";
import "./guide.css";

/** A game's code, explained to a beginner. `gameAddress` is given on a site that has only that game. */
export function guidePage(gameAddress?: string): Page {
  return (outlet, leaving, game) => {
    const back = gameAddress && html`<a class="tool back" href=${gameAddress}>Play the game</a>`;
    const show = (body: unknown) =>
      render(html`${masthead(back, { standalone: gameAddress })}${body}`, outlet);

    loadGuide(game).then(
      (guide) => {
        if (!guide) return notFoundPage(outlet, leaving, game);
        setTitle(guide.title);
        // It is the project's own page, made into HTML by the build.
        show(html`<main class="guide" data-game=${game}>${unsafeHTML(guide.html)}</main>`);
      },
      (error: unknown) => show(failureNotice("No such page", error)),
    );
  };
}

export const page = guidePage();
