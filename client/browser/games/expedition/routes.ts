import { onDemand } from "../../shell/on-demand.ts";
import { go, type Route } from "../../shell/router.ts";
import { QUEUE } from "./rooms/queue-address.ts";

export const routes: Route[] = [
  [/^\/workshop\/rooms\/([^/]+)\/?$/, onDemand(() => import("./workshop/room-page.ts"))],
  [/^\/workshop\/edit(?:\/([^/]+))?\/?$/, onDemand(() => import("./workshop/editor-page.ts"))],
  [/^\/workshop\/queue\/?$/, () => go(QUEUE, "replaceState")],
];
