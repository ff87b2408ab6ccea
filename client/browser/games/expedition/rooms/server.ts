import { expeditionClient } from "../../../../games/expedition/index.ts";
import { client } from "../../../shell/server.ts";

export const expedition = expeditionClient(client);
