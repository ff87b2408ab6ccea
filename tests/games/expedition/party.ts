import * as party from "../../support/party.ts";

export const gather = (hall, people, request) =>
  party.gather(hall, people, { game: "expedition", ...request });

export const setOut = (hall, people, request) =>
  party.setOut(hall, people, { game: "expedition", ...request });
