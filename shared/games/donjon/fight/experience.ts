import { OUTGROWN } from "../content/numbers.ts";
import { fullHealth } from "../model/figures.ts";
import type { Run } from "../model/run.ts";
import { isHero } from "../model/queries.ts";
import type { Member } from "../model/state.ts";
import { SKILLS } from "./skills.ts";

const HEROES = 3;

const experienceToLeave = (level: number): number => 12 * level + 9 * level * level;

/** A party of more than three shares it out, and so learns more slowly. */
export function shareExperience(run: Run, total: number): void {
  const living = run.state.party.filter(({ dead }) => !dead);
  const share = Math.round((total * HEROES) / Math.max(HEROES, living.length));

  for (const member of living) {
    const above = Math.max(0, member.level - run.state.floor.depth - 1);
    member.experience += Math.round(share * OUTGROWN ** above);
    while (member.experience >= experienceToLeave(member.level)) {
      member.experience -= experienceToLeave(member.level);
      levelUp(run, member);
    }
  }
}

export function levelUp(run: Run, member: Member): void {
  member.level += 1;
  const gain = fullHealth(run.state, member) - member.maxHp;
  member.maxHp += gain;
  member.hp += gain;

  const learnt = SKILLS.find(
    ({ calling, level }) => isHero(member) && calling === member.calling && level === member.level,
  );
  run.tell(
    `${member.name} reaches level ${member.level}${learnt ? `, and learns ${learnt.name}` : ""}.`,
    "boon",
    member,
  );
}
