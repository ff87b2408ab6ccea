import { html, render } from "lit-html";
import { masthead, notice } from "../shell/parts.ts";
import { setTitle, type Page } from "../shell/router.ts";
import { excuse } from "../shell/server.ts";

export const lostPage: Page = (outlet) => {
  setTitle("No such page");
  const text = "There is no page here, only mops. One of them may have moved.";
  render(html`${masthead()}${notice("A broom cupboard", text)}`, outlet);
};

/** A page whose code is fetched when it is first visited. */
export function onDemand(fetchPage: () => Promise<{ page: Page }>): Page {
  return (outlet, leaving, parameter) => {
    const again = html`<a class="button primary" href=${location.href} target="_self"
      >Try again</a
    >`;
    fetchPage().then(
      ({ page }) => leaving.aborted || page(outlet, leaving, parameter),
      (error: unknown) =>
        render(html`${masthead()}${notice("This door sticks", excuse(error), again)}`, outlet),
    );
  };
}
