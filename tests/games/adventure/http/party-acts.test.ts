import { itKeepsPartiesWhole } from "../../../support/party-acts.ts";

itKeepsPartiesWhole("adventure", { towardsEnd: () => ({ text: "give up" }) });
