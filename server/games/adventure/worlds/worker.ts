// This runs in a worker thread.
export { reportOn } from "../../../../shared/games/adventure/report.ts";
