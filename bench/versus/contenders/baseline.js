// Another version of Guildhall, as its own benchmark runs it. BASELINE is the path of a built checkout.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const contender = resolve(process.env.BASELINE, "bench/versus/contenders/guildhall.js");

export const { serve, join } = await import(pathToFileURL(contender).href);
