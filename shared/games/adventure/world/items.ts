import { readAction, verbLineOf, withinLimit } from "./actions.ts";
import { addVariant, guardOf } from "./conditions.ts";
import type { Item, ItemId, Power, Variant } from "./model.ts";
import { commaList, LONGEST_NAME } from "./names.ts";
import { fieldOf, isYes, numberOf, type Entry, type Line } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";
import { isStrayTopic } from "./topics.ts";

const USUAL_WEIGHT = 1;
const POWERS: Power[] = ["scent", "leap"];
const FIXED = "That is not something that a cat can carry.";

/** Some teams put `category:item` or the like above the name. */
export function namesOfItem(entry: Entry): { line: Line; names: string[] } {
  const line = entry.find((one) => !fieldOf(one)) ?? entry[0];
  const names = commaList(line.text);
  return { line, names: names.length > 0 ? names : [line.text] };
}

export function readItem(entry: Entry, id: ItemId, reader: Reader): Item {
  const { line: nameLine, names } = namesOfItem(entry);
  const item: Item = {
    id,
    ...reader.named(names, nameLine),
    description: "",
    weight: USUAL_WEIGHT,
    actions: [],
  };
  const lines = entry.slice(entry.indexOf(nameLine) + 1);
  for (const line of entry.slice(0, entry.indexOf(nameLine))) reader.skip(line, "an item");

  // What stands above the weight is description, even if it holds a colon.
  const weightLine = lines.find(({ text }) => numberOf(text) !== undefined);
  let weighed = false;
  let variant: Variant | undefined;

  for (const written of lines) {
    const { line, when } = guardOf(written, reader);
    const weight = written === weightLine ? numberOf(line.text) : declaredWeight(line);
    const described = line.number < (weightLine?.number ?? 0) && /^\p{Lu}/u.test(line.text);
    const verbLine = described ? undefined : verbLineOf(line);
    const last = item.actions.at(-1);

    if (weight !== undefined) {
      item.weight = Math.max(0, weight);
      weighed = true;
    } else if (isStrayTopic(line, reader) || readProperty(item, line, reader)) {
      continue;
    } else if (reader.living && /^Idle: /.test(line.text)) {
      item.idle = reader.added(
        item.idle,
        { when, text: reader.text(fieldOf(line)?.value ?? "", line) },
        line,
      );
    } else if (verbLine) {
      const owner = { among: "items", id, name: item.name } as const;
      item.actions.push(readAction({ ...verbLine, when }, line, owner, reader));
      variant = undefined;
    } else if (when) {
      variant = addVariant(item, when, line, reader);
    } else if (variant) {
      variant.text = reader.continued(variant.text, line);
    } else if (last) {
      last.message = reader.continued(last.message, line);
    } else if (line.text.includes(" ") || described) {
      item.description = reader.continued(item.description, line);
    } else {
      reader.skip(line, "an item");
    }
  }

  if (!weighed) {
    reader.warn(nameLine, `${quoted(item.name)} has no weight, so it weighs ${USUAL_WEIGHT}.`);
  }
  if (reader.living && item.proper) item.name = names[0]?.slice(0, LONGEST_NAME) ?? item.name;
  if (reader.takeRefuses) fixIfRefused(item);
  item.actions = withinLimit(item.actions, reader);
  return item;
}

function declaredWeight(line: Line): number | undefined {
  const field = fieldOf(line);
  return field?.name === "weight" ? numberOf(field.value) : undefined;
}

/** Tells whether the line was a property, known or not. */
function readProperty(item: Item, line: Line, reader: Reader): boolean {
  const field = fieldOf(line);
  if (!field) return false;
  const { name, value } = field;
  const number = numberOf(value);
  const power = POWERS.find((one) => one === value.toLowerCase());

  if (name === "fuel" && number !== undefined) item.fuel = Math.max(0, number);
  else if (name === "isfixed") item.fixed = isYes(value) ? FIXED : undefined;
  else if (name === "isproper") item.proper = isYes(value);
  else if (name === "power" && power && reader.living) item.power = power;
  else if (name === "description") item.description = reader.text(value, line);
  else if (number !== undefined || /^(true|false)$/i.test(value)) reader.skip(line, "an item");
  else return false;
  return true;
}

function fixIfRefused(item: Item): void {
  const refusal = item.actions.find(
    ({ verbs, events, when }) =>
      !when && events.length === 0 && verbs[0]?.words.join(" ") === "take",
  );
  if (!refusal) return;
  item.fixed = refusal.message || FIXED;
  item.actions = item.actions.filter((action) => action !== refusal);
}
