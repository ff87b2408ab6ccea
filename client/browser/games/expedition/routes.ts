import { onDemand } from "../../shell/on-demand.ts";
import { go, type Route } from "../../shell/router.ts";

export const QUEUE = "/admin?tab=rooms";

export const routes: Route[] = [
  [/^\/workshop\/rooms\/([^/]+)\/?$/, onDemand(() => import("./workshop/room-page.ts"))],
  [/^\/workshop\/edit(?:\/([^/]+))?\/?$/, onDemand(() => import("./workshop/editor-page.ts"))],
  [/^\/workshop\/queue\/?$/, () => go(QUEUE, "replaceState")],
];
