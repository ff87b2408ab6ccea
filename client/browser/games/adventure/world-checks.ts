import type { WorldCheck } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { Refused } from "../../../api/index.ts";
import type { Mark } from "../../editor/code-editor.ts";
import type { OpenFile } from "../../editor/open-file.ts";
import { errorText } from "../../shell/action.ts";
import { adventure } from "./server.ts";

/** What the server made of one text. */
export interface Findings {
  text: string;
  /** A text that cannot be played has none. */
  report?: WorldCheck;
  marks: Mark[];
  /** Why it could not be checked. */
  failure?: string;
}

const PAUSE_MS = 600;
/** The solver puts a search last if it is not asked about for three seconds. */
const ASK_AGAIN_MS = 1000;
const RETRY_MS = 3000;

/** Checks a world whenever its author pauses, and asks again until the solver has a verdict. */
export function keepChecking(
  file: OpenFile,
  leaving: AbortSignal,
  found: (findings: Findings) => void,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wanted = file.text;

  function checkIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void check(wanted), ms);
  }

  async function check(text: string): Promise<void> {
    const answer = await adventure.checkWorld(text, { wait: false }).then(
      (report) => ({ report }),
      (error: unknown) => ({ error }),
    );
    if (text !== wanted || leaving.aborted) return;

    if ("report" in answer) {
      const { report } = answer;
      if (report.solution.pending) checkIn(ASK_AGAIN_MS);
      return found({ text, report, marks: marksOf(report.warnings, "warning") });
    }
    const { error } = answer;
    const refusal = error instanceof Refused ? error : undefined;
    if (refusal?.problems.length) return found({ text, marks: marksOf(refusal.problems, "error") });
    if (refusal?.mayHaveArrived || refusal?.retryAfter) checkIn(RETRY_MS);
    found({ text, marks: [], failure: errorText(error) });
  }

  file.addEventListener("change", () => {
    if (file.text === wanted) return;
    wanted = file.text;
    checkIn(PAUSE_MS);
  });
  leaving.addEventListener("abort", () => clearTimeout(timer));
  checkIn(0);
}

const marksOf = (
  remarks: { line: number; message: string }[],
  severity: Mark["severity"],
): Mark[] => remarks.map(({ line, message }) => ({ line, column: 1, severity, message }));
