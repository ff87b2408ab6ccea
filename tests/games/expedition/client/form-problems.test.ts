import { expect, it } from "vitest";
import { formProblems } from "../../../../client/browser/games/expedition/workshop/form/problems.ts";
import { checkRoom } from "../../../../shared/games/expedition/language/checker.ts";
import { readOutline } from "../../../../shared/games/expedition/language/outline.ts";
import { roomCalled } from "../workshop.ts";

const IF = '<if chose="pull" atLeast="2"/>';
const TEXT = "<text>{pull} pull.</text>";

it.each([
  [' title="The Door"', "", "Title", "Fill this in."],
  ["tags=", 'next="nowhere" tags=', "Usually followed by", "No room is called 'nowhere'. Pick"],
  ["<intro>A door.</intro>", "<intro/>", "What the party finds", "Fill this in."],
  ["<intro>A door.</intro>", "", "The room", "It has no intro. Add one."],
  [' label="Pull"', "", "Choice 2 › What they do", "Fill this in."],
  [IF, "<if/>", "Resolution 1 › Condition › Quirk", "Fill this in."],
  [IF, '<if stat="gold"/>', "Resolution 1 › Condition › At least", "Fill in ‘at least’ or"],
  [IF, IF.repeat(9), "Resolution 1 › Condition 9", "A resolution can have no more than 8"],
  [
    IF,
    '<roll who="pull" trait="wisdom" dc="40"/>',
    "Resolution 1 › Roll › Difficulty",
    "This is '40',",
  ],
  [TEXT, "", "Resolution 1", "This says nothing. Add a text."],
  [TEXT, `${TEXT}<text>{roller} too.</text>`, "Resolution 1 › Text 2", "Nobody has rolled yet."],
  [TEXT, '<award who="found" quirk="Damp"/>', "Resolution 1 › Quirk", "Nobody has passed a test"],
  [' outcome="failure"', "", "Resolution 2", "The last resolution must always win or lose"],
])("tells of %j changed to %j at ‘%s’, and with no XML", (right, wrong, where, start) => {
  const xml = roomCalled("The Door").replace(right, wrong);
  const problems = formProblems(xml, readOutline(xml).children[0], checkRoom(xml, []).problems);

  expect(problems).toMatchObject([{ where, message: expect.stringContaining(start) }]);
  expect(problems[0].message).not.toMatch(/[<>=]/);
});
