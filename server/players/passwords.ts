import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { FairQueue } from "../platform/workers/fair-queue.ts";

const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;
/** Node has four threads for hashes, files and images together, and pages must still be read. */
const AT_ONCE = 2;

/**
 * The cost is stored beside each hash, so that it can be raised without locking anyone out. `caller` is whose
 * turn it takes: an address, or a player's id.
 */
export async function hashPassword(password: string, caller: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  const key = await inTurn(caller, () => derive(password, salt, COST));
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("hex")].join(":");
}

/** With no hash it takes as long to say no, so that the time does not tell which names exist. */
export async function isPassword(
  password: string,
  hash: string | null | undefined,
  caller: string,
): Promise<boolean> {
  if (!hash) return hashPassword(password, caller).then(() => false);

  const [, N, r, p, salt = "", key = ""] = hash.split(":");
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const tried = await inTurn(caller, () => derive(password, salt, cost));
  return timingSafeEqual(tried, Buffer.from(key, "hex"));
}

const waiting = new FairQueue<() => void>();
let running = 0;

/** A flood of guesses then delays another caller's login by one hash. The rate limits keep the queue short. */
async function inTurn(caller: string, work: () => Promise<Buffer>): Promise<Buffer> {
  if (running < AT_ONCE) running += 1;
  else await new Promise<void>((start) => waiting.add(caller, start));
  try {
    return await work();
  } finally {
    const startNext = waiting.take();
    if (startNext) startNext();
    else running -= 1;
  }
}

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
