// `guildhall/testing`: for any test runner. A failure is a thrown error.
export { BrokenLaw, checkLaws, LAW_NAMES, lawsOf, type Law } from "./laws.ts";
export { playLoaded, type LoadedGame } from "./loaded-dice.ts";
export type { LawOptions, LawSetup } from "./playthrough.ts";
