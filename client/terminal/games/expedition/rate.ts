import {
  expeditionClient,
  type ExpeditionResult,
  type ExpeditionView,
} from "../../../games/expedition/index.ts";
import type { GameCommand } from "../../plugin/terminal-game.ts";

export const rateCommand: GameCommand<ExpeditionView, ExpeditionResult> = {
  name: "rate",
  help: ({ view }) => lastRoom(view) && "/rate STARS   give the last room from 1 to 5",

  async run(stars, { view }, { client, screen }) {
    const room = lastRoom(view);
    if (!room) return screen.line(["You have not been through a room to rate.", "yellow"]);
    if (!/^[1-5]$/.test(stars)) return screen.line(["Say how many stars: /rate 1 to 5", "yellow"]);

    await expeditionClient(client).rateRoom(room.id, { stars: Number(stars) });
    screen.line([`You gave ‘${room.title}’ ${"★".repeat(Number(stars))}.`, "dim"]);
  },
};

const lastRoom = ({ rooms }: ExpeditionView) => rooms.findLast(({ outcome }) => outcome);
