import { html, nothing, type TemplateResult } from "lit-html";
import type { Profile } from "../../../../../shared/protocol/player.ts";
import type { RoomPage } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { whoAmI } from "../../../account/me.ts";
import { pictureOf } from "../rooms/pictures.ts";
import { bars } from "../../../history/charts.ts";
import { shareButtons } from "../../../shell/clipboard.ts";
import { showLoaded, type Loader } from "../../../shell/loader.ts";
import { icon } from "../../../shell/parts.ts";
import { action, submitted } from "../../../shell/action.ts";
import { go, setTitle, type Page } from "../../../shell/router.ts";
import { FLAGGED, standing } from "../rooms/cards.ts";
import { moderation } from "./moderation.ts";
import { reviewCard } from "./review.ts";
import { rating } from "../rooms/rating.ts";
import { startTrial } from "../rooms/trial.ts";
import { expedition } from "../rooms/server.ts";

export const page: Page = (outlet, _leaving, id) => {
  const load = async () => ({
    me: await whoAmI(),
    room: await expedition.room(id),
    words: await expedition.roomWords(),
  });

  showLoaded(outlet, "The Workshop", load, ({ me, room, words }, loader) => {
    const { title, intro, author, tags, comments, ratings } = room;
    const own = me !== undefined && author?.id === me.id;
    const play = action(() => startTrial(room.publishedXml ?? room.xml));
    setTitle(title);

    return html`
      <main class="lobby workshop" data-game="expedition">
        ${reviewCard(room, loader)}
        <div>
          <section class="card">
            <h2 class="named">${icon(pictureOf(room.picture))}${title}</h2>
            <p class="aside">
              By ${author ? html`<a href="/profile/${author.id}">${author.name}</a>` : "the Guild"}
            </p>
            <p>${intro}</p>
            <p class="chips">
              ${tags.map((tag) => html`<a class="chip" href="/workshop?tag=${encodeURIComponent(tag)}">${tag}</a>`)}
            </p>
            <p class="complaint" ?hidden=${!room.flagged}>${FLAGGED}</p>
            <p class="aside" ?hidden=${!room.pending || !own}>
              ${room.published ? "Your changes wait" : "It waits"} for an admin to read
              ${room.published ? "them" : "it"}.
            </p>
            <div class="buttons">
              <button class="button primary" @click=${play}>Play it now</button>
              ${own ? html`<a class="button" href="/workshop/edit/${room.id}">Edit</a>` : nothing}
              <a class="button" href="/workshop/edit?remix=${room.id}">Remix this room</a>
            </div>
            ${shareButtons(location.href, title)}
          </section>
          <a href="/workshop">Back to the library</a>
        </div>
        <div>
          <section class="card">
            <h2>How it has gone</h2>
            <p class="standing">${standing(room)}</p>
            ${bars(
              "Comments",
              comments.map(({ comment, count }) => ({
                label: comment,
                share: count / ratings,
                figure: String(count),
              })),
            )}
            <div class="verdict-row" data-one-at-a-time ?hidden=${!room.mayRate || room.flagged}>
              <small>Your rating</small>
              ${rating(room.yours, words.comments, (feedback) => loader.after(() => expedition.rateRoom(room.id, feedback)))}
            </div>
          </section>
          ${reportOrModerate(room, me, own, loader)}
        </div>
      </main>
    `;
  });
};

function reportOrModerate(
  room: RoomPage,
  me: Profile | undefined,
  own: boolean,
  loader: Loader,
): TemplateResult | typeof nothing {
  if (!me) return nothing;
  if (own || me.admin) {
    return html`<section class="card chips" data-one-at-a-time>
      ${moderation(room, me, loader, () => go("/workshop", "replaceState"))}
    </section>`;
  }
  const report = submitted((field) => expedition.reportRoom(room.id, field("reason")), {
    done: "Thank you. An admin will look.",
  });
  return html`
    <details class="card looks">
      <summary>Report this room</summary>
      <form class="entry" @submit=${report}>
        <input
          name="reason"
          required
          maxlength="500"
          aria-label="What is wrong with it?"
          placeholder="What is wrong with it?"
        />
        <button class="button">Report</button>
      </form>
    </details>
  `;
}
