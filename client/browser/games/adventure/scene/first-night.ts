import barbecue from "icon:barbecue";
import cabbage from "icon:cabbage";
import church from "icon:church";
import dutchBike from "icon:dutch-bike";
import feather from "icon:feather";
import officeChair from "icon:office-chair";
import rake from "icon:rake";
import rubberBoot from "icon:rubber-boot";
import scarecrow from "icon:scarecrow";
import spade from "icon:spade";
import spiderWeb from "icon:spider-web";
import suitcase from "icon:suitcase";
import vacuumCleaner from "icon:vacuum-cleaner";
import washingMachine from "icon:washing-machine";
import { at } from "../../../art/props.ts";
import * as back from "./backdrops.ts";
import * as inside from "./furniture.ts";
import * as out from "./outdoor-props.ts";
import * as pictures from "./things.ts";
import { room, type RoomPicture } from "./room.ts";
import { box, icon, PAINT, shape, times } from "./shapes.ts";

const {
  wood,
  darkWood,
  cream,
  white,
  steel,
  iron,
  stone,
  red,
  gold,
  pink,
  blue,
  leaf,
  darkLeaf,
  clay,
} = PAINT;

export const FIRST_NIGHT = new Map<string, RoomPicture>([
  [
    "Airing Cupboard",
    room([back.boarded("#7a5236"), at(250, 160, 1, inside.tank), at(160, 160, 1, inside.slats)], {
      towels: [155, 176, 1.2],
    }),
  ],
  [
    "Landing",
    room([
      back.wallpapered("#66503e", "#632f34"),
      at(44, 150, 1, inside.door(cream)),
      at(140, 150, 1, inside.door(cream)),
      at(256, 176, 1, inside.stairs(darkWood)),
    ]),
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
        at(276, 124, 1, inside.alarmClock),
      ],
      { "water glass": [304, 124], "your Person": [186, 170] },
    ),
  ],
  [
    "Wardrobe Top",
    room(
      [
        back.wallpapered("#463658", wood),
        box("#8d8090", 0, 0, 320, 52),
        box("#0005", 0, 202, 320, 38),
        at(246, 166, 1, icon(suitcase, 104, "#a8523e", 0.14)),
        at(150, 178, 0.3, out.mound(stone)),
      ],
      { lantern: [160, 166] },
    ),
  ],
  [
    "Bathroom",
    room(
      [
        back.tiled("#48727e", "#39485a"),
        at(236, 168, 1.15, inside.bath),
        at(70, 108, 1, inside.mirror),
      ],
      { "toilet roll": [140, 126] },
    ),
  ],
  [
    "Small Person's Room",
    room(
      [
        back.wallpapered("#3c6080"),
        at(80, 158, 1, inside.bunk),
        box(wood, 196, 122, 100, 6),
        at(246, 122, 1.2, inside.hamsterCage),
        at(210, 174, 1, inside.toyBricks),
      ],
      { hamster: [230, 116] },
    ),
  ],
  [
    "Study",
    room(
      [
        back.wallpapered("#3c5644"),
        at(70, 104, 1, inside.nightWindow),
        at(226, 162, 1, inside.table(124)),
        at(262, 120, 1, inside.papers),
        at(142, 168, 1, icon(officeChair, 70, iron)),
      ],
      { laptop: [208, 120] },
    ),
  ],
  [
    "Hall",
    room(
      [
        back.wallpapered("#70563a"),
        at(166, 150, 1, inside.door("#8a3434")),
        at(70, 134, 1, inside.coats),
        at(280, 156, 1, inside.stairs(darkWood)),
        at(122, 162, 1, icon(rubberBoot, 28, leaf)),
        shape("#ffffff1c", "M160 170h44l8 16h-56z"),
      ],
      { "bike lamp": [230, 142] },
    ),
  ],
  [
    "Sitting Room",
    room(
      [
        back.wallpapered("#6a3a3c"),
        at(150, 154, 1, inside.fireplace),
        at(44, 156, 1, inside.television),
        at(140, 182, 1, inside.rug("#9a6a38")),
      ],
      { sofa: [256, 168], "china shepherdess": [174, 86] },
    ),
  ],
  [
    "Dining Room",
    room(
      [
        back.wallpapered("#4e5236"),
        at(70, 104, 1, inside.nightWindow),
        at(128, 168, 1, inside.chair),
        at(298, 168, -1, inside.chair),
        at(213, 168, 1, inside.table(140, cream)),
      ],
      { "fruit bowl": [213, 126] },
    ),
  ],
  [
    "Kitchen",
    room(
      [
        back.tiled("#7c6a48", "#5a4038"),
        at(36, 156, 1, inside.fridge),
        at(150, 150, 1, inside.door(blue)),
        at(150, 148, 1, inside.catFlap),
        at(254, 158, 1, inside.worktop),
      ],
      { mug: [212, 106], "food bowl": [220, 184] },
    ),
  ],
  [
    "Utility Room",
    room(
      [
        back.tiled("#566060", "#41444a"),
        at(270, 150, 1, inside.door(darkWood)),
        at(130, 158, 1, icon(washingMachine, 76, white)),
        at(204, 160, 1, icon(vacuumCleaner, 54, red)),
      ],
      { "laundry basket": [170, 190] },
    ),
  ],
  [
    "Cellar",
    room([
      back.cellar("#55392f"),
      at(40, 154, -1, inside.stairs("#6f4a3c")),
      at(148, 150, 1, inside.hole),
      at(246, 104, 1, inside.jars),
      at(226, 160, 1, icon(dutchBike, 60, stone, 0.18)),
    ]),
  ],
  [
    "Coal Hole",
    room(
      [
        back.cellar("#35323a"),
        at(170, 92, 1, inside.hatch),
        at(240, 112, 1, icon(spiderWeb, 66, "#b9bccb80")),
        at(104, 104, 1, icon(spiderWeb, 48, "#b9bccb80")),
      ],
      { "heap of coal": [246, 172, 1.3] },
    ),
  ],
  [
    "Patio",
    room(
      [
        back.garden("#565a6c", 110),
        at(250, 166, 1, out.lowWall),
        at(146, 168, 1, icon(barbecue, 62, clay)),
      ],
      { flowerpots: [250, 133] },
    ),
  ],
  [
    "Lawn",
    room([
      back.garden("#2a5644", 60),
      at(270, 160, 1, out.tree(darkLeaf)),
      at(270, 94, 0.8, out.fruit(red)),
      at(160, 164, 1, out.washingLine),
      at(170, 184, 1, icon(feather, 18, white)),
    ]),
  ],
  [
    "Apple Tree",
    room(
      [
        back.treetop(darkLeaf, "#1b2542"),
        at(140, 152, 1, icon(church, 58, "#46527c")),
        at(60, 62, 1.3, out.fruit(red)),
        at(270, 62, 1.3, out.fruit(red)),
      ],
      { nest: [240, 180] },
    ),
  ],
  [
    "Pond",
    room(
      [
        back.garden("#24503f", 190),
        at(280, 162, 1, out.pipeEnd(stone)),
        at(196, 178, 1, out.pond),
        at(244, 160, 1, out.gnome),
        at(122, 164, 0.8, out.reeds),
      ],
      { goldfish: [190, 190] },
    ),
  ],
  [
    "Vegetable Patch",
    room([back.garden("#42332c", 40), at(286, 154, 1, out.hut(wood)), at(170, 160, 1, out.beans)], {
      "catnip plant": [226, 178],
    }),
  ],
  [
    "Shed",
    room([
      back.boarded("#5c442c"),
      at(170, 116, 1, icon(rake, 56, steel)),
      at(226, 116, 1, icon(spade, 52, steel)),
      at(254, 170, 1.1, out.mower),
      at(150, 166, 1, inside.heap("#a88c5c", "#917648", "#a88c5c")),
    ]),
  ],
  [
    "Greenhouse",
    room(
      [
        back.glasshouse,
        at(56, 154, 1, out.nettles),
        at(56, 138, 0.8, out.fruit(red)),
        at(226, 166, 1, inside.table(160)),
        at(278, 124, 0.8, out.nettles),
        at(278, 110, 0.6, out.fruit(red)),
      ],
      { "seed trays": [200, 124], "flat lettuces": [200, 124] },
    ),
  ],
  [
    "Compost Corner",
    room(
      [
        back.garden("#31432f", 280, "#54483f"),
        box("#0b0e1a", 224, 112, 48, 38),
        at(150, 164, 1.2, out.mound("#5a4428")),
        at(28, 164, 1, out.nettles),
        at(306, 168, 1, out.nettles),
      ],
      { tortoise: [248, 160] },
    ),
  ],
  [
    "Alley",
    room([back.walled("#56404a", 150), at(256, 160, 1, out.mattress), at(170, 180, 1, out.puddle)]),
  ],
  [
    "Behind the Chip Shop",
    room(
      [
        back.cellar("#4c4256"),
        at(190, 150, 1, inside.door("#3f7a74")),
        box(stone, 152, 150, 76, 10),
        at(110, 80, 1, out.fan),
      ],
      { dustbin: [272, 172], scraps: [190, 154] },
    ),
  ],
  [
    "Garages",
    room(
      [
        back.walled("#45465a", 50),
        at(160, 150, 1, out.garageDoors),
        at(232, 180, 1.2, out.car("#a06a44")),
      ],
      { "the Admiral": [182, 145, 0.85] },
    ),
  ],
  [
    "Allotments",
    room([
      back.park("#3f362e", 100),
      at(274, 156, 0.85, out.hut("#5c6a52")),
      at(226, 164, 0.8, out.sign()),
      at(156, 160, 1, icon(scarecrow, 90, "#c2a468")),
      times(5, (n) => at(140 + n * 38, 186, 1, icon(cabbage, 26, "#6fae78"))),
    ]),
  ],
  [
    "Goose House",
    room([
      back.boarded("#4a4836", "#54452a"),
      at(150, 150, 0.85, inside.door(darkWood)),
      at(160, 160, 1, inside.straw),
    ]),
  ],
  [
    "Church Street",
    room([
      back.street("#39406a", 250),
      at(250, 180, 1, out.car(blue)),
      at(150, 168, 1, out.lampPost),
      at(150, 158, 0.8, out.sign(gold)),
    ]),
  ],
  [
    "Bus Shelter",
    room([
      back.street("#2e3a54", 41),
      at(190, 164, 1, out.shelter),
      at(200, 168, 1, out.bench),
      at(214, 146, 0.55, inside.heap(pink, pink)),
      at(296, 170, 1, out.busStop),
    ]),
  ],
  [
    "Churchyard",
    room(
      [
        back.park("#2c4c46", 40),
        at(140, 152, 1, icon(church, 116, "#6a7394")),
        at(270, 160, 1.1, out.tree("#1d4838")),
        at(24, 166, 1, out.gravestone),
        at(206, 170, -1, out.gravestone),
        at(296, 184, 1, out.gravestone),
      ],
      { owl: [256, 104] },
    ),
  ],
  [
    "Jumble Hall",
    room(
      [
        back.wallpapered("#5e5844"),
        at(160, 58, 1, inside.bunting),
        at(80, 156, 1, inside.table(120)),
        at(236, 160, 1, inside.table(130)),
        at(124, 114, 1, inside.urn),
        at(240, 118, 1, inside.heap(red, blue, gold)),
      ],
      { "cardboard box": [236, 170] },
    ),
  ],
  [
    "Cinder Lane",
    room([
      back.walled("#4a3c3c", 60, "#2b2a32"),
      box("#18234a", 198, 70, 104, 80),
      at(250, 152, 1, out.railings(stone)),
      at(250, 152, 0.9, out.sign(red)),
      at(160, 152, 1, out.ivy),
    ]),
  ],
  [
    "Wall Top",
    room(
      [
        back.park("#37302e", 120),
        at(170, 152, 0.6, out.kennel),
        at(270, 150, 0.55, out.car(clay)),
        at(266, 128, 0.5, out.car(blue)),
        at(70, 247, 1.8, out.lowWall),
        at(16, 200, 1, out.ivy),
      ],
      { cage: [250, 194], Brutus: [236, 176, 0.6], "caged Brutus": [250, 194, 0.66] },
    ),
  ],
  [
    "Scrapyard",
    room([
      back.park("#3d332e", 210),
      at(70, 154, 1, out.car("#5c6a52")),
      at(80, 116, -0.9, out.car(clay)),
      at(186, 152, 1, out.kennel),
      at(290, 160, 1, out.pipeEnd(stone)),
      at(160, 182, 1, out.chain),
    ]),
  ],
  [
    "Kennel",
    room(
      [
        back.boarded("#5e3c2c", "#4a3a24"),
        at(160, 160, 1, inside.straw),
        at(256, 160, 1.2, out.tyre),
        at(160, 164, 1, pictures.bone),
        at(280, 186, -1, pictures.bone),
      ],
      { "Captain Flannel": [200, 186, 1.3] },
    ),
  ],
  ["Drain", room([back.pipe])],
]);
