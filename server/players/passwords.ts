import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

/** The cost is stored beside each hash, so that it can be raised without locking anyone out. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("hex")].join(":");
}

/** With no hash it takes as long to say no, so that the time does not tell which names exist. */
export async function isPassword(
  password: string,
  hash: string | null | undefined,
): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);

  const [, N, r, p, salt = "", key = ""] = hash.split(":");
  const tried = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(tried, Buffer.from(key, "hex"));
}

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
