import { itKeepsPartiesWhole } from "../../../support/party-acts.ts";

itKeepsPartiesWhole("expedition", { runs: 2 });
