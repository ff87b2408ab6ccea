import { html, nothing, render, type TemplateResult } from "lit-html";
import { errorNote, masthead, notice } from "./parts.ts";
import { setTitle } from "./router.ts";
import { errorText } from "./server.ts";
import { navLinks } from "./nav-links.ts";

/** A page that shows something fetched, and fetches it again after each thing that the visitor does. */
export interface Loader {
  /** Makes a request, then shows `done`, or the refusal, wherever the page has put `message(place)`. */
  run(place: string, request: () => Promise<unknown>, done?: string): void;
  message(place: string): unknown;
  reload: () => void;
}

export function showLoaded<Data>(
  outlet: HTMLElement,
  title: string,
  load: () => Promise<Data>,
  draw: (data: Data, loader: Loader) => TemplateResult,
): void {
  let data: { loaded: Data } | undefined;
  let said: { place: string; text: string | undefined; refused: boolean } | undefined;
  let latest = 0;

  const show = (body: unknown) =>
    render(
      html`${masthead(
        html`<h1>${title}</h1>
          ${navLinks}`,
      )}${body}`,
      outlet,
    );

  async function run(place: string, request: () => Promise<unknown>, done?: string): Promise<void> {
    const mine = ++latest;
    try {
      await request();
      const loaded = await load();
      // An answer that was overtaken by a later request is out of date.
      if (mine !== latest) return;
      data = { loaded };
      said = { place, text: done, refused: false };
    } catch (error) {
      said = { place, text: errorText(error), refused: true };
    }
    show(data ? draw(data.loaded, loader) : notice("Not in the ledger", said.text ?? ""));
  }

  const loader: Loader = {
    run: (...args) => void run(...args),
    reload: () => loader.run("page", () => Promise.resolve()),
    message(place) {
      if (said?.place !== place) return nothing;
      return said.refused
        ? errorNote(said.text)
        : html`<p role="status" class="aside">${said.text}</p>`;
    },
  };

  setTitle(title);
  show(html`<main class="notice"><p class="aside">Turning to the page…</p></main>`);
  loader.reload();
}
