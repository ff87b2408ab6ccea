// This runs in a worker thread. See server/workers.ts.
export { reportOn } from "../../../shared/games/adventure/report.ts";
