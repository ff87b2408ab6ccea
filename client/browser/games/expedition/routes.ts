import { onDemand } from "../../shell/on-demand.ts";
import type { Route } from "../../shell/router.ts";

export const routes: Route[] = [
  [/^\/workshop\/rooms\/([^/]+)\/?$/, onDemand(() => import("./workshop/room-page.ts"))],
  [/^\/workshop\/edit(?:\/([^/]+))?\/?$/, onDemand(() => import("./workshop/editor-page.ts"))],
  [/^\/workshop\/queue\/?$/, onDemand(() => import("./workshop/queue-page.ts"))],
];
