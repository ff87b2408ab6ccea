import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText } from "../../server/platform/decode-text.ts";
import { openHall } from "../support/server.ts";

const TEXT = "The Café\n===\nRooms:\n“Upstairs” costs €5, and isn’t worth it.\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

const SAVED_AS = Object.entries({
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": (text) => utf16(`\ufeff${text}`),
  "UTF-16 BE": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16 LE with no BOM": utf16,
  "UTF-16 BE with no BOM": (text) => utf16(text).swap16(),
  "Windows-1252": (text) => iconv.encode(text, "cp1252"),
});

it.each(SAVED_AS)(
  "reads a file saved as %s, even if its first accent comes late",
  async (_name, save) => {
    for (const text of [TEXT, "A plain line.\n".repeat(30_000) + TEXT, ""])
      expect(await decodeText(save(text))).toBe(text);
  },
);

it("reads a title that begins as an image's bytes do", async () => {
  expect(await decodeText(Buffer.from(`BMX ${TEXT}`))).toBe(`BMX ${TEXT}`);
});

it("reads a file for a browser, up to 3 MiB", async () => {
  const hall = await openHall();
  const send = (bytes) => hall.call("post", "/text").type("application/octet-stream").send(bytes);
  await send(utf16(TEXT)).expect(200, { text: TEXT });
  await send(Buffer.alloc(0)).expect(200, { text: "" });
  await send(Buffer.alloc(3 * 1024 * 1024 + 1, "a")).expect(413);
});
