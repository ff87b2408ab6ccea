import { itKeepsPartiesWhole } from "../../../support/party-acts.ts";

/** Camping draws ever worse company, and a party that only defends is soon beaten. */
const towardsEnd = ({ choices }) =>
  choices.find(({ id }) => ["camp", "defend", "no", "onward"].includes(id)).id;

itKeepsPartiesWhole("donjon", { towardsEnd, runs: 2 });
