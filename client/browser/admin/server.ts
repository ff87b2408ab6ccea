import { adminClient } from "../../api/index.ts";
import { client } from "../shell/server.ts";

export const admin = adminClient(client);

/** Large enough for a whole class, so that reloading after an action keeps every row in view. */
export const PAGE = 100;
