import { KIND_IDS, type KindId } from "../../../../shared/games/donjon/content/kinds.ts";
import type { Oath } from "../../../../shared/games/donjon/speech/judgment.ts";

const GOLD = "(?:\\w+ ){0,2}?(?:gold|money|coins?)";
/** The wordings of each deed. `opposite` ones say it backwards: to spare is not to kill. */
const WORDINGS: { deed: Oath["deed"]; words: string; opposite?: boolean }[] = [
  {
    deed: "kill",
    words:
      "kill|slay|hurt|harm|attack|murder|fight|hit|stab|squash|destroy|lay a (?:hand|finger) on|raise (?:a|my) \\w+ against",
  },
  { deed: "kill", words: "spare", opposite: true },
  { deed: "talk to", words: "(?:talk|speak|chat|parley) (?:to|with)" },
  { deed: "give gold to", words: `give ${GOLD} to|pay|bribe|give(?= (?:\\w+ ){1,2}${GOLD})` },
  { deed: "run from", words: "(?:run|flee|retreat)(?: away)? from|flee" },
  { deed: "befriend", words: "befriend|recruit|(?:be|become|make) friends with|be a friend to" },
];

const PROMISE = "(?:promise|swear|vow|pledge|word|oath)";
const FILLER = "(?:(?:always|ever|again|also|do|solemnly|hereby|really) )*";
const COMMITMENT = `\\b(?:(?:i|we) ${FILLER}(?:will|shall|wont|shant)|ill|well|(?:im|i am|were|we are)(?: not| never)? (?:going to|gonna)|${PROMISE}(?: not| never)? to)(?: not| never)?`;
const SOME = "(?:(?:a|an|any|the|every|all|another|no|more|single|other|of|one|fellow|little) )*";
const ANYONE = "anyone|anybody|everyone|everybody|no ?one|nobody|monsters?|creatures?|soul";
const KIN = "(?:your|ur|thy) (?:kind|kin|people|folk|family|friends|brothers|sisters|sort)";
const KIND = KIND_IDS.join("|");

const OATHS = WORDINGS.map((wording) => ({
  ...wording,
  pattern: new RegExp(
    `${COMMITMENT} ${FILLER}(?:${wording.words}) ${SOME}(?:(?<kind>${KIND})s?|(?<anyone>${ANYONE})|(?<kin>${KIN})|you|u|ya|thee)\\b`,
  ),
}));
const NEGATION = /\b(not|never|wont|shant|no|noone|nobody)\b/;
/** "I never said I would", "I can't promise", "what if I won't". */
const DISOWNED = /\b(?:(?:never|not|didnt|cant|cannot|wont|dont) (?:say|said|promis|sw|vow|think))/;

/** The vow that a tidied line would make. `hearer` is the kind that "you" and "your kind" mean. */
export function oathIn(text: string, hearer?: KindId): Oath | undefined {
  const line = text.replaceAll("'", "");
  for (const { deed, opposite = false, pattern } of OATHS) {
    const found = pattern.exec(line);
    if (!found || DISOWNED.test(line.slice(0, found.index + "promise".length).trimEnd())) continue;
    if (line.slice(0, found.index).endsWith("if ")) continue;

    const will = NEGATION.test(found[0]) === opposite;
    const { kind, anyone, kin } = found.groups ?? {};
    // To the hearer alone, "I'll kill you" is a threat, and "I'll talk to you later" is no vow.
    const isMeant = deed === "kill" ? !will : new RegExp(`\\b${PROMISE}`).test(line);
    if (!kind && !anyone && !kin && !isMeant) continue;

    const whom = anyone ? "anyone" : kind ? KIND_IDS.find((id) => id === kind) : hearer;
    if (whom) return { will, deed, whom };
  }
  return undefined;
}
