import { watchForInvites } from "./account/summons.ts";
import { embedPage } from "./pages/embed.ts";
import { hallPage } from "./pages/hall.ts";
import { joinPage } from "./pages/join.ts";
import { lostPage, onDemand } from "./pages/lost.ts";
import { playPage, replayPage } from "./pages/play.ts";
import { startRouter } from "./shell/router.ts";
import { applyTheme } from "./shell/settings.ts";

applyTheme();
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
  [/^\/workshop\/?$/, onDemand(() => import("./workshop/library-page.ts"))],
  [/^\/workshop\/rooms\/([^/]+)\/?$/, onDemand(() => import("./workshop/room-page.ts"))],
  [/^\/workshop\/edit(?:\/([^/]+))?\/?$/, onDemand(() => import("./workshop/editor-page.ts"))],
  [/^\/workshop\/worlds(?:\/([^/]+))?\/?$/, onDemand(() => import("./workshop/worlds/page.ts"))],
  [/^\/workshop\/queue\/?$/, onDemand(() => import("./workshop/queue-page.ts"))],
  [/^/, lostPage],
]);
