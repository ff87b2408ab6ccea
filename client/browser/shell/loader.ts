import { html, render, type TemplateResult } from "lit-html";
import { action, type ActionOptions } from "./action.ts";
import { navLinks } from "./nav-links.ts";
import { failureNotice, masthead } from "./parts.ts";
import { setTitle } from "./router.ts";

/** A page that shows something fetched, and fetches it again after each thing that the visitor does. */
export interface Loader {
  /** Does some work, and then shows the page as the server has it, whether or not the work went through. */
  after: <Outcome>(work: () => Promise<Outcome>) => Promise<Outcome>;
  /** Makes a listener that does so. */
  action: (work: () => Promise<unknown>, options?: ActionOptions) => (event: Event) => void;
  reload: () => void;
}

export function showLoaded<Data>(
  outlet: HTMLElement,
  title: string,
  load: () => Promise<Data>,
  draw: (data: Data, loader: Loader) => TemplateResult,
): void {
  let data: { loaded: Data } | undefined;
  let latest = 0;

  const show = (body: unknown) =>
    render(
      html`${masthead(
        html`<h1>${title}</h1>
          ${navLinks}`,
      )}${body}`,
      outlet,
    );
  const redraw = () => data && show(draw(data.loaded, loader));

  async function reload(): Promise<void> {
    const mine = ++latest;
    try {
      const loaded = await load();
      // An answer that was overtaken by a later request is out of date.
      if (mine === latest) data = { loaded };
    } catch (error) {
      if (!data) show(failureNotice("Not in the ledger", error));
    }
    if (mine === latest && outlet.isConnected) redraw();
  }

  const loader: Loader = {
    async after(work) {
      const outcome = await work().catch((error: unknown) => {
        // The control goes back at once. The request may have arrived even so, and the reload will tell.
        redraw();
        void reload();
        throw error;
      });
      if (outlet.isConnected) await reload();
      return outcome;
    },
    action: (work, options) => action(() => loader.after(work), options),
    reload: () => void reload(),
  };

  setTitle(title);
  show(html`<main class="notice"><p class="aside">Turning to the page…</p></main>`);
  loader.reload();
}
