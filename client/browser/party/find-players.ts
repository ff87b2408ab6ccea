import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Profile } from "../../../shared/protocol/player.ts";
import { capitalised } from "../../../shared/text/english.ts";
import { ABILITIES } from "../art/abilities.ts";
import { portrait } from "../art/portraits.ts";
import type { PlaySession } from "../session/play-session.ts";
import { action, submitted } from "../shell/action.ts";
import { loadPaged, type Paged } from "../shell/paged.ts";
import { client } from "../shell/server.ts";

interface Search {
  trait: (typeof ABILITIES)[number];
  found: Paged<Profile>;
  invited: Set<string>;
}

const searches = new WeakMap<PlaySession, Search>();

/** Finds players who are looking for a party, and invites them to this lobby. */
export function findPlayers(session: PlaySession): TemplateResult {
  const search = searches.get(session);

  const find = submitted(async (field) => {
    const trait = ABILITIES.find((ability) => ability === field("trait")) ?? "strength";
    async function fetchPage(offset: number) {
      const { players, more } = await client.findPlayers({
        trait,
        min: Number(field("min")),
        offset,
      });
      return { items: players, more };
    }
    const found = await loadPaged(fetchPage, ({ id }) => id);
    searches.set(session, { trait, found, invited: new Set() });
    session.redraw();
  });

  return html`
    <details class="card looks">
      <summary>Find someone who is looking for a party</summary>
      <form class="entry" @submit=${find}>
        <select name="trait" aria-label="Trait">
          ${ABILITIES.map((trait) => html`<option value=${trait}>${capitalised(trait)}</option>`)}
        </select>
        <input
          name="min"
          type="number"
          min="0"
          max="18"
          placeholder="At least"
          aria-label="At least"
        />
        <button class="button">Search</button>
      </form>
      <p class="aside" ?hidden=${search?.found.items.length !== 0}>
        Nobody like that is at the bar just now.
      </p>
      ${search?.found.draw(
        (players) =>
          html`<ul class="rows">
            ${repeat(
              players,
              ({ id }) => id,
              (player) => seeker(session, search, player),
            )}
          </ul>`,
      )}
    </details>
  `;
}

function seeker(session: PlaySession, { trait, invited }: Search, player: Profile): TemplateResult {
  const invite = action(() =>
    session.after(
      client.invite(session.narrator.latest.id, player.id).then(() => invited.add(player.id)),
    ),
  );
  return html`
    <li>
      ${portrait(player)}
      <span>
        <a href="/profile/${player.id}" target="_blank">${player.name}</a>
        <small>${capitalised(trait)} ${player.traits[trait]}</small>
      </span>
      <button class="chip" ?disabled=${invited.has(player.id)} @click=${invite}>
        ${invited.has(player.id) ? "Invited" : "Invite"}
      </button>
    </li>
  `;
}
