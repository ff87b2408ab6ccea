import { html } from "lit-html";
import { action } from "./action.ts";
import { redrawable } from "./redrawable.ts";

export interface ListPage<Item> {
  items: Item[];
  more: boolean;
}

/** A list that is fetched a page at a time. */
export interface Paged<Item> extends ListPage<Item> {
  /** Draws what has been fetched, with a "More" button under it while there is more. */
  draw(rows: (items: Item[]) => unknown): unknown;
}

/**
 * Fetches a list's first page. A list may change between pages, so `keyOf` keeps an item from showing twice.
 * Items that `wanted` turns down are left out.
 */
export async function loadPaged<Item>(
  fetchPage: (offset: number) => Promise<ListPage<Item>>,
  keyOf: (item: Item) => string,
  wanted: (item: Item) => unknown = () => true,
): Promise<Paged<Item>> {
  const found = new Map<string, Item>();
  let offset = 0;

  async function fetchMore(): Promise<void> {
    const before = found.size;
    const { items, more } = await fetchPage(offset);
    offset += items.length;
    for (const item of items.filter(wanted)) found.set(keyOf(item), item);
    Object.assign(list, { items: [...found.values()], more });
    if (more && items.length > 0 && found.size === before) await fetchMore();
  }

  const list: Paged<Item> = {
    items: [],
    more: false,
    draw: (rows) =>
      redrawable(
        (redraw) =>
          html`${rows(list.items)}
            <button
              class="button more"
              ?hidden=${!list.more}
              @click=${action(() => fetchMore().then(redraw))}
            >
              More
            </button>`,
      ),
  };
  await fetchMore();
  return list;
}

/** For `loadPaged`: the pages of a route that answers with `more` and a list in this field. */
export function pagesOf<
  Field extends string,
  Answer extends Record<Field, unknown[]> & { more: boolean },
>(
  field: Field,
  fetchPage: (offset: number) => Promise<Answer>,
): (offset: number) => Promise<ListPage<Answer[Field][number]>> {
  return async (offset) => {
    const answer = await fetchPage(offset);
    return { items: answer[field], more: answer.more };
  };
}

/** As `loadPaged`, for a list that has been fetched whole. */
export function pageThrough<Item>(all: Item[], pageSize: number): Promise<Paged<Item>> {
  const pageAt = (offset: number) => ({
    items: all.slice(offset, offset + pageSize),
    more: offset + pageSize < all.length,
  });
  return loadPaged(
    (offset) => Promise.resolve(pageAt(offset)),
    (item) => String(all.indexOf(item)),
  );
}
