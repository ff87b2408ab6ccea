import { mountSession } from "../play/mount.ts";
import { go, type Page } from "../shell/router.ts";

const moveTo = (next: string | undefined) => go(next ? `/play/${next}` : "/");

export const playPage: Page = (outlet, leaving, id) =>
  mountSession(outlet, leaving, { id, moveTo });

export const replayPage: Page = (outlet, leaving, id) =>
  mountSession(outlet, leaving, { id, moveTo, replay: true });
