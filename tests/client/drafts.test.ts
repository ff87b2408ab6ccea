import { expect, it, onTestFinished, vi } from "vitest";
import { listDrafts, setDraftOwner } from "../../client/browser/editor/drafts.ts";

/** A browser's storage that holds `capacity` characters, and begins with release 0.1's drafts. */
function browserWith(released, capacity = Infinity) {
  const storage = Object.create({
    getItem: (name) => storage[name] ?? null,
    removeItem: (name) => delete storage[name],
    setItem(name, value) {
      if (Object.values({ ...storage, [name]: value }).join("").length > capacity)
        throw new Error("The quota has been exceeded.");
      storage[name] = value;
    },
  });
  storage["guildhall.drafts"] = JSON.stringify(released);
  vi.stubGlobal("localStorage", storage);
  onTestFinished(() => void vi.unstubAllGlobals());
  return storage;
}

function textsOf(playerId) {
  setDraftOwner(playerId);
  return listDrafts("/workshop/edit").map(({ text }) => text);
}

const LONG = "tin ".repeat(250);
const RELEASED = { "/workshop/edit?remix=the-ferry": { title: "Tin", text: LONG } };

it("shows a visitor's drafts to the first player who logs in, and then to nobody else", () => {
  browserWith(RELEASED);
  expect([undefined, "pip", undefined, "mo", "pip"].map(textsOf)).toEqual([
    [LONG],
    [LONG],
    [],
    [],
    [LONG],
  ]);
});

it("hands over a draft where there is no room for two copies", () => {
  const storage = browserWith(RELEASED, 1500);
  expect(textsOf("pip")).toEqual([LONG]);
  expect(Object.keys(storage)).toEqual([expect.stringMatching(/^guildhall\.draft\.pip\./)]);
});

it("leaves what it cannot read, or cannot store, where it was", () => {
  const released = { ...RELEASED, "/workshop/edit": { words: "Odd." } };
  const storage = browserWith(released, JSON.stringify(released).length);
  const { setItem } = Object.getPrototypeOf(storage);
  Object.getPrototypeOf(storage).setItem = (name, value) => {
    if (name !== "guildhall.drafts") throw new Error("The quota has been exceeded.");
    setItem(name, value);
  };
  expect(textsOf("pip")).toEqual([]);
  expect({ ...storage }).toEqual({ "guildhall.drafts": JSON.stringify(released) });
});
