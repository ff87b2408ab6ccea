import { html, nothing, type TemplateResult } from "lit-html";
import type { Profile } from "../../../shared/protocol/player.ts";
import type { RoomPage } from "../../../shared/games/expedition/protocol/rooms.ts";
import { whoAmI } from "../account/me.ts";
import { pictureOf } from "../games/expedition/pictures.ts";
import { bars } from "../history/charts.ts";
import { shareButtons } from "../shell/clipboard.ts";
import { showLoaded, type Desk } from "../shell/loading.ts";
import { icon, submitted } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { api } from "../shell/server.ts";
import { standing } from "./cards.ts";
import { moderation } from "./moderation.ts";
import { rating } from "./rating.ts";
import "./workshop.css";

export const page: Page = (outlet, _leaving, id) => {
  const load = async () => ({
    me: await whoAmI(),
    room: await api.room(id),
    words: await api.roomWords(),
  });

  showLoaded(outlet, "The Workshop", load, ({ me, room, words }, desk) => {
    const { title, intro, author, tags, comments, ratings } = room;
    const own = me !== undefined && author?.id === me.id;
    const play = () =>
      desk.run("room", async () => go(`/play/${(await api.tryRoom(room.xml)).id}`));
    setTitle(title);

    return html`
      <main class="lobby workshop" data-game="expedition">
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
            ${desk.word("room")}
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
            <div class="verdict-row" ?hidden=${!room.mayRate || room.flagged}>
              <small>Your rating</small>
              ${rating(room.yours, words.comments, (feedback) => desk.run("rating", () => api.rate(room.id, feedback)))}
            </div>
            ${desk.word("rating")}
          </section>
          ${care(room, me, own, desk)}
        </div>
      </main>
    `;
  });
};

function care(
  room: RoomPage,
  me: Profile | undefined,
  own: boolean,
  desk: Desk,
): TemplateResult | typeof nothing {
  if (!me) return nothing;
  if (own || me.admin) {
    return html`<section class="card">
      ${moderation(room, me, desk, () => go("/workshop"))}${desk.word("moderation")}
    </section>`;
  }
  const report = submitted((field) =>
    desk.run(
      "report",
      () => api.report(room.id, field("reason")),
      "Thank you. An admin will look.",
    ),
  );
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
      ${desk.word("report")}
    </details>
  `;
}
