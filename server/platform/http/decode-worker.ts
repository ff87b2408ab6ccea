// This runs in a worker thread.
import { decodeText } from "../decode-text.ts";

export const decode = (bytes: Uint8Array): Promise<string> => decodeText(Buffer.from(bytes));
