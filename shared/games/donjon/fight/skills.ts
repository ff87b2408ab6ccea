import type { CallingId } from "../content/callings.ts";
import { figuresOf, usesLeft } from "../model/figures.ts";
import { sway } from "../model/moods.ts";
import type { Run } from "../model/run.ts";
import { fightOf, standing } from "../model/queries.ts";
import type { DonjonState, Fight, Hero, Member, Monster } from "../model/state.ts";
import { afflict, attackOn, heal, rollDice, strike, strikeAll, type Blow } from "./blows.ts";
import { rollD20 } from "../rules/rolls.ts";

interface Casting {
  run: Run;
  fight: Fight;
  hero: Hero;
  /** The monster that is addressed. */
  target: Monster;
  name: string;
}

export interface Skill {
  id: string;
  name: string;
  calling: CallingId;
  level: number;
  detail: string;
  /** Whether its roll is an attack on the addressed monster, or else one against `FOCUS`. */
  aimed: boolean;
  /** Left out, it can always be used. */
  isOfUse?: (state: DonjonState, hero: Hero) => boolean;
  use(casting: Casting): void;
}

/** What a skill or spell that is aimed at no enemy must reach, to work in full. */
const FOCUS = 10;

const atOne = (blow: Blow) => ({
  aimed: true,
  use: ({ run, fight, hero, target, name }: Casting) =>
    void strike(run, fight, hero, target, { label: name, ...blow }),
});

const atAll = (blow: Blow) => ({
  aimed: true,
  use({ run, fight, hero, name }: Casting) {
    strikeAll(run, fight, hero, { label: name, ...blow });
  },
});

const living = ({ party }: DonjonState): Member[] => party.filter(({ dead }) => !dead);
const isHurt = ({ hp, maxHp }: Member): boolean => hp < maxHp;
const someoneHurt = (state: DonjonState): boolean => living(state).some(isHurt);

export const SKILLS: Skill[] = [
  {
    id: "power-strike",
    name: "Power Strike",
    calling: "fighter",
    level: 1,
    detail: "Three times the dice",
    ...atOne({ dice: 3 }),
  },
  {
    id: "shield-bash",
    name: "Shield Bash",
    calling: "fighter",
    level: 2,
    detail: "Hits, and knocks it down",
    ...atOne({ inflicts: "prone" }),
  },
  {
    id: "second-wind",
    name: "Second Wind",
    calling: "fighter",
    level: 3,
    detail: "Heals herself",
    aimed: false,
    isOfUse: (_state, hero) => isHurt(hero),
    use: (casting) => mend(casting, [casting.hero], 3),
  },
  {
    id: "cleave",
    name: "Cleave",
    calling: "fighter",
    level: 4,
    detail: "Twice the dice, at every monster",
    ...atAll({ dice: 2 }),
  },
  {
    id: "challenge",
    name: "Challenge",
    calling: "fighter",
    level: 6,
    detail: "Draws every attack for this fight, with +3 armour",
    aimed: false,
    isOfUse: (_state, hero) => !hero.conditions.challenging,
    use(casting) {
      const { run, hero } = casting;
      if (!focuses(casting)) return run.tell(`${hero.name} bangs her shield. Nobody looks round.`);
      hero.conditions.challenging = true;
      run.tell(
        `${hero.name} bangs her shield, and says something about mothers.`,
        "condition",
        hero,
      );
    },
  },

  {
    id: "cure-wounds",
    name: "Cure Wounds",
    calling: "cleric",
    level: 1,
    detail: "Heals the worst hurt, even if down, and cures poison",
    aimed: false,
    isOfUse: someoneHurt,
    use(casting) {
      const byNeed = living(casting.run.state).sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);
      mend(casting, byNeed.slice(0, 1), 3);
    },
  },
  {
    id: "bless",
    name: "Bless",
    calling: "cleric",
    level: 2,
    detail: "+3 to hit for the party, for this fight",
    aimed: false,
    isOfUse: (_state, hero) => !hero.conditions.blessed,
    use(casting) {
      const { run, hero } = casting;
      const blessed = focuses(casting) ? standing(run.state) : [hero];
      for (const member of blessed) member.conditions.blessed = true;
      run.tell(
        `${blessed.length > 1 ? "The party" : `Only ${hero.name}`} is blessed.`,
        "heal",
        hero,
      );
    },
  },
  {
    id: "searing-light",
    name: "Searing Light",
    calling: "cleric",
    level: 3,
    detail: "Four times the dice",
    ...atOne({ dice: 4, effect: "light" }),
  },
  {
    id: "prayer",
    name: "Prayer of Healing",
    calling: "cleric",
    level: 4,
    detail: "Heals everyone",
    aimed: false,
    isOfUse: someoneHurt,
    use: (casting) => mend(casting, living(casting.run.state).filter(isHurt), 1),
  },
  {
    id: "revivify",
    name: "Revivify",
    calling: "cleric",
    level: 5,
    detail: "Raises one of the dead. At camp, it raises them all",
    aimed: false,
    isOfUse: ({ party }) => party.some(({ dead }) => dead),
    use(casting) {
      const { run, hero } = casting;
      const body = run.state.party.find(({ dead }) => dead);
      if (!body || !focuses(casting)) return run.tell("Nobody answers.");
      raise(run, body, `${hero.name} casts Revivify. `);
    },
  },

  {
    id: "magic-missile",
    name: "Magic Missile",
    calling: "wizard",
    level: 1,
    detail: "Three times the dice, and half on a miss",
    ...atOne({ dice: 3, grazes: true, effect: "missile" }),
  },
  {
    id: "web",
    name: "Web",
    calling: "wizard",
    level: 2,
    detail: "Holds it fast, without hurting or angering it",
    aimed: true,
    use({ run, hero, target, name }) {
      if (rollD20(run, attackOn(run.state, hero, target, name), hero).success)
        afflict(run, target, "bound");
      else run.tell("The web decorates the ceiling.", "miss", target);
    },
  },
  {
    id: "burning-hands",
    name: "Burning Hands",
    calling: "wizard",
    level: 3,
    detail: "Twice the dice at every monster, and half on a miss",
    ...atAll({ dice: 2, grazes: true, effect: "fire" }),
  },
  {
    id: "charm",
    name: "Charm",
    calling: "wizard",
    level: 4,
    detail: "It likes you more",
    aimed: false,
    use(casting) {
      const { run, target } = casting;
      const works = focuses(casting);
      sway(target, works ? 3 : 1);
      run.tell(
        `${target.name} ${works ? "finds you oddly likeable" : "blinks"}.`,
        "condition",
        target,
        "charm",
      );
    },
  },
  {
    id: "fireball",
    name: "Fireball",
    calling: "wizard",
    level: 6,
    detail: "Four times the dice at every monster, and half on a miss",
    ...atAll({ dice: 4, grazes: true, effect: "fire" }),
  },
];

export function skillsOf({ calling, level }: Hero): Skill[] {
  return SKILLS.filter((skill) => skill.calling === calling && skill.level <= level);
}

export const knows = (hero: Hero, id: string): boolean =>
  skillsOf(hero).some((skill) => skill.id === id);

export function focusOf(state: DonjonState, hero: Hero, name: string) {
  return {
    label: `${hero.name}: ${name}`,
    modifier: figuresOf(state, hero).attackBonus,
    target: FOCUS,
  };
}

function focuses({ run, hero, name }: Casting): boolean {
  return rollD20(run, focusOf(run.state, hero, name), hero).success;
}

/** That many d6 and twice the healer's level; half of it if the roll fails. */
function mend(casting: Casting, patients: Member[], dice: number): void {
  const { run, hero } = casting;
  const share = focuses(casting) ? 1 : 0.5;
  const amount = Math.ceil(share * (rollDice(run, dice, 6) + 2 * hero.level));

  for (const patient of patients) {
    patient.conditions.poisoned = undefined;
    run.tell(`${patient.name} is healed for ${heal(patient, amount)}.`, "heal", patient);
  }
}

export function raise(run: Run, body: Member, how = ""): void {
  Object.assign(body, { dead: undefined, hp: Math.ceil(body.maxHp / 2) });
  const order = fightOf(run.state)?.order;
  if (order && !order.includes(body.id)) order.push(body.id);
  run.tell(
    `${how}${body.name} sits up, and asks what everyone is looking at.`,
    "heal",
    body,
    "light",
  );
}

/** It has a use left, and the skill would do something now. */
export const canUse = (state: DonjonState, hero: Hero, { isOfUse }: Skill): boolean =>
  usesLeft(state, hero) > 0 && isOfUse?.(state, hero) !== false;
