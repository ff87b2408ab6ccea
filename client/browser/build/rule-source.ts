export type Token = [text: string, kind?: "keyword" | "string" | "number" | "constant"];

export interface RuleSource {
  /** Such as "A loop". */
  idea: string;
  explanation: string;
  file: string;
  /** The function, after the short constants that it uses. */
  code: Token[];
}

/** By folder and function name, as in "<game>/<function>" or "rules/succeeds". */
export type RuleSources = Record<string, RuleSource>;

/** One of the pages in docs/guides. */
export interface Guide {
  title: string;
  html: string;
}
