import { html, render } from "lit-html";
import { masthead, notice } from "./parts.ts";
import type { Page } from "./router.ts";
import { errorText } from "./server.ts";

/** A page whose code is fetched when it is first visited. */
export function onDemand(fetchPage: () => Promise<{ page: Page }>): Page {
  return (outlet, leaving, parameter) => {
    const again = html`<a class="button primary" href=${location.href} target="_self"
      >Try again</a
    >`;
    fetchPage().then(
      ({ page }) => leaving.aborted || page(outlet, leaving, parameter),
      (error: unknown) =>
        render(html`${masthead()}${notice("This door sticks", errorText(error), again)}`, outlet),
    );
  };
}
