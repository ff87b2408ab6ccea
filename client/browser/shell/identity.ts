// Who this page is. The browser's tabs share one stored token, but a page acts only as the player whom it
// was drawn for, and is drawn again when the stored token changes.
import type { TokenStore } from "../../api/index.ts";
import { showNote } from "./note.ts";
import { closePage, showPage } from "./router.ts";
import { forgetAllBut, recall, remember } from "./storage.ts";

/** What outlasts a logout: this device's settings, and drafts, which are kept under their owner's id. */
const NOT_PERSONAL = /^(token$|text$|speed$|theme$|sound$|automap$|draft)/;
const FAREWELL = "farewell";

let shown = recall("token");
let closed = false;

export const pageTokens: TokenStore = {
  get: () => shown,
  set(token) {
    // A page that is behind the times must not log out whoever has logged in since.
    if (token !== undefined || recall("token") === shown) {
      if (shown !== undefined) forgetAllBut(NOT_PERSONAL);
      remember("token", token);
    }
    shown = token;
  },
};

/** Follows each login and logout in the browser's other tabs. */
export function followOtherTabs(): void {
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, catchUp);

  const farewell = recall(FAREWELL);
  remember(FAREWELL, undefined);
  if (farewell) showNote(undefined, "done", farewell);
}

function catchUp(): void {
  const stored = recall("token");
  if (stored === shown) return;
  if (shown !== undefined) return startAfresh(location.pathname + location.search);
  shown = stored;
  showPage();
}

/** Loads an address from the server, so that nothing of the last player stays in the page's memory. */
export function startAfresh(address: string, farewell?: string): void {
  if (closed) return;
  closed = true;
  closePage();
  if (farewell) remember(FAREWELL, farewell);
  location.replace(address);
}

/** The server no longer knows this page's token. A frame has no login form, and starts over as nobody. */
export function tokenEnded(): void {
  const here = location.pathname + location.search;
  closePage();
  pageTokens.set(undefined);
  if (recall("token") !== undefined || window !== top) return startAfresh(here);
  startAfresh(`/adventurer?ended=${encodeURIComponent(here)}`);
}

/** On the login form that `tokenEnded` led to: the page of this site that the visitor came from. */
export function whereTokenEnded(): string | undefined {
  const address = new URLSearchParams(location.search).get("ended");
  if (address === null) return undefined;
  // Anyone can write this address, so it must not lead to another site.
  return /^\/\w[\w/%?&=.-]*$/.test(address) ? address : "/";
}
