import cobweb from "icon:cobweb";
import swords from "icon:crossed-swords";
import hand from "icon:hand";
import potion from "icon:round-potion";
import { nothing, svg, type TemplateResult } from "lit-html";
import type { TrainingView } from "../../../../shared/games/training/protocol/session.ts";
import { at, candle, emblem, glow, shadow } from "../../art/props.ts";
import { archway, chamber, gloom } from "./chamber.ts";
import { gem } from "./gem.ts";
import { LEVERS } from "./levers.ts";
import { guildMaster } from "./people.ts";

const BOOKS = ["#8c2f28", "#2f5a7d", "#b08a3a", "#3f6b45", "#5c3f9e", "#8c2f28", "#b08a3a"];

export function guild({ scene, hasGem }: TrainingView): TemplateResult {
  const shelf = (y: number) => svg`
    ${BOOKS.map((fill, n) => svg`<rect x=${452 + n * 13} y=${y - 30 - ((n * y) % 9)} width="12" height=${30 + ((n * y) % 9)} fill=${fill} />`)}
    <rect x="444" y=${y} width="108" height="7" fill="#6b4325" />`;

  return svg`
    ${chamber({ wall: "#6e5238", side: "#543c28", floor: "#4a301c" }, 0.78)}
    <g class="inked">
      <path d="M110 20h84v130l-42-26-42 26z" fill="#8c2f28" /><path d="M102 16h100v7H102z" fill="#c9963a" />
      ${shelf(74)}${shelf(134)}
    </g>
    ${emblem(swords, 152, 70, 58, "#e8c56a")} ${gloom(0.65)}
    ${at(370, 222, 1.3, guildMaster)}
    <g class="inked">
      <path d="M248 238h250v92H248z" fill="#6b4325" /><path d="M264 254h98v60h-98zM384 254h98v60h-98z" fill="#5a361c" />
      <path d="M234 222h278v16H234z" fill="#8a5a30" />
      <path d="M426 222l6-13q16-5 24 2 10-7 26-2l6 13z" fill="#f4e7c6" />
    </g>
    ${at(370, 222, 1.3, svg`<path class="inked" d="M-19-2q9 26 23 42-2-14 8-24 7-8 11-18" fill="#f3eee2" />`)}
    ${at(262, 222, 1, candle)}
    ${scene === "home" && hasGem ? svg`${glow(306, 204, 70, "#4db2ff")}${at(306, 223, 1, gem)}` : nothing}`;
}

export function corridor({ torchLit }: TrainingView): TemplateResult {
  const bracket = svg`<g class="inked"><path d="M-3 0l-3-48h12L3 0z" fill="#6b4325" /><path d="M-9-22h18v7H-9z" fill="#333" /></g>`;
  return svg`
    ${chamber({ wall: "#35302c", side: "#57504a", floor: "#453d36" }, 0.26)}
    ${at(320, 209, 0.52, archway("#17110c"))} ${emblem(cobweb, 590, 48, 110, "#ffffff44")}
    <path d="M336 262h62l18 20h-76z" fill="#52493f" stroke="#231d18" stroke-width="2" />
    ${torchLit ? nothing : at(70, 170, 1.2, bracket)} ${gloom(torchLit ? 0.6 : 0.93)}
    ${torchLit ? glow(150, 210, 300, "#ffb84d") : nothing}`;
}

/** The levers stand as the last wrong code left them. */
export function lockedDoor(_view: TrainingView, code: string): TemplateResult {
  const levers = LEVERS.map((worth, index) => {
    const knob = code[index] === "1" ? -24 : 24;
    return at(
      322 + index * 52,
      196,
      1,
      svg`
      <rect x="-7" y="-28" width="14" height="56" rx="6" fill="#1c1510" />
      <path d="M0 0V${knob}" stroke="#b9c3ca" stroke-width="6" /><circle cy=${knob} r="10" fill="#c9302a" />
      <text y="62" font-size="26" fill="#f0cf7a">${worth}</text>`,
    );
  });

  return svg`
    ${chamber({ wall: "#57504a", side: "#453e38", floor: "#3d352e" }, 0.86)}
    ${at(374, 300, 2.6, svg`<g transform="scale(1 .78)">${archway("#5a361c")}</g>`)}
    ${gloom(0.7)} ${glow(374, 100, 130, "#ffb84d")} ${emblem(hand, 374, 98, 86, "#e8c56a")}
    <g class="inked"><rect x="292" y="154" width="164" height="116" rx="8" fill="#3a3430" />${levers}</g>`;
}

export function chestRoom({ chestOpen, scene }: TrainingView): TemplateResult {
  const lid = chestOpen
    ? svg`<path d="M-50-48l8-50h84l8 50z" fill="#3a2210" /><path d="M-42-98q42-14 84 0z" fill="#8a5a30" />`
    : svg`<path d="M-52-48q0-34 24-34h56q24 0 24 34z" fill="#9a6535" /><path d="M-34-48q0-26 6-34h9q-6 8-6 34zM34-48q0-26-6-34h-9q6 8 6 34z" fill="#c9963a" />`;
  const found = svg`${glow(0, -92, 80, "#4db2ff")}<g class="bobbing">${emblem(potion, 0, -92, 64, "#7cc6ff")}</g>`;

  return svg`
    ${chamber({ wall: "#5b584a", side: "#474538", floor: "#55503f" }, 0.6)}
    ${at(452, 260, 0.85, archway("#0f1a2a"))} ${gloom(0.8)}
    <path d="M318 0h56l74 300q-102 34-204 0z" fill="#fff3c4" opacity=".14" />
    ${at(
      346,
      300,
      1.1,
      svg`
      ${shadow(70)}
      <g class="inked">
        ${lid}<path d="M-52-48h104V0H-52z" fill="#7a4a24" />
        <path d="M-34-48h9V0h-9zM25-48h9V0h-9zM-9-54h18v24H-9z" fill="#c9963a" /><path d="M0-45v8" stroke-width="4" />
      </g>
      ${scene === "potion" ? found : nothing}`,
    )}`;
}

export function fountainRoom({ hasGem }: TrainingView): TemplateResult {
  const pillar = svg`<g class="inked" fill="#52708c"><path d="M-16 0v-280h32V0z" /><path d="M-24 0v-14h48V0z" /></g>`;
  return svg`
    ${chamber({ wall: "#2f4a66", side: "#243a52", floor: "#31506b" }, 0.62)}
    ${at(150, 268, 1, pillar)} ${at(490, 268, 1, pillar)} ${gloom(0.75)} ${glow(320, 170, 220, "#4db2ff")}
    ${at(
      320,
      292,
      1,
      svg`
      <g class="inked">
        <path d="M-104-34v22q104 38 208 0v-22z" fill="#8fa3b5" /><ellipse cy="-34" rx="104" ry="20" fill="#b4c5d3" />
        <ellipse cy="-34" rx="90" ry="14" fill="#3f9be0" /><path d="M-14-34l6-54h16l6 54z" fill="#9db0c1" />
        <path d="M-48-104q8 22 48 22t48-22z" fill="#9db0c1" /><ellipse cy="-104" rx="48" ry="8" fill="#6fc0f7" />
      </g>
      <path class="water" d="M-46-104q-22 8-26 68M46-104q22 8 26 68M-26-98q-12 14-14 68M26-98q12 14 14 68" />
      ${hasGem ? nothing : at(0, -108, 1.2, svg`<g class="bobbing">${gem}</g>`)}`,
    )}`;
}

export function chasm(): TemplateResult {
  return svg`
    <linearGradient id="depths" x2="0" y2="1"><stop offset=".3" stop-color="#3b3542" /><stop offset="1" stop-color="#040306" /></linearGradient>
    <rect width="640" height="360" fill="url(#depths)" />
    <path d="M0 0h640v30l-50 8-22 44-20-50-80-6-18 60-24-58-90 4-14 36-20-40-84 8-22 62-24-66-80 2-16 40-18-44-58 6z" fill="#211c28" />
    ${at(566, 250, 1.15, archway("#fff3c4"))} ${glow(566, 180, 230, "#ffe9a3")}
    <g class="inked">
      <path d="M-4 250h238l-16 34 10 26-30 54H-4zM644 250H424l14 30-8 34 28 50h186z" fill="#54483f" />
      <path d="M-4 250h238l-6 13H-4zM644 250H424l6 13h214z" fill="#7d6d5c" />
      <path d="M222 252l28-112 6 2-26 110z" fill="#9a6535" />
      <path d="M58 250v-60h6v60z" fill="#6b4325" />
      <g transform="rotate(-6 60 184)"><path d="M18 168h86v30H18z" fill="#d9b273" /><text x="61" y="190" font-size="19" fill="#2b2118">BRIDGE</text></g>
    </g>`;
}
