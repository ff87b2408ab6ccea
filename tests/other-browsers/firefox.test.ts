import { openFirefox } from "./firefox.ts";
import { testVisits } from "./visits.ts";

testVisits("firefox", openFirefox);
