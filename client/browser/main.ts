import { embedPage } from "./pages/embed.ts";
import { hallPage } from "./pages/hall.ts";
import { lostPage } from "./pages/lost.ts";
import { playPage } from "./pages/play.ts";
import { startRouter } from "./shell/router.ts";
import { applyTheme } from "./shell/settings.ts";

applyTheme();
startRouter([
  [/^\/$/, hallPage],
  [/^\/play\/([^/]+)\/?$/, playPage],
  [/^\/embed\/([^/]+)\/?$/, embedPage],
  [/^/, lostPage],
]);
