import { itKeepsPartiesWhole } from "../../../support/party-acts.ts";

itKeepsPartiesWhole("training", { runs: 1 });
