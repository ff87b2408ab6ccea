import { ask } from "../shell/ask.ts";

export const askToDiscard = (title: string): Promise<boolean> =>
  ask({
    title: `Discard ‘${title}’?`,
    text: "This draft is kept only in this browser, and it will be gone for good.",
    yes: "Discard it",
    no: "Keep it",
  });

export const askToDelete = (title: string, work: () => Promise<void>): Promise<boolean> =>
  ask({
    title: `Delete ‘${title}’?`,
    text: "It will be gone for good, and so will its drafts. Games in progress will go on.",
    yes: "Delete for good",
    no: "Keep it",
    work,
  });
