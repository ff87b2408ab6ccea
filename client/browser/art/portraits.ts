import bandit from "icon:bandit";
import barbarian from "icon:barbarian";
import cat from "icon:cat";
import dwarf from "icon:dwarf-face";
import elf from "icon:woman-elf-face";
import fox from "icon:fox-head";
import frog from "icon:frog";
import goblin from "icon:goblin-head";
import jester from "icon:jester-hat";
import knight from "icon:visored-helm";
import monk from "icon:monk-face";
import orc from "icon:orc-head";
import pirate from "icon:pirate-captain";
import raven from "icon:raven";
import stranger from "icon:cowled";
import viking from "icon:viking-head";
import witch from "icon:witch-face";
import wizard from "icon:wizard-face";
import { html, nothing, type TemplateResult } from "lit-html";
import { until } from "lit-html/directives/until.js";
import type { Portrait } from "../../../shared/protocol/player.ts";
import { pageTokens } from "../shell/identity.ts";
import { icon } from "../shell/parts.ts";
import { SERVER_RULES } from "../shell/server-rules.ts";

export const PORTRAITS: Record<Portrait, string> = {
  bandit,
  barbarian,
  cat,
  dwarf,
  elf,
  fox,
  frog,
  goblin,
  jester,
  knight,
  monk,
  orc,
  pirate,
  raven,
  stranger,
  viking,
  witch,
  wizard,
};

/** Each seat has its own colour, which follows it through the party, the scene and the story. */
export function portrait(
  { portrait, photo }: { portrait: Portrait; photo?: string },
  seat = 0,
): TemplateResult {
  if (photo) return html`<img class="portrait" src=${sourceOf(photo)} alt="" />`;
  return html`<span class="portrait" data-seat=${seat}>${icon(PORTRAITS[portrait])}</span>`;
}

const fetched = new Map<string, Promise<unknown>>();

/** An image's own request carries no token, so where portraits need one they are fetched. */
function sourceOf(photo: string): unknown {
  if (SERVER_RULES.open) return photo;
  if (!fetched.has(photo))
    fetched.set(
      photo,
      fetchPhoto(photo).catch(() => nothing),
    );
  return until(fetched.get(photo), nothing);
}

async function fetchPhoto(photo: string): Promise<unknown> {
  const answer = await fetch(photo, { headers: { authorization: `Bearer ${pageTokens.get()}` } });
  return answer.ok ? URL.createObjectURL(await answer.blob()) : nothing;
}
