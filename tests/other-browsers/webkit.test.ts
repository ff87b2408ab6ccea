import { openWebkit } from "./webkit.ts";
import { testVisits } from "./visits.ts";

testVisits("webkit", openWebkit);
