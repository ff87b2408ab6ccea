import crown from "icon:crown";
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { ExpeditionSnapshot } from "../../../games/expedition/index.ts";
import { PORTRAITS } from "../../art/portraits.ts";
import { action } from "../../shell/action.ts";
import { download } from "../../shell/download.ts";
import { pictureOf } from "./rooms/pictures.ts";

const [WIDTH, HEIGHT, MARGIN] = [1200, 900, 70];
const COLOURS = {
  paper: "#f1e6cd",
  ink: "#2b2118",
  faded: "#66553f",
  gold: "#96620f",
  won: "#2a6431",
  lost: "#a1261c",
};
const SEATS = ["#a8402f", "#2c6399", "#3a7540", "#77499c"];
const [DISPLAY, READING] = [
  '"IM Fell English", Georgia, serif',
  '"Literata Variable", Georgia, serif',
];
/** The top of the saga's text, and the height that it must fit. */
const TEXT = { top: 250, height: 380 };
const FILE = "saga.png";

type Pen = CanvasRenderingContext2D;

/** The saga as a picture, and the ways to pass it on. */
export function sagaPicture(told: ExpeditionSnapshot): unknown {
  if (!told.result?.story) return nothing;
  return guard([told.id, told.result.story], (): TemplateResult => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: WIDTH,
      height: HEIGHT,
    });
    const pen = canvas.getContext("2d");
    const fonts = [DISPLAY, READING].map((font) => document.fonts.load(`20px ${font}`));
    const drawn = Promise.allSettled(fonts).then(() => pen && draw(pen, told));

    const pass = action(async () => {
      await drawn;
      const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
      const files = [new File([blob ?? ""], FILE, { type: "image/png" })];
      if ("canShare" in navigator && navigator.canShare({ files }))
        await navigator.share({ files }).catch(() => undefined);
      else download(FILE, blob ?? "", "image/png");
    });
    return html`<div class="saga-picture">
      <span role="img" aria-label="The saga, as a picture">${canvas}</span>
      <button class="button" @click=${pass}>Save the picture</button>
    </div>`;
  });
}

function draw(pen: Pen, { result, view, seats }: ExpeditionSnapshot): void {
  if (!result) return;
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeStyle = COLOURS.gold;
  for (const inset of [16, 24]) pen.strokeRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset);

  pen.textAlign = "center";
  write(pen, result.dungeon, [WIDTH / 2, 105], `62px ${DISPLAY}`, COLOURS.ink);
  write(
    pen,
    `${result.rank} · a Guildhall expedition`,
    [WIDTH / 2, 148],
    `28px ${DISPLAY}`,
    COLOURS.gold,
  );
  for (const [index, { picture, outcome }] of view.rooms.entries()) {
    const colour = outcome ? COLOURS[outcome === "success" ? "won" : "lost"] : "#cdb992";
    medal(
      pen,
      pictureOf(picture),
      [WIDTH / 2 + 74 * (index - (view.rooms.length - 1) / 2), 198],
      27,
      colour,
    );
  }

  const across = (WIDTH - 2 * MARGIN) / seats.length;
  for (const { seat, name, portrait } of seats) {
    const x = MARGIN + across * (seat + 0.5);
    const ghost = view.party[seat]?.ghost;
    medal(pen, PORTRAITS[portrait], [x, 722], 46, ghost ? "#8a8f96" : (SEATS[seat] ?? COLOURS.ink));
    if (seat === result.crown) stamp(pen, crown, [x, 660], 54, COLOURS.gold);
    write(
      pen,
      ghost ? `${name} †` : name,
      [x, 804],
      `600 27px ${READING}`,
      COLOURS.ink,
      across - 10,
    );
    const award = `${result.awards[seat]?.title} · ${result.seats?.[seat]?.score}`;
    write(pen, award, [x, 838], `19px ${READING}`, COLOURS.faded, across - 10);
  }
  writeSaga(pen, result.story ?? "");
}

/** In the largest letters that fit. */
function writeSaga(pen: Pen, saga: string): void {
  pen.textAlign = "left";
  for (let size = 34; ; size--) {
    const [font, leading] = [`${size}px ${READING}`, 1.42 * size];
    pen.font = font;
    const lines = wrapped(pen, saga);
    if (lines.length * leading > TEXT.height && size > 12) continue;
    for (const [index, line] of lines.entries())
      write(pen, line, [MARGIN, TEXT.top + leading * (index + 0.8)], font, COLOURS.ink);
    return;
  }
}

function wrapped(pen: Pen, text: string): string[] {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (pen.measureText(longer).width <= WIDTH - 2 * MARGIN) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

type Point = [x: number, y: number];

function write(
  pen: Pen,
  text: string,
  [x, y]: Point,
  font: string,
  colour: string,
  most = WIDTH - 2 * MARGIN,
): void {
  Object.assign(pen, { font, fillStyle: colour });
  pen.fillText(text, x, y, most);
}

function medal(pen: Pen, outline: string, [x, y]: Point, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  stamp(pen, outline, [x, y], 1.4 * radius, COLOURS.paper);
}

function stamp(pen: Pen, outline: string, [x, y]: Point, size: number, colour: string): void {
  pen.setTransform(size / 512, 0, 0, size / 512, x - size / 2, y - size / 2);
  pen.fillStyle = colour;
  pen.fill(new Path2D(outline));
  pen.resetTransform();
}
