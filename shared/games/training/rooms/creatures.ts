import type { Table } from "../../../engine/table.ts";
import { check, succeeds } from "../../../rules/d20.ts";
import { attackOption, createFoe, secondWayOption, startFight } from "../rules/fight.ts";
import { HIDE, POINTS, RETREAT, SOOTHE, TALK } from "../content/numbers.ts";
import type { Foe, Option, Run } from "../rules/state.ts";

export function golemOptions(run: Run): Option[] {
  return [
    corridorAttack(run, createFoe("golem")),
    {
      id: "hide",
      key: "2",
      label: "Hide in an alcove",
      attempt: check(run.hero, HIDE),
      perform: (table) => hideFromGolem(run, table),
    },
    {
      id: "talk",
      key: "3",
      label: "Talk to it",
      attempt: check(run.hero, TALK),
      perform: (table) => talkToGolem(run, table),
    },
  ];
}

export function corridorFightOptions(run: Run, foe: Foe): Option[] {
  return [corridorAttack(run, foe), foe.kind === "bat" ? soothe(run, foe) : retreat(run, foe)];
}

function corridorAttack(run: Run, foe: Foe): Option {
  return attackOption(run, foe, (table) => getPast(run, `Defeated a ${foe.name}`, table));
}

function soothe(run: Run, bat: Foe): Option {
  return secondWayOption(run, bat, {
    id: "soothe",
    label: "Shade the torch and hum",
    detail: "A calm bat might come along. If you fail, it bites",
    attempt: check(run.hero, SOOTHE),
    blunders: [
      "You hum a lullaby. In Bat, it is a remark about its mother.",
      "You shade the torch with your sleeve. Now there are two things on fire.",
      "You say “There, there.” It goes there, at speed, and comes back.",
    ],
    worked(table) {
      run.batFriend = true;
      table.tell("The shrieking runs down. The bat hooks itself under your elbow, and is yours.");
      getPast(run, "Adopted a Startled Bat", table);
    },
  });
}

function retreat(run: Run, golem: Foe): Option {
  return secondWayOption(run, golem, {
    id: "retreat",
    label: "Break off and hide",
    detail: "Ends the fight. If you fail, it strikes",
    attempt: check(run.hero, RETREAT),
    blunders: [
      "You dive behind a pillar. It is a painting of a pillar.",
      "You hide behind the golem. It turns round.",
      "You slip into the shadows, and say “Ha!”",
    ],
    worked(table) {
      table.tell("You step onto a ledge just above its eye level. It declares victory, and goes.");
      getPast(run, "Gave a Small Golem the slip", table);
    },
  });
}

/**
 * @idea A conditional: One roll, two futures. If the check succeeds the golem goes by; otherwise
 * the scene becomes a fight.
 */
function hideFromGolem(run: Run, table: Table): void {
  table.cite(hideFromGolem);
  if (succeeds(check(run.hero, HIDE), table)) {
    table.tell("You stand in an alcove and think statue thoughts. The golem dusts you, and goes.");
    return getPast(run, "Hid from a Small Golem", table);
  }
  const spotted = "Most of you fits in the alcove. The golem raises its fists at the rest.";
  startFight(run, createFoe("golem"), spotted, table);
}

/**
 * @idea Data: Talking is the same rule as hiding with another constant. TALK names the ability and
 * the difficulty, so the check needs to know nothing about golems.
 */
function talkToGolem(run: Run, table: Table): void {
  table.cite(talkToGolem);
  if (succeeds(check(run.hero, TALK), table)) {
    run.golemFriend = true;
    table.tell(
      "You ask if it has grown. Nobody has ever asked. It clomps away, standing very tall.",
    );
    table.tell("At the corner it turns, and mimes that you need only whistle.");
    return getPast(run, "Charmed a Small Golem", table);
  }
  const offended = "You open with “Hello, little fellow.” The golem raises its fists.";
  startFight(run, createFoe("golem"), offended, table);
}

/** However a creature was dealt with, it earns the same. */
function getPast(run: Run, how: string, table: Table): void {
  run.merits.push({ label: how, points: POINTS.creature });
  run.route.push(`${how}.`);
  run.scene = { at: "corridor" };
  table.tell("The corridor is yours again.");
}
