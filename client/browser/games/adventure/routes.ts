import { onDemand } from "../../shell/on-demand.ts";
import type { Route } from "../../shell/router.ts";

export const routes: Route[] = [
  [/^\/workshop\/worlds(?:\/([^/]+))?\/?$/, onDemand(() => import("./world-page.ts"))],
];
