import type { Game } from "../../../shared/engine/game.ts";
import { guidePage } from "../guide/page.ts";
import { guardKeys } from "../input/keys.ts";
import { guardTaps } from "../input/taps.ts";
import { mountSession } from "../play/mount.ts";
import { showNote } from "../shell/note.ts";
import { showPage, startRouter, type Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { applyTheme } from "../shell/settings.ts";
import "../styles/all.css";
import { applyLook, lookButton } from "./look.ts";
import { resumeOrBegin } from "./saves.ts";
import { standIn } from "./stand-in.ts";
import { asTerminal } from "./terminal-view.ts";

/** Runs a one-player game in the page, behind the same screens that the server's games have. */
export function startStandalone(game: Game): void {
  Object.assign(client, standIn(game));
  applyTheme();
  guardTaps();
  guardKeys();

  const page: Page = (outlet, leaving) => {
    const look = applyLook();
    if (new URLSearchParams(location.search).has("guide"))
      return guidePage(location.pathname)(outlet, leaving, game.id);

    const { id, warning } = resumeOrBegin(game);
    const restyle = look === "terminal" ? asTerminal : <View>(view: View) => view;
    mountSession(outlet, leaving, {
      id,
      moveTo: showPage,
      standalone: { tools: lookButton(look), restyle },
    });
    if (warning) showNote(undefined, "refused", warning);
  };
  startRouter([[/^/, page]]);
}
