import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A stand-in for TypeSafe's service on loopback. `behave` answers each request, and can be replaced. */
export async function standInForJev() {
  const jev = {
    requests: [],
    behave: (response, body) => response.end(JSON.stringify(answerTo(body))),
    down() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    jev.requests.push({ url: request.url, authorization: request.headers.authorization, body });
    response.setHeader("content-type", "application/json");
    jev.behave(response, body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(jev.down);

  const TYPESAFE_BASE_URL = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(jev, { settings: { TYPESAFE_API_KEY: "stand-in-key", TYPESAFE_BASE_URL } });
}

/** It hears flattery and no intent in everything, picks the last of any other choice, and says yes. */
export function answerTo({ questions }) {
  const answers = Object.entries(questions).map(([name, { type, criteria }]) => {
    if (type === "noul") return [name, { type, noul: 0.9 }];
    const choice = name === "heard" ? "flattery" : Object.keys(criteria).at(-1);
    const other = Object.keys(criteria)[0];
    return [
      name,
      { type, choice, confidence: 0.8, probabilities: { [other]: 0.2, [choice]: 0.8 } },
    ];
  });
  return {
    model: "stand-in",
    answers: Object.fromEntries(answers),
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}
