import { Mutex } from "async-mutex";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { GameCard, Snapshot } from "../../../shared/protocol/session.ts";
import { Refused, type Stream } from "../../api/index.ts";
import { hasView, loadView } from "../games/registry.ts";
import type { Controller, GameView } from "../plugin/game-view.ts";
import { go } from "../shell/router.ts";
import { client, createSession, errorText } from "../shell/server.ts";
import { currentPace } from "../shell/settings.ts";
import { Narrator } from "./narrator.ts";
import { RulePanel } from "./rule-panel.ts";

export interface MountOptions {
  id: string;
  /** It is inside another site's frame. */
  framed?: boolean;
  /** Tells the whole story again from the beginning. */
  replay?: boolean;
  /** Goes to another session, or with none to where one is chosen. */
  moveTo: (id: string | undefined) => void;
}

const MAX_ANNOUNCED = 20;

/** All that the play page shows, and all that a player can ask for from it. */
export class PlaySession {
  readonly narrator: Narrator;
  readonly rules: RulePanel;
  readonly mountOptions: MountOptions;
  readonly redraw: () => void;
  /** The game has no view code, so its sheet is drawn from its view. */
  readonly plain: boolean;
  title = "";
  card: GameCard | undefined;
  view: GameView = {};
  /** The latest passages, for a screen reader. */
  announced: { text: string }[] = [];
  connected = true;
  /** The game has shown a clock of its own during this visit. */
  hasClock = false;
  drawerOpen = false;
  /** A request is on its way, and further clicks are ignored. */
  busy = false;
  /** Why the last request was refused. */
  failure: string | undefined;
  readonly #stream: Stream;
  readonly #moves = new Mutex();

  constructor(first: Snapshot, mountOptions: MountOptions, stream: Stream, redraw: () => void) {
    this.mountOptions = mountOptions;
    this.redraw = redraw;
    this.plain = !hasView(first.game);
    this.#stream = stream;
    this.rules = new RulePanel(redraw);
    this.narrator = new Narrator(first, {
      pace: currentPace,
      tempo: () => this.view.tempo ?? 1,
      redraw,
      announce: (text) => (this.announced = [...this.announced, { text }].slice(-MAX_ANNOUNCED)),
    });
  }

  /** The story can be played without its title and pictures, so failing to fetch them stops nothing. */
  async loadGame(): Promise<void> {
    const { game } = this.narrator.told;
    const [view, { games }] = await Promise.all([
      loadView(game).catch(() => ({})),
      client.games().catch(() => ({ games: [] })),
    ]);
    this.view = view;
    this.card = games.find(({ id }) => id === game);
    this.title = this.card?.title ?? "";
    this.redraw();
  }

  choose = (action: Action): void => {
    this.#once(() => this.#stream.act({ ...action, turn: this.narrator.told.turn }));
  };

  readonly controller: Controller<Snapshot["view"]> = {
    send: async (action) => {
      const { narrator } = this;
      if (narrator.replaying || narrator.latest.choices.length === 0) return;
      await this.#moves.runExclusive(() => {
        this.controller.hurry();
        return this.attempt(() => this.#stream.act(action));
      });
    },
    choose: (action) => this.narrator.told.choices.length > 0 && this.choose(action),
    hurry: () => this.narrator.state !== "idle" && this.narrator.hurry(),
    redraw: () => this.redraw(),
    telling: () => this.narrator.state !== "idle",
    latest: () => (this.narrator.replaying ? this.narrator.told : this.narrator.latest),
    lastMove: () => this.narrator.lastMove(),
  };

  playAgain = (): void => {
    const { id, game, seat } = this.narrator.latest;
    this.#once(async () =>
      this.mountOptions.moveTo(
        (await (seat === null ? createSession({ game }) : client.rematch(id))).id,
      ),
    );
  };

  share = (): void => {
    const { id } = this.narrator.latest;
    const address = `/results/${id}`;
    this.#once(() =>
      client.share(id).then(() => (this.mountOptions.framed ? open(address) : go(address))),
    );
  };

  leave = (): void => {
    this.#once(async () => {
      const { id, size } = this.narrator.latest;
      await client.leave(id);
      if (size > 1) this.mountOptions.moveTo(undefined);
    });
  };

  /** Makes a request, and shows the reason if it is refused. Tells whether it went through. */
  async attempt(request: () => Promise<unknown>): Promise<boolean> {
    this.failure = undefined;
    try {
      await request();
      return true;
    } catch (error) {
      // A stale move means that another tab was first, and its news is already on the way.
      if (!(error instanceof Refused && error.code === "stale_turn"))
        this.failure = errorText(error);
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
