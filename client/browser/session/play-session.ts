import { Mutex } from "async-mutex";
import type { NewScreen } from "../../../shared/protocol/party.ts";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { GameCard, Snapshot } from "../../../shared/protocol/session.ts";
import { Refused, type Stream } from "../../api/index.ts";
import { hasView, loadView } from "../games/registry.ts";
import type { Controller, GameView } from "../plugin/game-view.ts";
import { Objection, perform, report } from "../shell/action.ts";
import { go } from "../shell/router.ts";
import { client, createSession } from "../shell/server.ts";
import { currentPace } from "../shell/settings.ts";
import { Narrator, SHOW_TEMPO } from "./narrator.ts";
import { RulePanel } from "./rule-panel.ts";
import { Soundtrack } from "./soundtrack.ts";

export interface MountOptions {
  id: string;
  /** It is inside another site's frame. */
  framed?: boolean;
  /** The page has no server behind it, so there is no hall, and nothing to share or replay. */
  standalone?: {
    /** More buttons for the toolbar. */
    tools: unknown;
    restyle: (view: GameView) => GameView;
  };
  /** Tells the whole story again from the beginning. */
  replay?: boolean;
  /** Goes to another session, or with none to where one is chosen. */
  moveTo: (id: string | undefined) => void;
}

const MAX_ANNOUNCED = 20;
const SENDING = { pending: "Sending. It will get there as soon as the signal allows." };

/** All that the play page shows, and all that a player can ask for from it. */
export class PlaySession {
  readonly narrator: Narrator;
  readonly rules: RulePanel;
  readonly soundtrack: Soundtrack;
  readonly mountOptions: MountOptions;
  readonly redraw: () => void;
  /** The game has no view code, so its sheet is drawn from its view. */
  readonly plain: boolean;
  title = "";
  card: GameCard | undefined;
  view: GameView = {};
  /** The latest passages, for a screen reader. */
  announced: { text: string }[] = [];
  /** The player has no password. */
  guest = false;
  connected = true;
  /** The story is long, and the page has begun at one of its latest scenes. */
  hasEarlier = false;
  drawerOpen = false;
  /** The way in for a big screen, once this page has asked for one. */
  screen: NewScreen | undefined;
  /** A choice is on its way, and no other can be made. */
  busy = false;
  readonly #stream: Stream;
  readonly #moves = new Mutex();

  constructor(
    first: Snapshot,
    mountOptions: MountOptions,
    stream: Stream,
    redraw: () => void,
    leaving: AbortSignal,
  ) {
    this.mountOptions = mountOptions;
    this.redraw = redraw;
    this.plain = !hasView(first.game);
    this.#stream = stream;
    this.rules = new RulePanel(redraw, mountOptions.standalone ? "?guide" : `/guide/${first.game}`);
    this.narrator = new Narrator(first, {
      pace: currentPace,
      // Beside a big screen it keeps the screen's time, so that no phone gives the ending away.
      tempo: () => this.view.tempo ?? (this.narrator.latest.screens ? SHOW_TEMPO : 1),
      redraw,
      announce: (text) => (this.announced = [...this.announced, { text }].slice(-MAX_ANNOUNCED)),
      sound: (event, before) => this.soundtrack.tell(event, before),
    });
    this.soundtrack = new Soundtrack(this.narrator, leaving, redraw);
  }

  /** The story can be played without its title and pictures, so failing to fetch them stops nothing. */
  async loadGame(): Promise<void> {
    const { game } = this.narrator.told;
    const [view, { games }, me] = await Promise.all([
      loadView(game).catch(() => ({})),
      client.games().catch(() => ({ games: [] })),
      client.me().catch(() => undefined),
    ]);
    this.view = this.mountOptions.standalone?.restyle(view) ?? view;
    this.guest = me?.guest ?? false;
    this.card = games.find(({ id }) => id === game);
    this.title = this.card?.title ?? "";
    this.redraw();
  }

  /** Sends a choice unless one is on its way, and only if the game is still as it was shown. */
  choose = async (action: Action): Promise<boolean> => {
    if (this.busy) return false;
    const { turn } = this.narrator.told;
    return perform(
      controlFor(action),
      async () => {
        this.busy = true;
        this.redraw();
        await this.#act({ ...action, turn }).finally(() => {
          this.busy = false;
          this.redraw();
        });
      },
      SENDING,
    );
  };

  readonly controller: Controller<Snapshot["view"]> = {
    send: async (action) =>
      !this.narrator.replaying &&
      this.#moves.runExclusive(() => {
        this.controller.hurry();
        return report(controlFor(action), () => this.#act(action), SENDING);
      }),
    choose: async (action) => !this.narrator.replaying && this.choose(action),
    hurry: () => this.narrator.state !== "idle" && this.narrator.hurry(),
    showStory: () => this.setDrawer(false),
    redraw: () => this.redraw(),
    telling: () => this.narrator.state !== "idle",
    latest: () => (this.narrator.replaying ? this.narrator.told : this.narrator.latest),
    lastMove: () => this.narrator.lastMove(),
  };

  setDrawer(open: boolean): void {
    this.drawerOpen = open;
    this.redraw();
  }

  playAgain = async (chapter?: string): Promise<void> => {
    const { id, game, seat } = this.narrator.latest;
    const next = await (seat === null
      ? createSession({ game })
      : client.rematch(id, { screens: true, chapter }));
    this.mountOptions.moveTo(next.id);
  };

  share = async (): Promise<void> => {
    const { id } = this.narrator.latest;
    await client.share(id);
    if (this.mountOptions.framed) open(`/results/${id}`);
    else go(`/results/${id}`);
  };

  leave = async (): Promise<void> => {
    const { id, size } = this.narrator.latest;
    await client.leave(id);
    if (size > 1) this.mountOptions.moveTo(undefined);
  };

  /** Makes a request, then draws the page again, so that a control shows what the server has. */
  after = <Answer>(request: Promise<Answer>): Promise<Answer> => request.finally(this.redraw);

  async #act(action: Action): Promise<void> {
    const { seat, choices } = this.narrator.latest;
    if (seat === null) throw new Objection("You are only watching.");
    if (choices.length === 0) throw new Objection("It is not your turn, so that was not sent.");
    await this.#stream.act(action).catch((error: unknown) => {
      if (!(error instanceof Refused && error.code === "stale_turn")) throw error;
      throw new Objection("The game had moved on, so that was not played.");
    });
  }
}

/** The control that a move's progress is shown on. */
function controlFor({ choice = "" }: Action): Element {
  const find = (selector: string) => document.querySelector(selector);
  return (
    find(`[data-choice="${CSS.escape(String(choice))}"]`) ??
    find(".prompt form") ??
    find(".prompt") ??
    document.body
  );
}
