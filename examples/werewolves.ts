// A hidden-role game. It shows a game's own clock, secrets, optional choices, a result for each seat, and
// memory between games. Serve it with `guildhall serve --game werewolves.ts`.
import {
  counted,
  listed,
  pick,
  resultWith,
  shuffled,
  z,
  type Choice,
  type Dice,
  type Game,
  type Seat,
  type SeatResult,
  type Table,
  type Viewer,
} from "guildhall/game";

const Role = z.enum(["werewolf", "seer", "villager"]);
type Role = z.infer<typeof Role>;

const Phase = z.enum(["night", "discussion", "vote", "over"]);

const Options = z.strictObject({
  discussionSeconds: z.coerce.number().int().min(1).max(900).default(120),
});

const View = z.object({
  day: z.int(),
  phase: Phase,
  yourRole: Role.nullable().describe("Null for a spectator."),
  village: z.array(
    z.object({
      name: z.string(),
      alive: z.boolean(),
      role: z.enum([...Role.options, "unknown"]).describe("As far as you know it."),
    }),
  ),
});

const Ending = resultWith({ winners: z.enum(["village", "werewolves"]) });

interface Villager {
  seat: Seat;
  name: string;
  role: Role;
  alive: boolean;
  /** The seer has looked at them. */
  seen: boolean;
  /** In this phase: the seat that they picked, or NOBODY. Null until they have moved. */
  picked: Seat | null;
  accused: boolean;
  votesForWolves: number;
}

interface Village {
  people: Villager[];
  day: number;
  phase: z.infer<typeof Phase>;
  discussionSeconds: number;
}

/** What is kept of a player between games. */
interface Reputation {
  games: number;
  asWerewolf: number;
}

const NOBODY = -1;
const NIGHT_SECONDS = 45;
const VOTE_SECONDS = 45;
const TWO_WOLVES_FROM = 7;

const BRIEFINGS: Record<Role, string> = {
  werewolf: "You are a WEREWOLF. Eat by night, and by day be as shocked as anyone.",
  seer: "You are the SEER. Each night you may learn one neighbour's true nature.",
  villager: "You are a VILLAGER. You have no powers, and a great many opinions.",
};

const werewolves: Game<Village, z.infer<typeof View>, z.infer<typeof Ending>, Reputation> = {
  id: "werewolves",
  title: "Wolves of Nether Wittering",
  blurb: "Somebody in the village has been eating the village. Talk it over, then vote.",
  seats: { min: 3, max: 8 },
  version: 1,
  options: Options,
  schemas: { view: View, result: Ending },

  start({ seats, options }, table) {
    const wolves: Role[] =
      seats.length >= TWO_WOLVES_FROM ? ["werewolf", "werewolf"] : ["werewolf"];
    const pack: Role[] = [...wolves, "seer"];
    const roles = shuffled(
      seats.map((_one, index) => pack[index] ?? "villager"),
      table.dice,
    );
    const people = seats.map(({ name }, seat): Villager => {
      const role = roles[seat] ?? "villager";
      return {
        seat,
        name,
        role,
        alive: true,
        seen: false,
        picked: null,
        accused: false,
        votesForWolves: 0,
      };
    });
    const village: Village = { people, day: 0, phase: "night", ...Options.parse(options) };

    table.tell({ type: "scene", text: "Nether Wittering" });
    table.tell(
      `The vicar has been eaten, all but the hat. ${wolves.length > 1 ? "Two of you are werewolves" : "One of you is a werewolf"}, and one is a seer.`,
    );
    for (const person of people) brief(village, person, seats[person.seat]?.memory, table);
    fallAsleep(village, table);
    return village;
  },

  awaited,

  choices(village, seat) {
    const person = village.people[seat];
    if (!person?.alive) return [];
    const each = (verb: string, label: string, among: Villager[]): Choice[] =>
      among.map((other) => ({
        id: `${verb}-${other.seat}`,
        key: String(other.seat + 1),
        label: label.replace("@", () => other.name),
      }));
    const others = living(village).filter((other) => other !== person);

    if (village.phase === "discussion") {
      const ready = awaited(village, seat)
        ? [{ id: "ready", key: "r", label: "Ready to vote" }]
        : [];
      const accusations = person.accused ? [] : each("accuse", "Point at @", others);
      return [...ready, ...accusations.map((choice) => ({ ...choice, optional: true }))];
    }
    if (!awaited(village, seat)) return [];
    if (village.phase === "vote")
      return [
        ...each("vote", "Banish @", others),
        { id: "abstain", key: "a", label: "Banish nobody" },
      ];
    return isWolf(person)
      ? each(
          "bite",
          "Eat @",
          others.filter((other) => !isWolf(other)),
        )
      : each("peer", "Peer into @", others);
  },

  act(village, { seat, choice }, table) {
    const [verb, number] = choice.split("-");
    const [person, target] = [village.people[seat], village.people[Number(number)]];
    if (!person) return village;

    if (verb === "accuse") {
      person.accused = true;
      const how = table.vary(["a trembling finger", "a leek", "both hands", "a meaningful spoon"]);
      table.tell({ type: "said", text: `${person.name} points ${how} at ${target?.name}.`, seat });
      return village;
    }
    person.picked = target?.seat ?? NOBODY;
    confirm(village, person, target, table);
    if (!village.people.some((one) => awaited(village, one.seat))) endPhase(village, table);
    return village;
  },

  view: (village, viewer) => ({
    day: village.day,
    phase: village.phase,
    yourRole: personFor(village, viewer)?.role ?? null,
    village: village.people.map((person) => ({
      name: person.name,
      alive: person.alive,
      role: knowsRole(village, viewer, person) ? person.role : "unknown",
    })),
  }),

  result(village) {
    const winners = winnersOf(village);
    if (!winners) return null;
    const won = winners === "village";
    const scoreLines = [
      { label: `${counted(village.day, "day")} of suspicion`, points: 10 * village.day },
    ];
    const rank = won ? "The Village Sleeps Soundly" : "The Village Is Delicious";
    const seats = village.people.map((person) => resultFor(person, won));
    return { won, winners, rank, score: 10 * village.day, scoreLines, seats };
  },

  bot(village, seat, dice) {
    const required = werewolves.choices(village, seat).filter(({ optional }) => !optional);
    return { seat, choice: pick(required, dice).id };
  },

  clock: {
    countdown({ phase, day, discussionSeconds }) {
      const id = `${phase} ${day}`;
      if (phase === "night") return { id, seconds: NIGHT_SECONDS, label: "Dawn" };
      if (phase === "discussion")
        return { id, seconds: discussionSeconds, label: "The vote begins" };
      return phase === "vote" ? { id, seconds: VOTE_SECONDS, label: "The vote closes" } : undefined;
    },
    timeout(village, table) {
      endPhase(village, table);
      return village;
    },
  },

  secrets: {
    // Whoever is awaited at night is a werewolf or the seer.
    hidesAwaited: ({ phase }) => phase === "night",

    chatAudience(village, seat) {
      const speaker = village.people[seat];
      if (!speaker?.alive) return seatsOf(village.people.filter(({ alive }) => !alive));
      if (village.phase !== "night") return undefined;
      return isWolf(speaker) ? seatsOf(living(village).filter(isWolf)) : [];
    },

    disguise,
  },

  memory: {
    version: 1,
    next: ({ people }, seat, { games, asWerewolf } = { games: 0, asWerewolf: 0 }) => ({
      games: games + 1,
      asWerewolf: asWerewolf + Number(people[seat]?.role === "werewolf"),
    }),
  },
};

export default werewolves;

const isWolf = ({ role }: Villager): boolean => role === "werewolf";
const living = ({ people }: Village): Villager[] => people.filter(({ alive }) => alive);
const seatsOf = (people: Villager[]): Seat[] => people.map(({ seat }) => seat);
const personFor = ({ people }: Village, viewer: Viewer) =>
  people.find(({ seat }) => seat === viewer);

function awaited({ people, phase, day }: Village, seat: Seat): boolean {
  const person = people[seat];
  if (!person?.alive || person.picked !== null || phase === "over") return false;
  // On the first night the wolves are full of vicar.
  return phase !== "night" || person.role === "seer" || (isWolf(person) && day > 0);
}

function knowsRole(village: Village, viewer: Viewer, person: Villager): boolean {
  const own = personFor(village, viewer);
  if (own === person || !person.alive || village.phase === "over") return true;
  return (own?.role === "seer" && person.seen) || (own?.role === "werewolf" && isWolf(person));
}

function winnersOf(village: Village): "village" | "werewolves" | undefined {
  const wolves = living(village).filter(isWolf).length;
  if (wolves === 0) return "village";
  return 2 * wolves >= living(village).length ? "werewolves" : undefined;
}

function brief(
  village: Village,
  person: Villager,
  past: Reputation | undefined,
  table: Table,
): void {
  const whisper = (text: string) => table.tell({ type: "hint", text }, [person.seat]);
  whisper(BRIEFINGS[person.role]);

  const packmate = village.people.find((other) => other !== person && isWolf(other));
  if (isWolf(person) && packmate)
    whisper(`So is ${packmate.name}. At night only the two of you hear each other.`);
  if (past)
    whisper(
      `You have played ${counted(past.games, "game")} here, ${past.asWerewolf} of them with fur on.`,
    );
}

/** Tells a move to those who may know of it. */
function confirm(
  village: Village,
  person: Villager,
  target: Villager | undefined,
  table: Table,
): void {
  const { seat, name } = person;
  if (village.phase === "discussion") {
    table.tell({ type: "party", text: `${name} has heard enough.`, seat });
  } else if (village.phase === "vote") {
    table.tell({ type: "choice", text: `Your ballot: ${target?.name ?? "nobody"}.`, seat }, [seat]);
  } else if (isWolf(person)) {
    const pack = seatsOf(living(village).filter(isWolf));
    table.tell({ type: "choice", text: `${name} fancies ${target?.name}.`, seat }, pack);
  } else if (target) {
    target.seen = true;
    table.tell(
      { type: "hint", text: `The tea leaves are clear: ${target.name} is a ${target.role}.` },
      [seat],
    );
  }
}

/** Called when everyone has moved, or the countdown has run out. */
function endPhase(village: Village, table: Table): void {
  const { phase } = village;
  if (phase === "night") wakeUp(village, table);
  if (phase === "vote") countVotes(village, table);
  for (const person of village.people) Object.assign(person, { picked: null, accused: false });

  const winners = winnersOf(village);
  if (winners) {
    village.phase = "over";
    const wolves = listed(village.people.filter(isWolf).map(({ name }) => name));
    const text =
      winners === "village"
        ? `So it was ${wolves}. The village wins, and advertises for a vicar.`
        : `Too few are left to outvote ${wolves}. The werewolves win, and ask for the mint sauce.`;
    table.tell({ type: "result", text });
  } else if (phase === "night") {
    village.phase = "discussion";
    table.tell({ type: "question", text: "Who is it? Argue in the chat until the vote." });
  } else if (phase === "discussion") {
    village.phase = "vote";
    table.tell({ type: "question", text: "The vicar's hat goes round. Put a name in it." });
  } else {
    fallAsleep(village, table);
  }
}

function fallAsleep(village: Village, table: Table): void {
  village.phase = "night";
  table.tell({ type: "scene", text: `Night ${village.day + 1}` });
  table.tell(
    table.vary([
      "Every door is bolted, some from the outside.",
      "The lamps go out. Not everyone is asleep.",
    ]),
  );
}

function wakeUp(village: Village, table: Table): void {
  const wanted = living(village)
    .filter(isWolf)
    .flatMap(({ picked }) => village.people[picked ?? NOBODY] ?? []);
  village.day += 1;
  table.tell({ type: "scene", text: `Day ${village.day}` });
  if (wanted.length === 0) return table.tell("Everyone comes down to breakfast, and is looked at.");

  const victim = pick(wanted, table.dice);
  const remains = table.vary(["one slipper", "a very clean ladle", "a note saying THANK YOU"]);
  remove(victim, `Of ${victim.name}, a ${victim.role}, there remains ${remains}.`, table);
}

function countVotes(village: Village, table: Table): void {
  const voters = living(village);
  for (const voter of voters) {
    const target = village.people[voter.picked ?? NOBODY];
    if (target && isWolf(target)) voter.votesForWolves += 1;
    table.tell({
      type: "reveal",
      text: `${voter.name} votes for ${target?.name ?? "nobody"}.`,
      seat: voter.seat,
    });
  }

  const votesFor = ({ seat }: Villager) => voters.filter(({ picked }) => picked === seat).length;
  const [first, second] = voters.toSorted((one, other) => votesFor(other) - votesFor(one));
  if (!first || !second || votesFor(first) === votesFor(second))
    return table.tell("The village cannot agree, and forms a subcommittee.");
  remove(
    first,
    `${first.name} is put on the bus to Upper Wittering, and was a ${first.role}.`,
    table,
  );
}

function remove(person: Villager, text: string, table: Table): void {
  person.alive = false;
  table.tell({ type: "death", text, seat: person.seat });
  table.tell({ type: "hint", text: "You are out. Only others who are out can hear you now." }, [
    person.seat,
  ]);
}

function resultFor(person: Villager, villageWon: boolean): SeatResult {
  const wolf = isWolf(person);
  const won = wolf !== villageWon;
  const scoreLines = [
    { label: "Your side won", points: won ? 100 : 0 },
    { label: "Still in the village", points: person.alive ? 25 : 0 },
    { label: "Votes against a werewolf", points: wolf ? 0 : 20 * person.votesForWolves },
  ].filter(({ points }) => points > 0);
  const ranks = wolf ? ["Rug", "Well Fed"] : ["Supper", "Pillar of the Parish"];
  const score = scoreLines.reduce((sum, { points }) => sum + points, 0);
  return { won, score, scoreLines, rank: ranks[Number(won)] };
}

/** Deals again the roles that this viewer does not know, and changes the others' secret picks. */
function disguise(village: Village, viewer: Viewer, dice: Dice): Village {
  const unknown = village.people.filter((person) => !knowsRole(village, viewer, person));
  const roles = shuffled(
    unknown.map(({ role }) => role),
    dice,
  );
  for (const [index, person] of unknown.entries()) {
    person.role = roles[index] ?? person.role;
    if (person.picked !== null) person.picked = pick(seatsOf(village.people), dice);
  }
  return village;
}
