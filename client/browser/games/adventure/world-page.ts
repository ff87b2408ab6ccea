import { html, render, type TemplateResult } from "lit-html";
import type { WorldPage } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { whoAmI } from "../../account/me.ts";
import { isGone } from "../../editor/file-kind.ts";
import { workshopHeading } from "../../editor/layout.ts";
import { draftInAddress, OpenFile, type Opening } from "../../editor/open-file.ts";
import { copying } from "../../shell/clipboard.ts";
import { failureNotice, notice } from "../../shell/parts.ts";
import { setTitle, type Page } from "../../shell/router.ts";
import { adventure } from "./server.ts";
import { mountWorldEditor } from "./world-editor.ts";
import { WORLD_FILE } from "./world-file.ts";
import { linkTo, playButtons } from "./world-play.ts";
import { sizeOf } from "./world-report.ts";
import { STARTER } from "./world-starter.ts";

export const page: Page = (outlet, leaving, id) => {
  setTitle("A world");
  show(outlet, leaving, id).catch((error: unknown) =>
    render(html`${workshopHeading()}${failureNotice("Not in the ledger", error)}`, outlet),
  );
};

/** A built-in world opens as a copy, which becomes the visitor's own if it is saved. */
async function show(outlet: HTMLElement, leaving: AbortSignal, id: string): Promise<void> {
  await whoAmI();
  const draft = draftInAddress(WORLD_FILE);
  const world = await (id ? adventure.world(id) : undefined)?.catch((error: unknown) => {
    if (!draft || !isGone(error)) throw error;
  });
  if (leaving.aborted) return;

  const edit = (opening: Opening, builtIn?: string) =>
    mountWorldEditor(outlet, leaving, new OpenFile(WORLD_FILE, opening, leaving), builtIn);
  if (world?.mine) edit({ saved: { id, etag: world.etag, text: world.source ?? "" } });
  else if (draft) edit({ draft });
  else if (!world) edit({ starter: STARTER });
  else if (world.source !== undefined) edit({ starter: world.source }, id);
  else render(invitation(world), outlet);
}

/** Somebody else's world, reached by its link. */
function invitation(world: WorldPage): TemplateResult {
  const { alone, together } = playButtons(() => world.id);
  const ways = html`<div class="buttons" data-game="adventure" data-one-at-a-time>
    ${alone}${together}
    <button class="button" @click=${copying(linkTo(world.id))}>Copy link</button>
  </div>`;
  return html`${workshopHeading()}${notice(world.title, `A world for a cat: ${sizeOf(world)}.`, ways)}`;
}
