import { maxBy, sumBy, within } from "../../../engine/numbers.ts";
import { oneIn, pick, restoreDice, shuffled, type Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { silentTable } from "../../../engine/table.ts";
import { ABILITIES } from "../../../rules/abilities.ts";
import { openChoices } from "../interpreter/conditions.ts";
import { resolveRoom } from "../interpreter/resolve-room.ts";
import type { Member, Pick } from "../interpreter/scene.ts";
import type { Room } from "../language/room.ts";
import { trustIn } from "../rules/pledges.ts";
import { stepsToPlay } from "./work.ts";
import type { Temper } from "../content/tempers.ts";

/** What a picker can know: who is here, what they have pledged and who has picked, but not what. */
export interface Situation {
  room: Room;
  party: Member[];
  self: Member;
  alreadyPicked: Seat[];
  pledges?: Pick[];
  /** The least chance in a hundred that it believes a pledge. */
  trusts?: number;
  /** By seat: how much it holds against each. */
  grudges?: number[];
}

/** A ghost's pick of none of the room's choices. */
export const ABSTAIN = "";

export function idsOpenTo(room: Room, party: Member[], member: Member): string[] {
  const ids = openChoices(room, party, member).map(({ id }) => id);
  return member.ghost ? [...ids, ABSTAIN] : ids;
}

const GUESSES = 8;
/** Steps of a room that a bot may imagine for one pick. It counts no time, so a seed picks alike on any machine. */
const THINKING = 4000;
/** Being alive is worth this much health, on top of the health itself. */
const LIFE = 4;
/** Each point of a grudge past the first takes this much from the worth of that seat's health and gold, until they are worth hurting. */
const SPITE = { each: 1, most: 3 };

/** Picks by imagining the room a few times over, so that a bot can play a room it has never seen. */
export function judge(situation: Situation, temper: Temper, dice: Dice): string {
  const { room, party, self } = situation;
  const ids = idsOpenTo(room, party, self);
  const affordable = guessesFor(room, party);
  if (ids.length === 1 || oneIn(temper.whim, dice) || affordable === 0) return pick(ids, dice);

  const guessPicks = guesser(situation);
  const guesses = Array.from({ length: affordable }, () => ({
    round: guessPicks(dice),
    luck: someLuck(dice),
  }));
  const hopes = shuffled(ids, dice).map((id) => ({
    id,
    worth: sumBy(guesses, ({ round, luck }) => imagine(situation, round(id), temper, luck)),
  }));
  return maxBy(hopes, ({ worth }) => worth).id;
}

/** How often each choice is imagined. A costly room is imagined less often, and the costliest not at all. */
export function guessesFor(room: Room, party: { quirks: string[] }[]): number {
  const quirks = sumBy(party, (member) => member.quirks.length);
  return Math.min(
    GUESSES,
    Math.floor(THINKING / (room.choices.length * stepsToPlay(room, quirks))),
  );
}

/**
 * Gives the way to guess the others' picks, believing a pledge as far as its maker has earned it. A guess gives
 * the whole round for any pick of one's own.
 */
export function guesser({ room, party, self, alreadyPicked, pledges = [], trusts = 0 }: Situation) {
  const others = party
    .filter((member) => member !== self)
    .map((member) => ({
      seat: member.seat,
      ids: idsOpenTo(room, party, member),
      pledge: pledges.find(({ seat }) => seat === member.seat),
      trust: Math.max(trusts, trustIn(member)),
    }));
  const ahead = alreadyPicked.flatMap((seat) => others.filter((other) => other.seat === seat));
  const behind = others.filter((other) => !ahead.includes(other));

  return (dice: Dice): ((own: string) => Pick[]) => {
    const guess = ({ seat, ids, pledge, trust }: (typeof others)[number]) =>
      pledge && dice.roll(100) <= trust ? pledge : { seat, choice: pick(ids, dice) };
    const earlier = ahead.map(guess);
    const later = shuffled(behind, dice).map(guess);
    return (choice) =>
      [...earlier, { seat: self.seat, choice }, ...later].filter((one) => one.choice !== ABSTAIN);
  };
}

/** A state for imaginary dice. Each choice is imagined with the same, so that they compare fairly. */
export function someLuck(dice: Dice): number[] {
  return [0, 1, 2, 3].map(() => dice.roll(2 ** 30));
}

/** How good the room would turn out for someone of this temper. */
export function imagine(
  { room, party, self, grudges = [] }: Situation,
  picks: Pick[],
  temper: Temper,
  luck: number[],
): number {
  const after = party.map((member) => ({ ...member }));
  const { outcome } = resolveRoom(
    room,
    { party: after, picks, bonus: 0 },
    silentTable(restoreDice(luck)),
  );

  let worth = outcome === "success" ? temper.success : 0;
  for (const member of after) {
    const vigour = member.health > 0 ? member.health + LIFE : 0;
    if (member.seat !== self.seat) {
      const spite = within(
        { min: 0, max: SPITE.most },
        SPITE.each * ((grudges[member.seat] ?? 0) - 1),
      );
      worth += vigour * (temper.friendsHealth - spite) - member.gold * spite;
      continue;
    }
    const growth = ABILITIES.reduce(
      (sum, trait) => sum + member.traits[trait],
      member.quirks.length / 2,
    );
    worth +=
      vigour * temper.ownHealth +
      member.gold * temper.gold +
      member.cowardice * temper.cowardice +
      growth;
  }
  return worth;
}
