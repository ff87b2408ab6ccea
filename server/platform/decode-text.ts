import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

const ENCODINGS = ["utf-16", "utf-16-le", "utf-16-be", "cp1252"];
const UTF8_MARK = Buffer.from("\ufeff");
/** Guessing is slow and runs on the event loop, so it is shown only the start of a file. */
const BYTES_SAMPLED = 2048;

/** Reads a text file as editors save it. */
export async function decodeText(bytes: Buffer): Promise<string> {
  const sample = bytes.subarray(0, BYTES_SAMPLED);
  const mayBeWide = sample.includes(0) || (sample[0] ?? 0) >= 0xfe;
  const wide = mayBeWide ? await wideEncodingOf(sample) : undefined;
  const marked = sample.subarray(0, UTF8_MARK.length).equals(UTF8_MARK);
  return iconv.decode(bytes, wide ?? (marked || isUtf8(bytes) ? "utf-8" : "cp1252"));
}

async function wideEncodingOf(sample: Buffer): Promise<string | undefined> {
  // Loaded when first needed, since it slows the server's start.
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(sample, { includeEncodings: ENCODINGS });
  return encoding && /^utf-16/i.test(encoding) ? encoding : undefined;
}
