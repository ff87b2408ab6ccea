import { expect } from "vitest";
import { expeditionIn } from "../../../shared/games/expedition/game.ts";
import { checkRoom } from "../../../shared/games/expedition/language/checker.ts";
import { playLoaded } from "../../../shared/testing/index.ts";
import { NAMES } from "../../support/party.ts";

const AVERAGE = {
  strength: 10,
  dexterity: 10,
  constitution: 10,
  intelligence: 10,
  wisdom: 10,
  charisma: 10,
};
export const ENDING = '<resolution outcome="failure"><text>The end.</text></resolution>';

/** A room whose choices are a, b and c, around these resolutions. */
export function roomWith(resolutions = "", choices = "") {
  return `<room title="Test" tags="test"><intro>Hello.</intro>
<choice id="a" label="A"/><choice id="b" label="B"/><choice id="c" label="C"/>${choices}
${resolutions}
${ENDING}</room>`;
}

/** Four average adventurers about to prepare for these rooms. The last room is the most harmful. */
export function beforeRooms(...files) {
  const rooms = files.map((xml) => {
    const { room, problems } = checkRoom(xml);
    expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
    return room;
  });
  const entries = rooms.map((_room, index) => ({
    id: `r${index}`,
    hash: String(index),
    successRate: 0.5,
    simulated: true,
    harm: index,
  }));
  const seats = NAMES.map((name) => ({ name, adventurer: { traits: AVERAGE, quirks: [] } }));
  const game = playLoaded(
    expeditionIn((hash) => rooms[hash]),
    { seats, options: {}, prepared: { title: "Test", rooms: entries } },
    // Each seat is dealt the first ambition that is left, about the first other seat.
    ...Array(files.length > 1 ? 8 : 0).fill(1),
  );

  /** Plays a round such as "Mo:a Pip:b Ash:a Dot:c", or "a b a c" in the order of the seats. */
  game.round = (picks, ...faces) => {
    const moves = picks.split(" ").map((pick, index) => {
      const [name, choice] = pick.includes(":") ? pick.split(":") : [NAMES[index], pick];
      return { seat: NAMES.indexOf(name), choice };
    });
    for (const move of moves) game.play(move, ...(move === moves.at(-1) ? faces : []));
    return game;
  };
  game.all = (field) => game.view.party.map((member) => member[field]);
  game.set = (field, values) => {
    for (const [seat, value] of values.entries()) game.state.party[seat][field] = value;
    return game;
  };
  return game;
}

/** The same, in the first room, with nothing prepared that a test would notice. */
export function inRooms(...files) {
  return beforeRooms(...files, roomWith()).round("charm charm charm charm");
}
