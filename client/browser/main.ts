import { watchForInvites } from "./account/invites.ts";
import { gameRoutes } from "./games/registry.ts";
import { guardKeys } from "./input/keys.ts";
import { guardTaps } from "./input/taps.ts";
import { embedPage } from "./pages/embed.ts";
import { hallPage } from "./pages/hall.ts";
import { joinPage } from "./pages/join.ts";
import { notFoundPage } from "./pages/not-found.ts";
import { playPage, replayPage } from "./pages/play.ts";
import { followOtherTabs, pageTokens } from "./shell/identity.ts";
import { onDemand } from "./shell/on-demand.ts";
import { startRouter, type Route } from "./shell/router.ts";
import { SERVER_RULES } from "./shell/server-rules.ts";
import { applyTheme } from "./shell/settings.ts";

applyTheme();
guardTaps();
guardKeys();
watchForInvites();

const entrancePage = onDemand(() => import("./pages/entrance.ts"));

/** Where the server is for its own players, anyone else is shown the way in, at the address that they asked for. */
function forPlayers([pattern, page]: Route): Route {
  if (SERVER_RULES.open || (SERVER_RULES.takesCodes && page === joinPage)) return [pattern, page];
  return [pattern, (...visit) => (pageTokens.get() ? page : entrancePage)(...visit)];
}

const routes: Route[] = [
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
  [/^\/guide\/([^/]+)\/?$/, onDemand(() => import("./guide/page.ts"))],
  ...gameRoutes,
];

startRouter([
  [/^\/admin\/?$/, onDemand(() => import("./pages/admin.ts"))],
  [/^\/screen\/?$/, onDemand(() => import("./screen/page.ts"))],
  ...routes.map(forPlayers),
  [/^/, notFoundPage],
]);
followOtherTabs();
