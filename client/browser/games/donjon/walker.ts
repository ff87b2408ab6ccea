import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { HEADINGS } from "../../../games/donjon/rays.ts";

export type Stride = "forward" | "back" | "left" | "right";

export interface Pose {
  x: number;
  y: number;
  /** Quarter turns clockwise from north. It may pass 4, so that a turn never glides the long way round. */
  quarters: number;
}

interface WalkerHost {
  latest(): DonjonView;
  /** Resolves once the move has been answered. */
  send(stride: Stride): Promise<unknown>;
  changed(): void;
}

/** A held key may run this many steps ahead of the server, and steps no oftener than this. */
const HELD = { ahead: 2, everyMs: 170 };

/**
 * Shows each step at once, and sends the steps one by one. The server still decides: when a step meets a
 * monster or the stairs, those behind it are dropped and the view glides back.
 */
export class Walker {
  #waiting: Stride[] = [];
  #lastAt = 0;
  #quarters = 0;
  readonly #host: WalkerHost;

  constructor(host: WalkerHost) {
    this.#host = host;
  }

  walk(stride: Stride, held = false): void {
    const early = performance.now() - this.#lastAt < HELD.everyMs;
    if (this.#host.latest().phase !== "explore") return;
    if (held && (early || this.#waiting.length >= HELD.ahead)) return;

    this.#lastAt = performance.now();
    if (this.#waiting.push(stride) === 1) void this.#sendAll();
    this.#host.changed();
  }

  /** Where the party will be once every waiting step has been taken. */
  pose(): Pose {
    const view = this.#host.latest();
    const told = { ...view.position, quarters: HEADINGS.indexOf(view.facing) };
    const pose =
      view.phase === "explore"
        ? this.#waiting.reduce((from, stride) => after(from, stride, view), told)
        : told;

    this.#quarters = pose.quarters + 4 * Math.round((this.#quarters - pose.quarters) / 4);
    return { ...pose, quarters: this.#quarters };
  }

  async #sendAll(): Promise<void> {
    for (let stride = this.#waiting[0]; stride; stride = this.#waiting[0]) {
      await this.#host.send(stride);
      this.#waiting = this.#host.latest().phase === "explore" ? this.#waiting.slice(1) : [];
      this.#host.changed();
    }
  }
}

function after(pose: Pose, stride: Stride, { map, champion }: DonjonView): Pose {
  if (stride === "left" || stride === "right")
    return { ...pose, quarters: pose.quarters + (stride === "left" ? -1 : 1) };

  const angle = (pose.quarters * Math.PI) / 2;
  const way = stride === "back" ? -1 : 1;
  const [x, y] = [
    pose.x + way * Math.round(Math.sin(angle)),
    pose.y - way * Math.round(Math.cos(angle)),
  ];
  const open = /[.$]/.test(map[y]?.[x] ?? "") && !(champion?.x === x && champion.y === y);
  return open ? { ...pose, x, y } : pose;
}
