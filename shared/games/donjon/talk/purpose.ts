import { FOR } from "../model/open-question.ts";
import type { Favour, Price } from "../model/talk.ts";
import type { Parley } from "../rules/parley.ts";
import { speak } from "../rules/speak.ts";
import { adviceOn } from "./advice.ts";
import { mentionsOf, type Cost, type Exchange } from "./exchange.ts";
import { bestFavour, wouldGrant } from "./terms.ts";

/** What an offer is for: what its words ask, or else the most that it would buy. */
export function purposeOf(exchange: Exchange, parley: Parley, currency: Price["currency"]): Favour {
  return askedFor(exchange) ?? bestFavour(parley, currency);
}

export const askedFor = (exchange: Exchange): "join" | "pass" | undefined =>
  (["join", "pass"] as const).find((favour) => mentionsOf(exchange).includes(FOR[favour]));

/** An offer for something that it will not sell yet is turned down, and never taken as a gift. */
export function refusePurpose(
  exchange: Exchange,
  parley: Parley,
  currency: Price["currency"],
): Cost | undefined {
  const { run, target } = exchange;
  const favour = askedFor(exchange);
  if (!favour || wouldGrant(parley, favour, currency)) return undefined;
  speak(run, target, favour === "join" ? "refuses" : "bars");
  run.tell(`${target.name} cannot be bought yet, so you keep it. ${adviceOn(target)}`, "hint");
  return "haggle";
}
