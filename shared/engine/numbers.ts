export function sumBy<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0);
}

/** The item with the highest figure. A tie goes to the earlier, and an empty list throws. */
export function maxBy<Item>(items: readonly Item[], figure: (item: Item) => number): Item {
  return items.reduce((best, item) => (figure(item) > figure(best) ? item : best));
}

/** The same in a list of one, which is empty if `items` is. */
export function highest<Item>(items: readonly Item[], figure: (item: Item) => number): Item[] {
  return items.length > 0 ? [maxBy(items, figure)] : [];
}

export function within({ min, max }: { min: number; max: number }, value: number): number {
  return Math.min(Math.max(value, min), max);
}
