import type { FileKind } from "../../editor/file-kind.ts";
import { adventure } from "./server.ts";

const TITLE_LENGTH = 60;

export const WORLD_FILE: FileKind = {
  noun: "world",
  path: "/workshop/worlds",
  extension: "zork",
  titleOf: (text) => /\S.*/.exec(text)?.[0].slice(0, TITLE_LENGTH).trim() ?? "Untitled",

  async read(id) {
    const { etag, source = "" } = await adventure.world(id);
    return { id, etag, text: source };
  },
  async create(text, key) {
    const { id, etag } = await adventure.saveWorld(text, undefined, { key, wait: false });
    return { id, etag, text };
  },
  async update({ id, etag: base }, text) {
    const { etag } = await adventure.saveWorld(text, id, { etag: base, wait: false });
    return { id, etag, text };
  },
  delete: (id) => adventure.deleteWorld(id),
};
