import { html, render } from "lit-html";
import { failureNotice, masthead } from "./parts.ts";
import type { Page } from "./router.ts";

/** A page whose code is fetched when it is first visited. */
export function onDemand(fetchPage: () => Promise<{ page: Page }>): Page {
  return (outlet, leaving, parameter) => {
    fetchPage().then(
      ({ page }) => leaving.aborted || page(outlet, leaving, parameter),
      (error: unknown) =>
        render(html`${masthead()}${failureNotice("No such page", error)}`, outlet),
    );
  };
}
