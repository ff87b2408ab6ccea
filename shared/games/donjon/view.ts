import { poolOf, usesLeft } from "./model/figures.ts";
import { styleOf } from "./content/floors.ts";
import { pointOf } from "./model/grid.ts";
import { KIND_IDS, kindOf } from "./content/kinds.ts";
import { bestiaryOf } from "./bestiary.ts";
import { extrasAtPlace } from "./choices/at-places.ts";
import { championOf } from "./content/champions/index.ts";
import { placeKindOf } from "./content/places/index.ts";
import { thingOf } from "./content/things.ts";
import { nextMoveOf } from "./model/champions.ts";
import { isSpent } from "./model/places.ts";
import { carried, detailOf } from "./rules/pack.ts";
import { nextStepWith } from "./talk/champion.ts";
import { goodwillOf, loyaltyOf, moodOf } from "./model/moods.ts";
import { openQuestionOf, termsInWords } from "./model/open-question.ts";
import { noteOn } from "./model/persona.ts";
import { isNeed } from "./content/topics.ts";
import {
  HEADINGS,
  type DonjonView,
  type MemberView,
  type MonsterView,
} from "./protocol/session.ts";
import { actorIn, addressedIn, fightOf, isHero, playerOf, seatOf } from "./model/queries.ts";
import type { DonjonState, Floor, Member, Monster } from "./model/state.ts";
import { sentenceOf } from "./model/vow-words.ts";
import { boonInWords, boonsInWords } from "./model/boon-words.ts";

/** Everyone is shown the same: of the maze, only what has been seen, the stairs and the champion. */
export function viewOf(state: DonjonState): DonjonView {
  return {
    ...placeOf(state.floor),
    ...companyOf(state),
    ...havingsOf(state),
    map: mapOf(state.floor),
  };
}

function placeOf(floor: Floor) {
  const { depth, at, facing, stairs, lair, champion, trail } = floor;
  const { name, palette } = styleOf(depth);
  return {
    floor: depth,
    floorName: name,
    palette,
    position: pointOf(floor, at),
    facing: HEADINGS[facing],
    stairs: pointOf(floor, stairs),
    champion:
      champion && lair ? { ...pointOf(floor, lair), kind: champion.kind, who: champion.who } : null,
    places: floor.places
      .filter(({ tile }) => floor.seen[tile] !== "0")
      .map((place) => ({
        ...pointOf(floor, place.tile),
        kind: place.kind,
        name: placeKindOf(place).name,
        sign: placeKindOf(place).sign,
        spent: isSpent(place),
      })),
    trail: trail?.tiles.map((tile) => pointOf(floor, tile)) ?? [],
  };
}

function havingsOf(state: DonjonState) {
  const { pack, trade, motion, lore } = state;
  return {
    barred: extrasAtPlace(state).flatMap(({ label, barred }) =>
      barred ? [{ label, why: barred }] : [],
    ),
    pack: carried(state).map((id) => ({
      id,
      name: thingOf(id).name,
      count: pack[id] ?? 0,
      detail: detailOf(state, id),
    })),
    trade: trade ? boonInWords(trade.held) : null,
    motion: motion?.label ?? null,
    bestiary: bestiaryOf(lore),
  };
}

/** Rows of `#` wall, `.` floor, `$` gold, and a space for what has not been seen. */
function mapOf({ size, tiles, seen, gold }: Floor): string[] {
  const rows: string[] = [];
  for (let start = 0; start < tiles.length; start += size) {
    let row = "";
    for (let tile = start; tile < start + size; tile++) {
      row += seen[tile] === "0" ? " " : gold.includes(tile) ? "$" : tiles[tile];
    }
    rows.push(row);
  }
  return rows;
}

/** The monster that is faced or offers to join, or at rest the companion whose talk is next. */
export function addressedId(state: DonjonState): number | undefined {
  const fight = fightOf(state);
  if (fight) return fight.offer ?? addressedIn(fight)?.id;
  return state.phase.kind === "rest" ? state.phase.waiting[0] : undefined;
}

function companyOf(state: DonjonState) {
  const { phase } = state;
  const fight = fightOf(state);
  return {
    phase: fight?.offer === undefined ? phase.kind : ("offer" as const),
    gold: state.gold,
    party: state.party.map((member) => memberView(state, member)),
    monsters: fight?.monsters.map(monsterView) ?? [],
    acting: (fight && actorIn(state, fight)?.id) ?? null,
    addressed: addressedId(state) ?? null,
    vows: state.vows.map(sentenceOf),
    boons: boonsInWords(state.boons),
  };
}

function bodyView({ id, name, hp, maxHp, level, conditions, dead }: Member) {
  const active = Object.entries(conditions).flatMap(([condition, on]) => (on ? [condition] : []));
  return { id, name, hp, maxHp, level, conditions: dead ? ["dead"] : hp === 0 ? ["down"] : active };
}

function memberView(state: DonjonState, member: Member): MemberView {
  const body = bodyView(member);
  if (!isHero(member)) {
    const { name, detail } = kindOf(member).signature;
    const seat = playerOf(state, member);
    return {
      ...body,
      kind: member.kind,
      loyalty: loyaltyOf(member),
      shiny: member.shiny ?? false,
      signature: `${name}: ${detail.toLowerCase()}`,
      ...(seat !== undefined && { seat }),
      ...cardOf(member),
    };
  }
  const pool = { uses: usesLeft(state, member), maxUses: poolOf(state, member) };
  return { ...body, kind: member.calling, seat: seatOf(state, member), ...pool };
}

function monsterView(monster: Monster): MonsterView {
  const {
    kind,
    temper,
    rank,
    shiny = false,
    talk: { open },
  } = monster;
  const champion = championOf(monster);
  return {
    ...bodyView(monster),
    kind,
    mood: moodOf(monster),
    temper,
    rank,
    shiny,
    tell: champion ? nextStepWith(monster) : kindOf(monster).tell,
    goodwill: Math.floor(100 * goodwillOf(monster)) / 100,
    ...(champion && {
      title: champion.title,
      next: nextMoveOf(monster)?.name,
      exposed: monster.exposed ?? false,
    }),
    ...cardOf(monster),
    ...(open?.kind === "terms" && { terms: termsInWords(open.terms) }),
  };
}

/** Each kind starts from its own number, so that the first of every kind does not wear the same hat. */
const lookOf = (monster: Monster): number =>
  KIND_IDS.indexOf(monster.kind) * 10 + Math.max(0, kindOf(monster).names.indexOf(monster.name));

/** What the party has learned of a monster, has promised it, and is being asked by it. */
function cardOf(monster: Monster) {
  const { who, known, met, cut, promisedIn, promisedGold } = monster;
  const question = openQuestionOf(monster);
  const debts = [
    promisedIn !== undefined && `${promisedGold ?? "some"} gold`,
    cut !== undefined && `${cut}% of the loot`,
  ].filter((debt) => debt !== false);
  return {
    ...(who && { who }),
    look: lookOf(monster),
    known: known.map((topic) => ({
      topic,
      note: noteOn(monster, topic),
      ...(isNeed(topic) && { met: met.includes(topic) }),
    })),
    ...(question && {
      asks: { text: question.text, answers: question.answers.map(({ say }) => say) },
    }),
    ...(debts.length > 0 && { owed: debts.join(" and ") }),
  };
}
