import { builtInGames, startServer, type GamePlugin } from "guildhall";
import werewolves from "./werewolves.ts";

const games: GamePlugin[] = [...(await builtInGames()), werewolves];
const server = await startServer({
  games,
  settings: { LOG_LEVEL: "warn", PORT: "0", DATA_DIR: "embedded" },
});
console.log(await (await fetch(`${server.url}/games`)).text());

// @ts-expect-error The declarations are real types, and not `any`.
const port: string = server.port;
void port;
await server.stop();
