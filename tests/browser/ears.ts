import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Gives a function that renders a cue offline in this page, with the product's synthesiser, and measures it. */
export async function offlineEars(page) {
  const entry = fileURLToPath(new URL("../../client/browser/sound/synth.ts", import.meta.url));
  const lib = { entry, formats: ["iife"], name: "synth" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { lib, write: false },
  });
  await page.addScriptTag({ content: output[0].code });

  return (cue) =>
    page.evaluate(async (notes) => {
      const rate = 22_050;
      const seconds = Math.max(...notes.map(({ at = 0, lasts }) => at + lasts)) + 0.1;
      const context = new globalThis.OfflineAudioContext(1, Math.ceil(seconds * rate), rate);
      globalThis.synth.playCue(context.destination, notes, 0);
      const samples = (await context.startRendering()).getChannelData(0);

      const peakOf = (some) => some.reduce((peak, one) => Math.max(peak, Math.abs(one)), 0);
      const bySecond = Array.from({ length: Math.floor(seconds) }, (_none, second) =>
        peakOf(samples.subarray(second * rate, (second + 1) * rate)),
      );
      const crossings = samples.filter((one, index) => one > 0 && samples[index - 1] <= 0).length;
      const sounding = samples.filter((one) => one !== 0).length / rate;
      const tail = peakOf(samples.subarray(-rate / 50));
      return { seconds, peak: peakOf(samples), bySecond, tail, pitch: crossings / sounding };
    }, cue);
}

/** Runs in a page before its own scripts. It notes the pitch that each tone or noise is begun at, and each context. */
function listenIn() {
  const heard = (globalThis.heard = { pitches: [], contexts: [] });
  const { setValueAtTime } = globalThis.AudioParam.prototype;
  globalThis.AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 1) heard.pitches.push(Math.round(value));
    return setValueAtTime.call(this, value, time);
  };
  globalThis.AudioContext = class extends globalThis.AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
}

/** Loads the page again, and gives the ways to ask what it has played since the last asking, and whether it is playing. */
export async function liveEars(page) {
  await page.addInitScript(listenIn);
  await page.reload();
  return {
    pitches: () => page.evaluate(() => globalThis.heard.pitches.splice(0)),
    states: () => page.evaluate(() => globalThis.heard.contexts.map(({ state }) => state)),
  };
}

export const pitchesOf = (cue) => cue.map(({ pitch }) => Math.round(pitch));
export const soundButton = (page) => page.getByRole("button", { name: "Sound" });
