// This runs in a worker thread.
import type { KindId } from "../../../../shared/games/donjon/content/kinds.ts";
import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { loadEncoder } from "./encoder.ts";
import { createJudge, readModel } from "./judge.ts";

const judgeLine = createJudge(readModel(), await loadEncoder());

export const judge = ({ text, hearer }: { text: string; hearer?: KindId }): Promise<Judgment> =>
  judgeLine(text, hearer);
