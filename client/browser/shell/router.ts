/** Fills `outlet`. `leaving` is aborted when the visitor goes to another page. */
export type Page = (outlet: HTMLElement, leaving: AbortSignal, parameter: string) => void;

/** A pattern for the address's path, whose first group is the page's `parameter`. */
export type Route = [pattern: RegExp, page: Page];

let showCurrent = (): void => undefined;

/** Shows the first page whose pattern matches the address, now and whenever it changes. */
export function startRouter(routes: Route[]): void {
  let leaving = new AbortController();

  showCurrent = () => {
    leaving.abort();
    leaving = new AbortController();
    const outlet = document.createElement("div");
    outlet.className = "page";
    document.body.replaceChildren(outlet);
    scrollTo(0, 0);

    for (const [pattern, page] of routes) {
      const match = pattern.exec(location.pathname);
      if (match) return page(outlet, leaving.signal, match[1] ?? "");
    }
  };

  addEventListener("popstate", () => showCurrent());
  addEventListener("click", followLink);
  showCurrent();
}

export function go(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", path);
  showCurrent();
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
