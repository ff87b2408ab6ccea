/** Fills `outlet`. `leaving` is aborted when the visitor goes to another page. */
export type Page = (outlet: HTMLElement, leaving: AbortSignal, parameter: string) => void;

/** A pattern for the address's path, whose first group is the page's `parameter`. */
export type Route = [pattern: RegExp, page: Page];

let routes: Route[] = [];
let leaving = new AbortController();

/** Shows the first page whose pattern matches the address, now and whenever it changes. */
export function startRouter(all: Route[]): void {
  routes = all;
  addEventListener("popstate", showPage);
  addEventListener("click", followLink);
  showPage();
}

/** Draws the address's page from the beginning. */
export function showPage(): void {
  closePage();
  leaving = new AbortController();
  const outlet = document.createElement("div");
  outlet.className = "page";
  document.body.append(outlet);
  scrollTo(0, 0);

  for (const [pattern, page] of routes) {
    const match = pattern.exec(location.pathname);
    if (match) return page(outlet, leaving.signal, match[1] ?? "");
  }
}

export function closePage(): void {
  leaving.abort();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.replaceChildren();
}

export function go(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", path);
  showPage();
}

export function setTitle(title?: string): void {
  document.title = title ? `${title} · Guildhall` : "Guildhall";
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || link.target || link.origin !== location.origin) return;

  event.preventDefault();
  go(link.pathname + link.search);
}
