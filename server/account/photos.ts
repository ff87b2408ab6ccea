import { LIMITS } from "../../shared/protocol/limits.ts";
import { Profile } from "../../shared/protocol/player.ts";
import { hashOfDocument } from "../platform/store/documents.ts";
import { readBodiesWith } from "../platform/http/bodies.ts";
import {
  fileResponse,
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  type Routes,
} from "../platform/http/routing.ts";
import { Problem } from "../platform/problem.ts";
import type { Db } from "../platform/database/schema.ts";
import { requirePlayer } from "../players/identify.ts";
import { readProfile, type Player } from "../players/repository.ts";
import type { Services } from "../sessions/runtime/services.ts";

const SIDE = 256;
const MAX_PIXELS = 4096 * 4096;
/** How a PNG, a JPEG and a WebP begin. Nothing else is even shown to the decoder. */
const SIGNATURE = /^(89504e470d0a1a0a|ffd8ff|52494646.{8}57454250)/;

const tags = ["Players"];

export const photoRoutes: Routes<Services> = async (app, { store, config }) => {
  readBodiesWith(app, async (bytes) => bytes);

  app.put(
    "/me/portrait",
    {
      bodyLimit: LIMITS.portraitSize,
      config: { allowance: "costly" },
      schema: {
        tags,
        operationId: "uploadPortrait",
        summary: "Upload a portrait",
        description:
          "The body is a PNG, JPEG or WebP file. Choosing a `portrait` from the gallery removes it.",
        security: TOKEN_NEEDED,
        rawBody: ["image/png", "image/jpeg", "image/webp"],
        response: responses({ 200: Profile }),
      },
    },
    async ({ player, body }) => {
      const { id } = requirePlayer(player);
      if (config.PORTRAITS === "off") {
        const detail = "Uploads are turned off on this server. Choose a portrait from the gallery.";
        throw new Problem(403, "portraits_off", detail);
      }
      refuseIfLocked(player);
      const image = await redraw(Buffer.isBuffer(body) ? body : Buffer.alloc(0));
      await store.write((db) => setPhoto(db, id, image.toString("base64")));
      return store.read((db) => readProfile(db, id));
    },
  );

  app.get(
    "/players/:id/portrait",
    {
      schema: {
        tags,
        operationId: "getPortrait",
        summary: "A player's uploaded portrait, as WebP",
        description: "A profile's `photo` is its address.",
        params: ID_PARAMS,
        response: fileResponse("image/webp", "256 by 256 pixels."),
      },
    },
    async ({ params }, reply) => {
      const image = await store.read((db) => photoOf(db, params.id));
      if (!image)
        throw new Problem(404, "unknown_portrait", "This player has uploaded no portrait.");
      return reply
        .type("image/webp")
        .header("cache-control", "private, max-age=3600")
        .send(Buffer.from(image, "base64"));
    },
  );
};

export async function photoOf(db: Db, id: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("photos")
    .innerJoin("players", "players.id", "photos.player_id")
    .select("image")
    .where("player_id", "=", id)
    .where("banned", "=", 0)
    .executeTakeFirst();
  return row?.image;
}

export async function removePhoto(db: Db, id: string): Promise<void> {
  await db.updateTable("players").set({ photo: null }).where("id", "=", id).execute();
  await db.deleteFrom("photos").where("player_id", "=", id).execute();
}

export function refuseIfLocked(player: Player | undefined): void {
  if (!player?.locked) return;
  const detail = "An admin has locked your name and stopped your uploads. Ask them to unlock it.";
  throw new Problem(403, "locked", detail);
}

async function setPhoto(db: Db, player_id: string, image: string): Promise<void> {
  await db
    .updateTable("players")
    .set({ photo: hashOfDocument(image).slice(0, 8) })
    .where("id", "=", player_id)
    .execute();
  await db
    .insertInto("photos")
    .values({ player_id, image })
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet({ image }))
    .execute();
}

/** Only the pixels are kept, so no place name or hidden file comes along with them. */
async function redraw(upload: Buffer): Promise<Buffer> {
  const refusal = (why: string) =>
    new Problem(422, "bad_image", `${why} Send a PNG, JPEG or WebP of up to 4096 by 4096.`);
  if (!SIGNATURE.test(upload.subarray(0, 12).toString("hex")))
    throw refusal("That is not such an image.");

  // Loaded when first needed, since it slows the server's start.
  const { default: sharp } = await import("sharp");
  try {
    return await sharp(upload, { limitInputPixels: MAX_PIXELS })
      .autoOrient()
      .resize(SIDE, SIDE)
      .webp()
      .toBuffer();
  } catch {
    throw refusal("That image is damaged, or too large.");
  }
}
