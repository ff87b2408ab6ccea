/** A browser may refuse storage, most often inside another site's frame. Then this visit remembers. */
const fallback = new Map<string, string | undefined>();

export function recall(name: string): string | undefined {
  if (fallback.has(name)) return fallback.get(name);
  try {
    return localStorage.getItem(`guildhall.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether it will outlast this visit. */
export function remember(name: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`guildhall.${name}`);
    else localStorage.setItem(`guildhall.${name}`, value);
    fallback.delete(name);
    return true;
  } catch {
    fallback.set(name, value);
    return false;
  }
}

/** Erases everything that is remembered, except under the names that match. */
export function forgetAllBut(kept: RegExp): void {
  for (const name of storedNames()) if (!kept.test(name)) remember(name, undefined);
}

export const storedNames = (): string[] => [...new Set([...fallback.keys(), ...lastingNames()])];

function lastingNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => /^guildhall\.(.*)/s.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}
