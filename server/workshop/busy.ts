import { Problem } from "../problem.ts";

export function workshopBusy(): Problem {
  const detail = "The Workshop is too busy for that. Try again, or with something smaller.";
  return new Problem(503, "workshop_busy", detail, { retryAfter: 5 });
}
