import { html, render } from "lit-html";
import { masthead, notice } from "../shell/parts.ts";
import { setTitle, type Page } from "../shell/router.ts";

export const notFoundPage: Page = (outlet) => {
  setTitle("No such page");
  const text = "There is no page here, only mops. One of them may have moved.";
  render(html`${masthead()}${notice("A broom cupboard", text)}`, outlet);
};
