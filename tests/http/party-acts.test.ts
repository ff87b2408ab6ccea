import { itKeepsPartiesWhole } from "../support/party-acts.ts";

itKeepsPartiesWhole("picnic", { runs: 6 });
