import { adventureClient } from "../../../games/adventure/index.ts";
import { client } from "../../shell/server.ts";

export const adventure = adventureClient(client);
