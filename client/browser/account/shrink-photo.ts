import { Objection } from "../shell/action.ts";

/** Twice what the server keeps, so that its own shrinking does the fine work. */
const SIDE_PX = 512;

/** The middle square of a picture, small enough to upload however large the camera made it. */
export async function shrinkPhoto(file: Blob): Promise<Blob> {
  const photo = await createImageBitmap(file).catch(() => {
    throw new Objection(
      "That file is not a picture that this browser can open. Try a JPEG or a PNG.",
    );
  });
  const square = Math.min(photo.width, photo.height);
  const side = Math.min(square, SIDE_PX);
  const canvas = new OffscreenCanvas(side, side);
  const pen = canvas.getContext("2d");
  if (!pen) return file;

  pen.imageSmoothingQuality = "high";
  const [left, top] = [(photo.width - square) / 2, (photo.height - square) / 2];
  pen.drawImage(photo, left, top, square, square, 0, 0, side, side);
  photo.close();
  // A browser that cannot write WebP writes PNG, which at this size may be too large for a photograph.
  return canvas.convertToBlob({
    type: file.type === "image/jpeg" ? file.type : "image/webp",
    quality: 0.9,
  });
}
