import supertest from "supertest";
import { expect } from "vitest";
import { ProblemBody } from "../../shared/protocol/problem.ts";
import { Snapshot, Welcome } from "../../shared/protocol/session.ts";

/** Calls a server over HTTP, as a script would. */
export function callerAt(url) {
  function call(method, path, token) {
    const request = supertest(url)[method](path);
    return token ? request.auth(token, { type: "bearer" }) : request;
  }

  function playerIn(welcome, token = welcome.token) {
    const path = `/sessions/${welcome.id}`;
    const player = {
      id: welcome.id,
      token,
      path,
      welcome,
      get: (rest = "") => call("get", path + rest, token),
      post: (rest, body) => call("post", path + rest, token).send(body),
      act: (action) =>
        player.post("/action", typeof action === "string" ? { choice: action } : action),
      leave: () => call("delete", path, token),
      look: async () => Snapshot.parse((await player.get().expect(200)).body),
      story: async () => (await player.get("/events?limit=1000").expect(200)).body.events,
      /** Takes the first choice each time, and gives every answer. */
      async playOn(moves = Infinity) {
        const answers = [await player.look()];
        while (answers.at(-1).status === "playing" && answers.length <= moves) {
          const { body } = await player.act(firstChoice(answers.at(-1))).expect(200);
          answers.push(Snapshot.parse(body));
        }
        return answers.slice(1);
      },
    };
    return player;
  }

  return {
    url,
    call,
    playerIn,
    get: (path, token) => call("get", path, token),
    post: (path, body, token) => call("post", path, token).send(body),
    enrol: async (name, password = undefined) =>
      (await call("post", "/players").send({ name, password }).expect(201)).body,
    async join(code, name = undefined, token = undefined) {
      const { body } = await call("post", "/sessions/join", token).send({ code, name }).expect(200);
      return playerIn(Welcome.parse(body), token);
    },
    /** Opens the solo fixture, unless the request names another game. */
    async open(request = {}, token = undefined) {
      const { body } = await call("post", "/sessions", token)
        .send({ game: "orchard", ...request })
        .expect(201);
      return playerIn(Welcome.parse(body), token);
    },
  };
}

export function firstChoice({ choices: [{ id, input }] }) {
  return input ? { choice: id, text: input.suggestions[0] } : { choice: id };
}

export async function expectProblem(request, status, code, cause = "") {
  const response = await request;
  expect(response.body).toMatchObject({ status, code, detail: expect.stringContaining(cause) });
  expect(response.status).toBe(status);
  expect(response.type).toBe("application/problem+json");
  return ProblemBody.parse(response.body);
}
