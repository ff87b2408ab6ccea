// `guildhall/game`: all that a game's rules need.
export { z } from "zod";
export { oneIn, pick, seededDice, shuffled, type Dice } from "./engine/dice.ts";
export type {
  Clock,
  Countdown,
  Documents,
  Game,
  GameMemory,
  Seat,
  Secrets,
  Turnless,
} from "./engine/game.ts";
export type { NewEvent, Table, Viewer } from "./engine/table.ts";
export type { EventType } from "./protocol/event-types.ts";
export type { Adventurer, Portrait } from "./protocol/player.ts";
export type { Action } from "./protocol/requests.ts";
export type { Setup } from "./protocol/session.ts";
export { resultWith } from "./protocol/story.ts";
export type { Choice, Move, Result, ScoreLine, SeatResult } from "./protocol/story.ts";
export { ABILITIES, modifier, type Abilities, type Ability } from "./rules/abilities.ts";
export { attack, check, odds, succeeds, type Attempt, type Challenge } from "./rules/d20.ts";
export { counted, listed } from "./text/english.ts";
