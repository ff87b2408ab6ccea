import { itKeepsSecrets } from "../../../support/secrets.ts";

itKeepsSecrets("expedition");
