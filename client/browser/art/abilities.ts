import charisma from "icon:charm";
import constitution from "icon:heart-beats";
import dexterity from "icon:acrobatic";
import intelligence from "icon:brain";
import strength from "icon:biceps";
import wisdom from "icon:owl";

export const ABILITY_ICONS = { strength, dexterity, constitution, intelligence, wisdom, charisma };

export const ABILITIES = Object.keys(ABILITY_ICONS) as (keyof typeof ABILITY_ICONS)[];
