import barrel from "icon:barrel";
import cog from "icon:cog";
import dutchBike from "icon:dutch-bike";
import feather from "icon:feather";
import rake from "icon:rake";
import spoon from "icon:spoon";
import { at, glow } from "../../../art/props.ts";
import * as back from "./backdrops.ts";
import * as inside from "./furniture.ts";
import * as out from "./outdoor-props.ts";
import * as pictures from "./things.ts";
import { room, type RoomPicture } from "./room.ts";
import { box, icon, line, oval, PAINT, shape, times } from "./shapes.ts";

const { wood, cream, white, steel, stone, red, gold, lamp, pink, blue, darkLeaf } = PAINT;

export const SECOND_NIGHT = new Map<string, RoomPicture>([
  [
    "Kitchen",
    room(
      [
        back.tiled("#7c6a48", "#5a4038"),
        at(36, 156, 1, inside.fridge),
        at(120, 150, 1, inside.door(blue)),
        at(120, 148, 1, inside.catFlap),
        at(186, 150, 1, inside.radiator),
        at(270, 166, 1, inside.table(88)),
      ],
      {
        cushion: [184, 166],
        "butter dish": [268, 124],
        "Captain Flannel": [268, 170],
        "food bowl": [146, 190],
      },
    ),
  ],
  [
    "Bedroom",
    room(
      [
        back.wallpapered("#54406a"),
        at(40, 156, 1, inside.wardrobe),
        at(190, 100, 1, inside.nightWindow),
        at(186, 170, 1, inside.bed),
        at(286, 166, 1, inside.table(56)),
        at(282, 124, 1, inside.alarmClock),
      ],
      { "your Person": [186, 170] },
    ),
  ],
  [
    "Back Garden",
    room(
      [
        back.garden("#3a5a54", 50),
        at(20, 162, 1, out.nettles),
        at(210, 164, 1, out.washingLine),
        line(steel, 3, "M306 164V80"),
      ],
      { "washing line": [210, 164] },
    ),
  ],
  [
    "Nettle Patch",
    room(
      [
        back.garden("#28402f", 200),
        at(40, 160, 1.4, out.nettles),
        at(150, 156, 1.2, out.nettles),
        at(280, 160, 1.5, out.nettles),
        at(150, 186, 1, icon(feather, 18, white)),
      ],
      { "fox's earth": [216, 174] },
    ),
  ],
  [
    "Back Alley",
    room([back.walled("#56404a", 110), at(190, 160, 1, out.mattress), at(266, 152, 1, out.ivy)]),
  ],
  [
    "Garage Roof",
    room(
      [
        back.rooftops("#34343e", 150),
        at(160, 172, 0.35, out.bush(darkLeaf)),
        at(290, 190, 0.4, out.bush(darkLeaf)),
      ],
      { "the Admiral": [244, 178] },
    ),
  ],
  [
    "Pillar Box Corner",
    room([
      back.street("#39406a", 100),
      at(250, 176, 1, out.car("#4c8a80")),
      at(150, 170, 1, out.pillarBox),
    ]),
  ],
  [
    "Number Nine",
    room(
      [
        back.cellar("#6a5560"),
        at(190, 150, 1, inside.door("#2f6a4a")),
        line(gold, 2, "M195 70a5 5 0 1 0 0 1v9q-3 6-9 2"),
        box(stone, 150, 150, 80, 10),
        at(140, 152, 1, out.trellis),
        at(280, 112, 1, inside.nightWindow),
        at(60, 112, 1, inside.nightWindow),
      ],
      { "milk bottles": [196, 156] },
    ),
  ],
  [
    "Porch Roof",
    room([
      back.rooftops("#5a6274", 60),
      box("#6a5560", 170, 0, 150, 150),
      glow(244, 100, 80, "#9db8ff"),
      at(244, 130, 1.4, inside.nightWindow),
      shape(red, "M212 64h18q0 40-18 64zM276 64h-18q0 40 18 64z"),
      at(220, 186, 1, out.balls),
    ]),
  ],
  [
    "Children's Garden",
    room(
      [
        back.garden("#4a563c", 200, "#62566a"),
        at(274, 158, 0.9, out.hut(pink, "#8a56a8")),
        at(28, 166, 1, icon(dutchBike, 52, red, 0.18)),
      ],
      { trampoline: [170, 170] },
    ),
  ],
  [
    "Bus Stop",
    room(
      [
        back.street("#2e3a54", 61),
        times(4, (n) => at(130 + n * 56, 156, 1.1, out.bush(darkLeaf))),
        at(210, 170, 1, out.bench),
        at(134, 172, 1, out.busStop),
      ],
      { "pork pie": [240, 147] },
    ),
  ],
  [
    "Roadworks",
    room(
      [
        back.street("#443c5c", 182),
        at(266, 166, 1, out.pipeEnd(gold)),
        at(130, 172, 1, out.cone),
        at(226, 168, 1, out.cone),
        glow(130, 134, 36, "#ffb84d"),
        oval(lamp, 130, 134, 5),
      ],
      { "square of cement": [180, 184] },
    ),
  ],
  [
    "Market Gate",
    room(
      [
        back.walled("#4e4a5c", 280),
        box("#18234a", 108, 70, 104, 80),
        at(160, 152, 1, out.railings(steel)),
      ],
      { "magic eye": [222, 156], trolley: [276, 170], brick: [246, 174], hedgehog: [160, 180] },
    ),
  ],
  [
    "Rooftops",
    room(
      [back.rooftops("#414a6c", 130), at(240, 156, 1, out.chimney), at(26, 154, 0.75, out.chimney)],
      { aerial: [218, 132] },
    ),
  ],
  [
    "Clock Tower",
    room([
      back.boarded("#4e4238"),
      glow(170, 94, 100, "#ffd9a0"),
      at(170, 94, 1.4, inside.clockFace(cream)),
      at(254, 140, 1, icon(cog, 60, "#a8843c")),
      at(90, 122, 1, icon(cog, 44, "#a8843c")),
      at(160, 160, 1, inside.straw),
    ]),
  ],
  [
    "Market Square",
    room(
      [
        back.market("#3f7a5c", 60),
        at(160, 154, 0.95, out.tower),
        at(290, 166, 0.9, out.mound("#3f628a")),
      ],
      { oranges: [212, 168] },
    ),
  ],
  [
    "Fish Row",
    room(
      [
        back.market(blue, 220),
        at(276, 166, 1, out.crate),
        at(270, 137, 1, out.crate),
        at(140, 162, 1, out.crate),
        at(160, 124, 1, pictures.fish(steel)),
      ],
      { "tray of fish": [204, 170] },
    ),
  ],
  [
    "Butcher's Yard",
    room(
      [back.tiled("#7c8490", "#7a6848"), box(red, 0, 108, 320, 6), at(190, 168, 1.1, out.block)],
      { "string of sausages": [190, 96], marrowbone: [190, 174] },
    ),
  ],
  [
    "Park Gates",
    room(
      [
        back.park("#2c5442", 60),
        at(166, 154, 1.1, out.railings(steel)),
        box(stone, 100, 62, 13, 92),
        box(stone, 219, 62, 13, 92),
        at(280, 160, 1.3, out.bush(darkLeaf)),
        at(28, 160, 1, out.sign()),
      ],
      { "floral clock": [180, 178] },
    ),
  ],
  [
    "Bandstand",
    room(
      [
        back.park("#284c42", 296),
        at(160, 160, 1, out.bandstand),
        at(240, 170, 0.8, inside.chair),
        at(242, 160, 0.8, inside.chair),
      ],
      { "bandstand bell": [160, 98] },
    ),
  ],
  [
    "Tea Hut",
    room([back.park("#345640", 40), at(200, 162, 1, out.kiosk), at(292, 172, 1, out.sign())], {
      "stale bun": [220, 126],
    }),
  ],
  [
    "Keeper's Lodge",
    room(
      [
        back.park("#2c5040", 70),
        at(190, 158, 1.35, out.hut("#d9bfa8", "#8a4a4a")),
        at(264, 162, 1, icon(barrel, 52, wood)),
      ],
      { "dog's dish": [160, 178], "empty dish": [160, 178] },
    ),
  ],
  [
    "Tool Shed",
    room([
      back.boarded("#3f4a3a"),
      at(60, 116, 1, icon(rake, 56, steel)),
      at(140, 160, 1, out.roller),
      at(222, 184, 1, inside.rug("#7a3a40")),
    ]),
  ],
  [
    "Towpath",
    room(
      [
        back.canal("#4e483e", 90),
        at(240, 128, 0.5, out.narrowboat),
        at(22, 170, 1.1, out.reeds),
        at(296, 174, 1, out.sign()),
      ],
      { winch: [170, 172] },
    ),
  ],
  [
    "Mooring",
    room(
      [back.canal("#3a4c44", 270), at(132, 176, 1, out.mooringRing), at(306, 170, 1, out.reeds)],
      { dinghy: [190, 156], swan: [254, 160] },
    ),
  ],
  [
    "Willow",
    room([
      back.treetop("#2f6046", "#122846"),
      at(160, 20, 1, out.fronds),
      at(170, 182, 1, pictures.nest),
      at(172, 168, 0.8, icon(spoon, 22, white)),
    ]),
  ],
  [
    "Lock Island",
    room([
      back.canal("#2f5a44", 160),
      at(180, 134, 0.55, out.narrowboat),
      at(34, 166, 1, out.lockGate),
      at(286, 166, -1, out.lockGate),
      shape(wood, "M150 176l24-46h8l-12 46z"),
    ]),
  ],
  [
    "Narrowboat",
    room(
      [back.canal("#122846", 70), at(160, 192, 1, out.boatRoof), at(124, 166, 1, out.stovepipe)],
      { geraniums: [186, 160], "coal bunker": [270, 182], "the kitten": [270, 182] },
    ),
  ],
]);
