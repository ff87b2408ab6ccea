import iconv from "iconv-lite";

const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** Reads a text file as editors save it. */
export async function decodeText(bytes: Buffer): Promise<string> {
  // Loaded when first needed, since it slows the server's start.
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  return iconv.decode(bytes, chardet.detect(bytes, options).encoding ?? "utf-8");
}
