import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { createListener } from "../../../../server/games/donjon/speech/listener.ts";
import { gramsOf } from "../../../../server/games/donjon/speech/grams.ts";
import { SPEECH_ACTS } from "../../../../shared/games/donjon/content/speech-acts.ts";
import { INTENTS, Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import {
  EVALUATION_SETS,
  evaluationLines,
  hashOf,
  INTENT_SETS,
  intentLines,
  trainingLines,
} from "../../../../scripts/games/donjon/listener/corpus.ts";
import { fit } from "../../../../scripts/games/donjon/listener/fitting.ts";
import {
  accuracyOf,
  calibrationErrorOf,
  mishearingOf,
} from "../../../../scripts/games/donjon/listener/measuring.ts";
import {
  hasRightIntent,
  hearingsOf,
  isHostile,
} from "../../../../scripts/games/donjon/listener/stances.ts";
import { expectProblem } from "../../../support/caller.ts";
import { stopClock } from "../../../support/clock.ts";
import { answerTo, standInForJev } from "../jev.ts";
import { openHall } from "../../../support/server.ts";

const listen = async (hall, text, token = undefined) =>
  Judgment.parse((await hall.post("/listen", { text }, token).expect(200)).body);

describe("the built-in listener", () => {
  it("gets 93% of unseen acts right, hears at most 5% of hostility as friendly, and is calibrated", async () => {
    const hall = await openHall();
    const trials = [];
    for (const { act, text } of evaluationLines("final"))
      trials.push({ act, ...(await listen(hall, text)) });

    expect(accuracyOf(trials)).toBeGreaterThanOrEqual(0.93);
    expect(mishearingOf(trials)).toBeLessThanOrEqual(0.05);
    expect(calibrationErrorOf(trials)).toBeLessThanOrEqual(0.07);
  });

  it("gets 90% of unseen intents right, and hears at most 3% of harmless lines as hostile", async () => {
    const hall = await openHall();
    const harmless = intentLines("final").filter(({ stance }) => stance === "harmless");
    const hearings = await hearingsOf(harmless, (text) => listen(hall, text));
    const intended = hearings.filter(({ meant }) => meant.intent);

    expect(intended.filter(hasRightIntent).length / intended.length).toBeGreaterThanOrEqual(0.9);
    expect(hearings.filter(isHostile).length / hearings.length).toBeLessThanOrEqual(0.03);
  });

  it("hears sums, promises, two things in a line, silence and noise", async () => {
    const hall = await openHall();
    const senseless = { top: "nonsense", intent: "none", senseless: true };
    for (const [text, judgment] of Object.entries({
      "Two-Purse, here are eleven coins": { top: "gold_offer", intent: "pay", amount: 11 },
      "you can have a third of the loot": { top: "fair_cut", share: 33 },
      "I swear never to hurt a goblin": {
        intent: "vow",
        oath: { will: false, deed: "kill", whom: "goblin" },
      },
      "We bow before you, old one. Could we go by?": {
        top: "ask_pass",
        parts: [{ top: "quiet_respect" }, { top: "ask_pass", question: "yes-no" }],
      },
      "hello how old are you": {
        intent: "ask_self",
        parts: [{ intent: "greeting" }, { intent: "ask_self", question: "open" }],
      },
      "…": { top: "quiet_respect" },
      "sdkjfh wkejr": senseless,
      "Ich gebe dir 10 Münzen": senseless,
      "Я дам тебе 10 монет": senseless,
    })) {
      expect(await listen(hall, text), text).toMatchObject(judgment);
    }
    for (const text of ["idk lol", "wher r teh stiars", "Skab"])
      expect((await listen(hall, text)).senseless, text).toBeUndefined();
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
    const unseen = [
      ...EVALUATION_SETS.flatMap(evaluationLines),
      ...INTENT_SETS.flatMap(intentLines),
    ];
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
    const few = lines.filter((_line, index) => index % 200 === 0);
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

  it("is told the scene, and asked for the intent, the answer and the subject in one request", async () => {
    const jev = await standInForJev();
    const listener = createListener(jev.settings, undefined);
    onTestFinished(listener.close);
    const snag = { name: "Snag", kind: "goblin", temper: "sly", mood: "wary", health: "well" };
    const scene = {
      speaker: "Rolf",
      addressed: "Snag",
      party: [{ name: "Rolf", health: "well" }],
      monsters: [{ ...snag, wants: "A day off", grievance: "No wages" }],
      recent: ["Snag: Gold or blood?"],
      question: { text: "Gold or blood?", answers: ["Gold", "Blood"] },
      subjects: { boss: "Its boss", wages: "Its wages" },
    };
    const hear = () =>
      listener.hear("Ten gold, and I won't hurt you", "Pip", { scene, byJev: true });

    expect(await hear()).toMatchObject({
      by: "jev",
      intent: "none",
      certainty: 0.8,
      answer: 1,
      subjects: ["wages"],
      leanings: [{ join: 0.9 }],
      amount: 10,
      oath: { will: false, deed: "kill", whom: "goblin" },
    });
    expect(jev.requests).toMatchObject([{ body: { state: scene } }]);
    const { questions } = jev.requests[0].body;
    expect(Object.keys(questions)).toEqual(["heard", "intent", "answer", "subject", "join_0"]);
    expect(Object.keys(questions.intent.criteria)).toEqual(INTENTS);

    const neither = { choice: "none_of_these" };
    jev.behave = (response, body) => {
      const answers = { ...answerTo(body).answers, answer: neither, subject: neither };
      response.end(JSON.stringify({ answers }));
    };
    const { by, answer, subjects } = await hear();
    expect([by, answer, subjects]).toEqual(["jev", undefined, undefined]);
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
    const altered = (name, change) => (response, body) => {
      const { answers } = answerTo(body);
      Object.assign(answers[name], change);
      response.end(JSON.stringify({ answers }));
    };
    const status = (code) => (response) =>
      response.writeHead(code, { "retry-after": "0" }).end('{"error":"I will destroy you"}');

    const faults = [
      () => undefined,
      (response) => response.write('{"answers":'),
      (response) => response.end("<html>"),
      (response) => response.end("{}"),
      altered("heard", { choice: "dance" }),
      altered("heard", { probabilities: { joke: 7 } }),
      altered("heard", { probabilities: {} }),
      altered("intent", { choice: "dance" }),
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
