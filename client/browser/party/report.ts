import { html } from "lit-html";
import { DECLINED } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";

export const REPORTED = { done: "Thank you. An admin will look." };

/** Asks what is wrong, and sends that. */
export async function askToReport(
  title: string,
  text: unknown,
  send: (reason: string) => Promise<unknown>,
): Promise<unknown> {
  const sent = await ask({
    title,
    text,
    fields: html`<label class="field">
      What is wrong with it? <input name="reason" maxlength="500" autocomplete="off" />
    </label>`,
    harmless: true,
    no: "Never mind",
    yes: "Report it",
    work: (field) => send(field("reason")),
  });
  return sent || DECLINED;
}

export const askToReportName = (name: string, send: (reason: string) => Promise<unknown>) =>
  askToReport(
    `Report ${name}?`,
    "An admin will look at their name and portrait. They are not told who asked.",
    send,
  );
