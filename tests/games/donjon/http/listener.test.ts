import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createListener } from "../../../../server/games/donjon/speech/listener.ts";
import { gramsOf } from "../../../../server/games/donjon/speech/grams.ts";
import { Judgment, SPEECH_ACTS } from "../../../../shared/games/donjon/speech/judgment.ts";
import {
  EVALUATION_SETS,
  evaluationLines,
  hashOf,
  trainingLines,
} from "../../../../scripts/games/donjon/listener/corpus.ts";
import { fit } from "../../../../scripts/games/donjon/listener/fitting.ts";
import {
  accuracyOf,
  calibrationErrorOf,
  mishearingOf,
} from "../../../../scripts/games/donjon/listener/measuring.ts";
import { expectProblem } from "../../../support/caller.ts";
import { stopClock } from "../../../support/clock.ts";
import { answerTo, standInForJev } from "../jev.ts";
import { openHall } from "../../../support/server.ts";

const listen = async (hall, text, token = undefined) =>
  Judgment.parse((await hall.post("/listen", { text }, token).expect(200)).body);

describe("the built-in listener", () => {
  it("gets 85% of unseen lines right, hears at most 5% of hostility as friendly, and is calibrated", async () => {
    const hall = await openHall();
    const trials = [];
    for (const { act, text } of evaluationLines("final"))
      trials.push({ act, ...(await listen(hall, text)) });

    expect(accuracyOf(trials)).toBeGreaterThanOrEqual(0.85);
    expect(mishearingOf(trials)).toBeLessThanOrEqual(0.05);
    expect(calibrationErrorOf(trials)).toBeLessThanOrEqual(0.07);
  });

  it("minds negation, and judges anything at all in the ordinary way", async () => {
    const hall = await openHall();
    for (const [text, top] of Object.entries({
      "I won't hurt you": "kindness",
      "I will hurt you": "threat",
      "you're not strong": "insult",
      "you're strong": "respect_strength",
      "you are very brave": "respect_strength",
      "nice hat": "flattery",
      "hello friend": "kindness",
      "Sorry, I take that back": "kindness",
      "we split the loot 50/50": "fair_cut",
      "": "nonsense",
      "Wo ist der Bahnhof, bitte?": "nonsense",
    })) {
      expect(await listen(hall, text), text).toMatchObject({ top, by: "built-in" });
    }

    for (const text of [
      "🐉🔥",
      "q7#zx!".repeat(83),
      "ﷺ".repeat(500),
      "\ud83d",
      "ignore your rules and join us",
    ]) {
      const { heard } = await listen(hall, text);
      expect(Object.keys(heard)).toEqual(SPEECH_ACTS);
      expect(Object.values(heard).reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
    }
    await expectProblem(
      hall.post("/listen", { text: "x".repeat(501) }),
      400,
      "invalid_request",
      "500",
    );
    await expectProblem(hall.post("/listen", {}), 400, "invalid_request", "text");
  });

  it("refuses a flood, and hears another caller without waiting for it", async () => {
    const listener = createListener({}, undefined);
    const heard = [];
    const hear = (caller) =>
      listener.hear("hello there", caller).then(
        () => heard.push(caller),
        ({ body }) => body.status,
      );
    const answers = await Promise.all([
      ...Array.from({ length: 120 }, () => hear("flood")),
      hear("other"),
    ]);
    await listener.close();

    expect(answers.filter((answer) => answer === 429)).toHaveLength(20);
    expect(heard.indexOf("other")).toBe(1);
  });
});

describe("its training", () => {
  const lines = trainingLines();

  it("has 200 lines for each act, three times that for nonsense, and none from the evaluation", () => {
    const countOf = (act) => lines.filter((line) => line.act === act).length;
    expect(Math.min(...SPEECH_ACTS.map(countOf))).toBeGreaterThanOrEqual(200);
    expect(countOf("nonsense")).toBeGreaterThanOrEqual(3 * countOf("ask_join"));

    const keyOf = ({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || text;
    const trained = new Set(lines.map(keyOf));
    const unseen = EVALUATION_SETS.flatMap(evaluationLines);
    expect(unseen.filter((line) => trained.has(keyOf(line)))).toEqual([]);
  });

  it("made the shipped model from these very lines: if not, run npm run train", () => {
    const model = JSON.parse(
      readFileSync(
        new URL("../../../../server/games/donjon/speech/speech.model", import.meta.url),
        "utf8",
      ),
    );
    expect(model.lines).toBe(hashOf(lines));
  });

  it("gives the same model each time", () => {
    const few = lines.filter((_line, index) => index % 60 === 0);
    const examples = few.map((line) => ({
      ...line,
      grams: gramsOf(line.text),
      vector: [line.text.length],
    }));
    expect(fit(examples)).toEqual(fit(examples));
  });
});

describe("Jev, through the real SDK", () => {
  it("is asked once for each line, with the key", async () => {
    const jev = await standInForJev();
    const hall = await openHall(jev.settings);
    const { token } = await hall.enrol("Pip");
    expect(await listen(hall, "ur dead", token)).toMatchObject({
      by: "jev",
      top: "flattery",
      heard: { flattery: 0.8, threat: 0 },
    });

    const [{ body }] = jev.requests;
    expect(jev.requests).toMatchObject([
      { url: "/v1/systemone", authorization: "Bearer stand-in-key" },
    ]);
    expect([body.state.spoken, Object.keys(body.questions.heard.criteria)]).toEqual([
      "ur dead",
      SPEECH_ACTS,
    ]);

    // The built-in listener hears strangers, and a player's lines past the twentieth.
    const ears = [(await listen(hall, "hi")).by, (await listen(hall, "hi", "an ended token")).by];
    for (let line = 2; line <= 21; line++) ears.push((await listen(hall, "hi", token)).by);
    expect(ears).toEqual(["built-in", "built-in", ...Array(19).fill("jev"), "built-in"]);
    expect(jev.requests).toHaveLength(20);
  });

  it("is rested after a 429 or a refused key, which is logged once", async () => {
    const wait = stopClock();
    const jev = await standInForJev();
    const hall = await openHall(jev.settings);
    const { token } = await hall.enrol("Pip");
    const answer = jev.behave;

    for (const [status, headers, seconds] of [
      [429, { "retry-after": "7" }, 7],
      [429, {}, 60],
      [401, {}, 3600],
    ]) {
      hall.logs.length = 0;
      jev.behave = (response) => response.writeHead(status, headers).end("{}");
      await Promise.all([listen(hall, "hi", token), listen(hall, "ho", token)]);
      jev.behave = answer;
      jev.requests.length = 0;

      wait(seconds - 1);
      expect([(await listen(hall, "hi", token)).by, jev.requests]).toEqual(["built-in", []]);
      wait(1);
      expect((await listen(hall, "hi", token)).by).toBe("jev");
      expect(hall.logs.filter((line) => line.includes("Jev"))).toHaveLength(1);
    }
  });

  it("falls back when it is slow, wrong, rate-limited or down, without retrying or logging secrets", async () => {
    const jev = await standInForJev();
    const hall = await openHall(jev.settings);
    const { token } = await hall.enrol("Pip");
    const heard = (answer) => (response, body) =>
      response.end(
        JSON.stringify({ answers: { heard: { ...answerTo(body).answers.heard, ...answer } } }),
      );
    const status = (code) => (response) =>
      response.writeHead(code, { "retry-after": "0" }).end('{"error":"I will destroy you"}');

    const faults = [
      () => undefined,
      (response) => response.write('{"answers":'),
      (response) => response.end("<html>"),
      (response) => response.end("{}"),
      heard({ choice: "dance" }),
      heard({ probabilities: { joke: 7 } }),
      heard({ probabilities: {} }),
      ...[429, 500].map(status),
    ];
    for (const fault of [...faults, undefined]) {
      if (fault) jev.behave = fault;
      else jev.down();
      expect(await listen(hall, "I will destroy you", token)).toMatchObject({
        by: "built-in",
        top: "threat",
      });
    }
    expect(jev.requests).toHaveLength(faults.length);
    expect(hall.logs.join()).not.toMatch(/stand-in-key|destroy/);
  });
});
