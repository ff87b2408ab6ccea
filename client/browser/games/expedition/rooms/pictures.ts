import anchor from "icon:anchor";
import bear from "icon:bear-head";
import bed from "icon:bed";
import beehive from "icon:beehive";
import bell from "icon:ringing-bell";
import boat from "icon:sailboat";
import bomb from "icon:time-bomb";
import books from "icon:book-pile";
import bridge from "icon:rope-bridge";
import cake from "icon:cake-slice";
import campfire from "icon:campfire";
import cannon from "icon:cannon";
import cauldron from "icon:cauldron";
import cheese from "icon:cheese-wedge";
import cleaver from "icon:meat-cleaver";
import coffin from "icon:coffin";
import coins from "icon:two-coins";
import crab from "icon:crab";
import crown from "icon:crown";
import dice from "icon:rolling-dices";
import door from "icon:wooden-door";
import dragon from "icon:dragon-head";
import fairy from "icon:fairy";
import frog from "icon:frog-prince";
import gavel from "icon:gavel";
import gears from "icon:gears";
import ghost from "icon:ghost";
import goblin from "icon:goblin-head";
import goose from "icon:goose";
import hourglass from "icon:hourglass";
import key from "icon:key";
import lever from "icon:lever";
import lift from "icon:elevator";
import lighthouse from "icon:lighthouse";
import lyre from "icon:lyre";
import mask from "icon:carnival-mask";
import mermaid from "icon:mermaid";
import mirror from "icon:mirror-mirror";
import mummy from "icon:mummy-head";
import mushroom from "icon:mushroom-gills";
import owl from "icon:owl";
import parrot from "icon:parrot-head";
import pie from "icon:pie-slice";
import pirate from "icon:pirate-flag";
import pot from "icon:cooking-pot";
import rat from "icon:rat";
import reaper from "icon:grim-reaper";
import robot from "icon:vintage-robot";
import scales from "icon:scales";
import shop from "icon:shop";
import skeleton from "icon:skeleton";
import spider from "icon:spider-alt";
import squid from "icon:giant-squid";
import tankard from "icon:beer-stein";
import teapot from "icon:teapot";
import tombstone from "icon:tombstone";
import treasure from "icon:open-treasure-chest";
import tree from "icon:oak";
import troll from "icon:troll";
import vampire from "icon:vampire-dracula";
import well from "icon:well";
import whale from "icon:sperm-whale";
import witch from "icon:witch-flight";
import wolf from "icon:wolf-head";
import type { Picture } from "../../../../../shared/games/expedition/language/vocabulary.ts";

const PICTURES: Record<Picture, string> = {
  anchor,
  bear,
  bed,
  beehive,
  bell,
  boat,
  bomb,
  books,
  bridge,
  cake,
  campfire,
  cannon,
  cauldron,
  cheese,
  cleaver,
  coffin,
  coins,
  crab,
  crown,
  dice,
  door,
  dragon,
  fairy,
  frog,
  gavel,
  gears,
  ghost,
  goblin,
  goose,
  hourglass,
  key,
  lever,
  lift,
  lighthouse,
  lyre,
  mask,
  mermaid,
  mirror,
  mummy,
  mushroom,
  owl,
  parrot,
  pie,
  pirate,
  pot,
  rat,
  reaper,
  robot,
  scales,
  shop,
  skeleton,
  spider,
  squid,
  tankard,
  teapot,
  tombstone,
  treasure,
  tree,
  troll,
  vampire,
  well,
  whale,
  witch,
  wolf,
};

const OUTLINES = new Map<unknown, string>(Object.entries(PICTURES));

export const pictureOf = (name: string | null | undefined): string => OUTLINES.get(name) ?? door;
