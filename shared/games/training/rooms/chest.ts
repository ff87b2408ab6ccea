import { pick } from "../../../engine/dice.ts";
import type { Table } from "../../../engine/table.ts";
import { check, succeeds } from "../../../rules/d20.ts";
import { BLUE, isDown, wound } from "../rules/hero.ts";
import { DISARM, INSPECT, LICK, NEEDLE, POINTS, POISON } from "../content/numbers.ts";
import type { Chest, Option, Run } from "../rules/state.ts";
import { enter } from "../rules/narration.ts";
import { enterFountainRoom } from "./fountain.ts";
import { learnWeakness } from "./guardian.ts";

/**
 * @idea Probability: The chest is filled as you walk in, with one of four things, each as likely as
 * the next. The server knows which. It does not tell your browser.
 */
export function enterChestRoom(run: Run, table: Table): void {
  const content = pick(["trap", "nothing", "potion", "hint"] as const, table.dice);
  const chest: Chest = { at: "chest", content, inspected: false, trapSeen: false };

  enter(run, { title: "The Chest", room: "chest", scene: chest }, table);
  table.cite(enterChestRoom);
  table.tell("An empty room. In the exact middle of it sits one small chest, looking innocent.");
}

export function chestOptions(run: Run, chest: Chest): Option[] {
  const options: Option[] = [];
  if (!chest.inspected) {
    options.push({
      id: "inspect",
      key: "1",
      label: "Inspect it for traps",
      attempt: check(run.hero, INSPECT),
      perform: (table) => inspectChest(run, chest, table),
    });
  }
  if (chest.trapSeen) {
    options.push({
      id: "disarm",
      key: "1",
      label: "Disarm the trap",
      attempt: check(run.hero, DISARM),
      perform: (table) => disarmTrap(run, chest, table),
    });
  }
  options.push(
    {
      id: "open",
      key: "2",
      label: chest.trapSeen ? "Open it anyway, and dodge" : "Open it",
      attempt: chest.trapSeen ? check(run.hero, NEEDLE) : undefined,
      perform: (table) => openChest(run, chest, table),
    },
    leave(
      run,
      "chest",
      "You walk past. You will wonder about that chest for the rest of your life.",
      "3",
    ),
  );
  if (chest.trapSeen) {
    options.push({
      id: "lick",
      key: "4",
      label: "Taste the green stuff",
      detail: "If you fail, you die. There is no reason to do this",
      attempt: check(run.hero, LICK),
      perform: (table) => lickNeedle(run, table),
    });
  }
  return options;
}

export function potionOptions(run: Run): Option[] {
  return [
    { id: "drink", key: "1", label: "Drink it", perform: (table) => drinkPotion(run, table) },
    leave(run, "potion", "You put it back, and remain the colour you came in.", "2"),
  ];
}

function leave(run: Run, what: string, text: string, key: string): Option {
  return {
    id: "leave",
    key,
    label: "Leave it alone",
    perform(table) {
      table.tell(text);
      moveOn(run, `Left the ${what} alone.`, table);
    },
  };
}

/**
 * @idea A conditional: Two questions, three answers. A failed check reads the same whether or not
 * there is a trap, so it gives nothing away.
 */
function inspectChest(run: Run, chest: Chest, table: Table): void {
  table.cite(inspectChest);
  chest.inspected = true;

  if (!succeeds(check(run.hero, INSPECT), table)) {
    table.tell("After careful study you are confident that it is a chest.");
  } else if (chest.content === "trap") {
    chest.trapSeen = true;
    table.tell("There: a hair-thin wire, and a needle with something green on the end.");
  } else {
    table.tell(
      "No wires, no needles, no teeth. It really is innocent. It seems hurt that you asked.",
    );
  }
}

/**
 * @idea A conditional: The game looks at what the chest holds and runs exactly one branch. The
 * compiler checks that none of the four has been forgotten.
 */
function openChest(run: Run, chest: Chest, table: Table): void {
  table.cite(openChest);
  chest.open = true;
  table.tell({
    type: "narration",
    text: "The lid creaks. Dust swirls. Somewhere, a choir draws breath.",
    effect: "door",
  });

  switch (chest.content) {
    case "trap":
      return springNeedleTrap(run, table);
    case "nothing":
      table.tell("Inside is nothing. Absolutely nothing. The choir goes home.");
      return moveOn(run, "Discovered nothing, with great drama.", table);
    case "potion":
      run.scene = { at: "potion" };
      return table.tell("A Potion of Blueness! Under EFFECTS, the label says “Yes.”");
    case "hint":
      table.tell(
        "Inside is a repair ticket for “1 guardian, brass”. Nothing on it has been ticked.",
      );
      learnWeakness(run, table);
      return moveOn(run, "Read the guardian's repair ticket.", table);
  }
}

/**
 * @idea A function: Failing here calls the very same function as opening a trapped chest. The trap
 * is written once, however it is set off.
 */
function disarmTrap(run: Run, chest: Chest, table: Table): void {
  table.cite(disarmTrap);
  if (!succeeds(check(run.hero, DISARM), table)) {
    table.tell("You ease the wire aside. It was the wire that holds the needle back.");
    return springNeedleTrap(run, table);
  }
  run.merits.push({ label: "Disarmed a trap", points: POINTS.trapDisarmed });
  chest.open = true;
  table.tell(
    "The needle droops. The chest holds only the rest of the trap, and a note: FULL MARKS.",
  );
  moveOn(run, "Disarmed the chest.", table);
}

/**
 * @idea A conditional: One check sits inside another. The poison is only rolled for if the needle
 * hit, so the chance of suffering both is the two chances multiplied.
 */
function springNeedleTrap(run: Run, table: Table): void {
  table.cite(springNeedleTrap);
  const { hero } = run;
  run.trapsTriggered += 1;
  table.tell("Twang. A needle!");

  if (succeeds(check(hero, NEEDLE), table)) {
    table.tell("You bend in a way you did not know about. The needle sails past.");
    return moveOn(run, "Dodged the chest's needle.", table);
  }
  table.tell("It gets you in the thumb, which begins to turn green.");
  wound(hero, NEEDLE.damage, table);
  if (isDown(hero)) return;

  if (succeeds(check(hero, POISON), table)) {
    table.tell("The poison gives up. You have eaten in the Guild canteen.");
  } else {
    table.tell("The room goes round twice, and you taste sprouts.");
    wound(hero, POISON.damage, table);
  }
  moveOn(run, "Found the chest's needle by hand.", table);
}

/**
 * @idea A variable: The damage here is no fixed number. It is whatever your HP is at this moment,
 * so it is always exactly enough.
 */
function lickNeedle(run: Run, table: Table): void {
  table.cite(lickNeedle);
  if (succeeds(check(run.hero, LICK), table)) {
    run.merits.push({ label: "Disarmed a trap, orally", points: POINTS.trapDisarmed });
    table.tell("Sprouts, with a hint of doom. You finish it. The trap is now perfectly safe.");
    return moveOn(run, "Ate the chest's poison.", table);
  }
  table.tell("It is poison. You feel that you have settled the question.");
  wound(run.hero, run.hero.hp, table);
}

/**
 * @idea State: The potion adds one item to a list. No roll ever reads that list, but the people
 * whom you meet do, and so does the list of choices at the fountain.
 */
function drinkPotion(run: Run, table: Table): void {
  table.cite(drinkPotion);
  run.hero.statuses.push(BLUE);
  table.tell(`It tastes of blue. You wait for the powers. You are now ${BLUE}.`);
  moveOn(run, "Turned blue, voluntarily.", table);
}

function moveOn(run: Run, summary: string, table: Table): void {
  run.route.push(summary);
  if (!isDown(run.hero)) enterFountainRoom(run, table);
}
