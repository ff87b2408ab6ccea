import { watchForInvites } from "./account/invites.ts";
import { gameRoutes } from "./games/registry.ts";
import { guardKeys } from "./input/keys.ts";
import { guardTaps } from "./input/taps.ts";
import { embedPage } from "./pages/embed.ts";
import { hallPage } from "./pages/hall.ts";
import { joinPage } from "./pages/join.ts";
import { notFoundPage } from "./pages/not-found.ts";
import { playPage, replayPage } from "./pages/play.ts";
import { followOtherTabs } from "./shell/identity.ts";
import { onDemand } from "./shell/on-demand.ts";
import { startRouter } from "./shell/router.ts";
import { applyTheme } from "./shell/settings.ts";

applyTheme();
guardTaps();
guardKeys();
watchForInvites();
startRouter([
  [/^\/$/, hallPage],
  [/^\/play\/([^/]+)\/?$/, playPage],
  [/^\/replay\/([^/]+)\/?$/, replayPage],
  [/^\/join\/([^/]+)\/?$/, joinPage],
  [/^\/embed\/([^/]+)\/?$/, embedPage],
  [/^\/adventurer\/?$/, onDemand(() => import("./pages/adventurer.ts"))],
  [/^\/profile\/([^/]+)\/?$/, onDemand(() => import("./pages/profile.ts"))],
  [/^\/results\/([^/]+)\/?$/, onDemand(() => import("./pages/result.ts"))],
  [/^\/scores\/?$/, onDemand(() => import("./pages/scores.ts"))],
  [/^\/workshop\/?$/, onDemand(() => import("./pages/workshop.ts"))],
  ...gameRoutes,
  [/^/, notFoundPage],
]);
followOtherTabs();
