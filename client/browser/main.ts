import { adventurerPage } from "./pages/adventurer.ts";
import { embedPage } from "./pages/embed.ts";
import { hallPage } from "./pages/hall.ts";
import { joinPage } from "./pages/join.ts";
import { lostPage } from "./pages/lost.ts";
import { playPage } from "./pages/play.ts";
import { startRouter } from "./shell/router.ts";
import { applyTheme } from "./shell/settings.ts";

applyTheme();
startRouter([
  [/^\/$/, hallPage],
  [/^\/play\/([^/]+)\/?$/, playPage],
  [/^\/join\/([^/]+)\/?$/, joinPage],
  [/^\/adventurer\/?$/, adventurerPage],
  [/^\/embed\/([^/]+)\/?$/, embedPage],
  [/^/, lostPage],
]);
