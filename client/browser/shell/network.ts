import { tokenEnded } from "./identity.ts";

const PAUSES_MS = [300, 900, 2000];
const GATEWAY_FAULTS = [502, 503, 504];

/** The page's `fetch`. It rides out a short break in the signal, and notices when the login has ended. */
export async function pageFetch(url: string, init: RequestInit): Promise<Response> {
  const response = await withRetries(url, init);
  if (!(await saysBadToken(response))) return response;
  tokenEnded();
  // The page is on its way out, and must not go on as somebody else meanwhile.
  return new Promise(() => undefined);
}

async function withRetries(url: string, init: RequestInit): Promise<Response> {
  const repeatable = init.method === "GET" || new Headers(init.headers).has("idempotency-key");
  for (const pause of repeatable && navigator.onLine ? PAUSES_MS : []) {
    const response = await fetch(url, init).catch(() => undefined);
    if (response && !GATEWAY_FAULTS.includes(response.status)) return response;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return fetch(url, init);
}

async function saysBadToken(response: Response): Promise<boolean> {
  if (response.status !== 401) return false;
  const problem: unknown = await response.clone().json();
  return problem instanceof Object && "code" in problem && problem.code === "bad_token";
}
