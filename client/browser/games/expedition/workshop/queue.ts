// The rooms that need an admin: a tab of the admin's desk.
import { html } from "lit-html";
import type { Queue, RoomCard } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import type { Profile } from "../../../../api/index.ts";
import type { DeskTab } from "../../../plugin/game-sections.ts";
import type { Loader } from "../../../shell/loader.ts";
import { loadPaged, type Paged } from "../../../shell/paged.ts";
import { roomRows } from "../rooms/cards.ts";
import { expedition } from "../rooms/server.ts";
import { moderation } from "./moderation.ts";
import "./queue.css";

type Row = RoomCard & { reasons?: string[] };

export async function queueTab(me: Profile): Promise<DeskTab> {
  const first = await expedition.adminQueue();
  const list = (name: keyof Queue["more"]) =>
    loadPaged<Row>(
      async (offset) => {
        const queue = offset === 0 ? first : await expedition.adminQueue({ offset });
        return { items: queue[name], more: queue.more[name] };
      },
      ({ id }) => id,
    );

  async function load() {
    const [pending, reported] = [await list("pending"), await list("reported")];
    const [worst, flagged] = [await list("worst"), await list("flagged")];
    return (loader: Loader) => {
      const tools = (room: Row) => toolsFor(room, me, loader);
      return [
        pending.items.length > 0 ? section("Waiting for review", pending, readLink) : undefined,
        section("Reported", reported, tools),
        section("Worst rated", worst, tools),
        section("Flagged", flagged, tools),
      ];
    };
  }
  return { title: "Rooms", waiting: first.pending.length + first.reported.length, load };
}

const section = (title: string, list: Paged<Row>, tools: (room: Row) => unknown) => html`
  <section class="card queue" aria-label=${title}>
    <h2>${title}</h2>
    <p class="aside" ?hidden=${list.items.length > 0}>Nothing here.</p>
    ${list.draw((rooms) => roomRows(rooms, tools))}
  </section>
`;

const readLink = ({ id, author }: Row) =>
  html`<small>by ${author?.name}</small
    ><a class="chip" href="/workshop/rooms/${id}">Read and decide</a>`;

const toolsFor = (room: Row, me: Profile, loader: Loader) => html`
  <span class="reasons" ?hidden=${!room.reasons}>
    ${room.reasons?.map((reason) => html`<small>“${reason}”</small>`)}
  </span>
  <span class="chips" data-one-at-a-time>
    <button
      class="chip"
      ?hidden=${!room.reasons}
      @click=${loader.action(() => expedition.flagRoom(room.id, false))}
    >
      It is fine
    </button>
    ${moderation(room, me, loader)}
  </span>
`;
