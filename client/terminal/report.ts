import { Refused, type Snapshot } from "../api/index.ts";
import type { Context } from "./context.ts";

/** `/report NAME WHY` is about that seat's name, and `/report-chat NAME WHY` about the last thing that they said. */
export async function report(
  command: "report" | "report-chat",
  words: string,
  { id, seats }: Snapshot,
  { client, screen }: Context,
): Promise<void> {
  const typed = `${words.toLowerCase()} `;
  const [whom] = seats
    .flatMap((card) => [card.name, String(card.seat + 1)].map((called) => ({ ...card, called })))
    .filter(({ called }) => typed.startsWith(`${called.toLowerCase()} `))
    .sort((one, other) => other.called.length - one.called.length);
  if (!whom) throw objection(`Say whom, and why if you like: /${command} NAME WHY`);
  const { seat, name } = whom;
  const reason = words.slice(whom.called.length).trim();

  if (command === "report") {
    await client.report(id, { seat, name, reason });
    return screen.line([`An admin will look at the name ${name}.`, "dim"]);
  }
  const { events } = await client.session(id);
  const line = events.findLast(({ type, text }) => type === "chat" && text.startsWith(`${name}: `));
  if (!line) throw objection(`${name} has said nothing lately.`);
  await client.report(id, { seq: line.seq, reason });
  screen.line([`An admin will look at "${line.text}", and can read this game's chat.`, "dim"]);
}

const objection = (detail: string): Refused =>
  new Refused({ status: 400, code: "bad_input", detail });
