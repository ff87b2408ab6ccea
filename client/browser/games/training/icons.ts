import acrobatic from "icon:acrobatic";
import bat from "icon:bat";
import lock from "icon:combination-lock";
import swords from "icon:crossed-swords";
import exit from "icon:exit-door";
import footsteps from "icon:walking-boot";
import hidden from "icon:domino-mask";
import rogue from "icon:hood";
import ear from "icon:human-ear";
import jump from "icon:jump-across";
import lever from "icon:lever";
import glass from "icon:magnifying-glass";
import climb from "icon:mountain-climbing";
import chest from "icon:open-chest";
import golem from "icon:rock-golem";
import potion from "icon:round-potion";
import sprint from "icon:sprint";
import talk from "icon:talk";
import torch from "icon:torch";
import mechanoid from "icon:vintage-robot";
import fighter from "icon:visored-helm";
import wizard from "icon:pointy-hat";
import grab from "icon:grab";
import notes from "icon:musical-notes";
import throwing from "icon:throwing-ball";
import tongue from "icon:tongue";
import water from "icon:water-drop";
import trap from "icon:wolf-trap";

export const CLASS_ICONS = { fighter, rogue, wizard };

export const FOE_ICONS = { bat, golem, mechanoid };

export const CHOICE_ICONS: Record<string, string> = {
  ...CLASS_ICONS,
  walk: footsteps,
  torch,
  listen: ear,
  attack: swords,
  hide: hidden,
  talk,
  code: lock,
  inspect: glass,
  disarm: trap,
  open: chest,
  leave: exit,
  drink: potion,
  sneak: hidden,
  sprint,
  examine: glass,
  switch: lever,
  jump,
  vault: acrobatic,
  climb,
  soothe: notes,
  retreat: hidden,
  lick: tongue,
  lunge: grab,
  wade: water,
  loose: bat,
  flap: bat,
  call: golem,
  toss: throwing,
};
