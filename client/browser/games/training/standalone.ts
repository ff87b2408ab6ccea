// The script of `guildhall export training`. It is the only place where a browser gets a game's rules.
import { training } from "../../../../shared/games/training/game.ts";
import { startStandalone } from "../../standalone/start.ts";

startStandalone(training);
