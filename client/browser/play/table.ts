import type { Action } from "../../../shared/protocol/requests.ts";
import type { GameCard, Snapshot } from "../../../shared/protocol/session.ts";
import { Refused } from "../../api/api.ts";
import type { Stream } from "../../api/stream.ts";
import { loadView, type GameView, type Helm } from "../games/views.ts";
import { go } from "../shell/router.ts";
import { api, excuse } from "../shell/server.ts";
import { currentPace } from "../shell/settings.ts";
import { Narrator } from "./narrator.ts";
import { RulePanel } from "./rule-panel.ts";

export interface Seating {
  id: string;
  framed?: boolean;
  /** Tells the whole story again from the beginning. */
  replay?: boolean;
  /** Goes to another session, or with none to where one is chosen. */
  moveTo: (id: string | undefined) => void;
}

const PASSAGES_ANNOUNCED = 20;

/** All that the play page shows, and all that a player can ask for from it. */
export class Table {
  readonly narrator: Narrator;
  readonly rules: RulePanel;
  readonly seating: Seating;
  readonly redraw: () => void;
  title = "";
  card: GameCard | undefined;
  view: GameView = {};
  announced: { text: string }[] = [];
  connected = true;
  drawerOpen = false;
  busy = false;
  trouble: string | undefined;
  readonly #stream: Stream;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(first: Snapshot, seating: Seating, stream: Stream, redraw: () => void) {
    this.seating = seating;
    this.redraw = redraw;
    this.#stream = stream;
    this.rules = new RulePanel(redraw);
    this.narrator = new Narrator(first, {
      pace: currentPace,
      tempo: () => this.view.tempo ?? 1,
      redraw,
      announce: (text) =>
        (this.announced = [...this.announced, { text }].slice(-PASSAGES_ANNOUNCED)),
    });
  }

  /** The story can be played without its title and pictures, so failing to fetch them stops nothing. */
  async furnish(): Promise<void> {
    const { game } = this.narrator.told;
    const [view, { games }] = await Promise.all([
      loadView(game).catch(() => ({})),
      api.games().catch(() => ({ games: [] })),
    ]);
    this.view = view;
    this.card = games.find(({ id }) => id === game);
    this.title = this.card?.title ?? "";
    this.redraw();
  }

  choose = (action: Action): void => {
    this.#once(() => this.#stream.act({ ...action, turn: this.narrator.told.turn }));
  };

  readonly helm: Helm<Snapshot["view"]> = {
    send: async (action) => {
      const { narrator } = this;
      if (narrator.replaying || narrator.latest.choices.length === 0) return;
      this.#sending = this.#sending.then(() => {
        this.helm.hurry();
        return this.attempt(() => this.#stream.act(action));
      });
      await this.#sending;
    },
    choose: (action) => this.narrator.told.choices.length > 0 && this.choose(action),
    hurry: () => this.narrator.state !== "idle" && this.narrator.hurry(),
    redraw: () => this.redraw(),
    telling: () => this.narrator.state !== "idle",
    latest: () => (this.narrator.replaying ? this.narrator.told : this.narrator.latest),
    news: () => this.narrator.lastMove(),
  };

  playAgain = (): void => {
    const { id, game, seat } = this.narrator.latest;
    this.#once(async () =>
      this.seating.moveTo((await (seat === null ? api.open({ game }) : api.again(id))).id),
    );
  };

  share = (): void => {
    const { id } = this.narrator.latest;
    const address = `/results/${id}`;
    this.#once(() => api.share(id).then(() => (this.seating.framed ? open(address) : go(address))));
  };

  leave = (): void => {
    this.#once(async () => {
      const { id, size } = this.narrator.latest;
      await api.leave(id);
      if (size > 1) this.seating.moveTo(undefined);
    });
  };

  /** Makes a request, and shows the reason if it is refused. Tells whether it went through. */
  async attempt(request: () => Promise<unknown>): Promise<boolean> {
    this.trouble = undefined;
    try {
      await request();
      return true;
    } catch (error) {
      // A stale move means that another tab was first, and its news is already on the way.
      if (!(error instanceof Refused && error.code === "stale_turn")) this.trouble = excuse(error);
      return false;
    } finally {
      this.redraw();
    }
  }

  /** One of these at a time, so that a double click asks once. */
  #once(request: () => Promise<unknown>): void {
    if (this.busy) return;
    this.busy = true;
    void this.attempt(() => request().finally(() => (this.busy = false)));
    this.redraw();
  }
}
