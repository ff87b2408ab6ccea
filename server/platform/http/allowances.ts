import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";

/** How much of something one caller may do in a minute. A game's route may bring its own. */
export interface Allowance {
  max: number;
  /** Who counts as one caller. */
  by: (request: FastifyRequest) => string;
  /** Finishes the refusal "Too many …". */
  of: string;
  /** A wider allowance, which each use that this one lets through counts against too. */
  within?: Allowance;
}

/** One IPv6 user has a whole block of addresses, so the block is what is counted. */
export const address = (request: FastifyRequest): string => normalizeIP(request.ip);
const player = (request: FastifyRequest): string => request.player?.id ?? "";
/** A player, or all who have no token at one address. */
export const caller = (request: FastifyRequest): string => request.player?.id ?? address(request);

const name = (request: FastifyRequest): string => request.guessed?.name ?? "";
/** By address too, so that a stranger's guesses cannot lock a name's owner out. */
const nameAtAddress = (request: FastifyRequest): string => `${address(request)} ${name(request)}`;
const nameOnDevice = (request: FastifyRequest): string =>
  `${request.guessed?.device} ${name(request)}`;

/** One caller cannot use up a class's share, and making more guests does not get past the address's. */
function shares(each: number, together: number, of: string): Allowance {
  const within = { max: together, by: address, of: `${of} from this address` };
  return { max: each, by: caller, of, within };
}

/** Each has room for a script at full speed, and for a class of forty behind one address. */
export const ALLOWANCES = {
  player: { max: 30_000, by: player, of: "requests from this player" },
  stranger: { max: 6000, by: address, of: "requests without a token from this address" },
  opening: shares(1200, 3600, "new games and guests"),
  costly: shares(120, 360, "portraits and exports"),
  newPassword: shares(120, 240, "new passwords"),
  trial: shares(120, 600, "trials"),
  uploads: shares(3000, 6000, "rooms and worlds sent"),
  chat: { max: 120, by: player, of: "lines of chat, invitations and reports" },
  code: { max: 300, by: address, of: "wrong codes from this address" },
  playersCode: { max: 60, by: player, of: "wrong codes" },
  signupCode: { max: 300, by: address, of: "wrong sign-up codes from this address" },
  login: { max: 200, by: address, of: "failed logins from this address" },
  password: { max: 10, by: nameAtAddress, of: "wrong passwords for this name" },
  devicePassword: {
    max: 10,
    by: nameOnDevice,
    of: "wrong passwords on this device",
    within: { max: 50, by: name, of: "wrong passwords for this name" },
  },
} as const satisfies Record<string, Allowance>;

export type AllowanceName = keyof typeof ALLOWANCES;

/** What a guess at a party's code or a login code counts against. */
export const codeAllowances = (request: FastifyRequest): AllowanceName[] =>
  request.player ? ["playersCode", "code"] : ["code"];
