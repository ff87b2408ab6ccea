import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { eyeAt } from "../../../games/donjon/rays.ts";
import { drawMasonry, HEIGHT, WIDTH } from "./masonry.ts";
import { drawSprites, spritesIn, type Sprite } from "./sprites.ts";
import { weave, type Textures } from "./textures.ts";
import type { Pose } from "./walker.ts";

/** The time in which a glide covers 63% of what is left of it. */
const GLIDE_MS = 65;

/** The canvas. It is drawn only while the party moves: the torch's flicker is a layer of CSS above it. */
export class Camera {
  readonly canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: HEIGHT,
  });
  readonly #image = new ImageData(WIDTH, HEIGHT);
  #aim:
    | { view: DonjonView; pose: Pose; textures: Textures; sprites: Sprite[]; key: string }
    | undefined;
  #pose: Pose = { x: 0, y: 0, quarters: 0 };
  #drawnAt: number | undefined;

  follow(view: DonjonView, pose: Pose): void {
    const key = JSON.stringify([
      pose,
      view.floor,
      view.map,
      view.champion,
      view.places,
      view.monsters.length > 0,
    ]);
    if (key === this.#aim?.key) return;

    const earlier = this.#aim?.view.floor === view.floor ? this.#aim : undefined;
    this.#aim = {
      view,
      pose,
      key,
      sprites: spritesIn(view),
      textures: earlier?.textures ?? weave(view.palette),
    };
    if (!earlier || matchMedia("(prefers-reduced-motion: reduce)").matches) this.#pose = pose;
    if (this.#drawnAt !== undefined) return;

    this.#drawnAt = performance.now();
    requestAnimationFrame(this.#frame);
  }

  readonly #frame = (): void => {
    const pen = this.canvas.getContext("2d");
    if (!pen || !this.#aim) return;
    const { view, pose: goal, textures, sprites } = this.#aim;
    const now = performance.now();

    const share = 1 - Math.exp(-(now - (this.#drawnAt ?? now)) / GLIDE_MS);
    const glide = (part: keyof Pose) => {
      const left = goal[part] - this.#pose[part];
      return Math.abs(left) < 0.01 ? goal[part] : this.#pose[part] + left * share;
    };
    const { x, y, quarters } = (this.#pose = {
      x: glide("x"),
      y: glide("y"),
      quarters: glide("quarters"),
    });

    const eye = eyeAt(x, y, (quarters * Math.PI) / 2);
    const depths = drawMasonry(this.#image, view, eye, textures);
    pen.putImageData(this.#image, 0, 0);
    drawSprites(pen, sprites, eye, depths);

    const arrived = x === goal.x && y === goal.y && quarters === goal.quarters;
    this.#drawnAt = arrived ? undefined : now;
    if (!arrived) requestAnimationFrame(this.#frame);
  };
}
