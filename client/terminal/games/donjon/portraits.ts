import type { KindId } from "../../../../shared/games/donjon/content/kinds.ts";
import type { Mood, MonsterView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { Line, Style } from "../../io/screen.ts";

const WIDTH = 16;
const ROWS = [0, 1, 2];

/** `???` is where the face goes. */
const BODIES: Record<KindId, string> = {
  slime: String.raw`
    .-"-.
   ( ??? )
  (_.___._)`,
  goblin: String.raw`
  |\.---./|
   \ ??? /
    'vvv'`,
  bandit: String.raw`
   __/^\__
   [ ??? ]
    \###/ -|--`,
  snake: String.raw`
    /'''\
   ( ??? )-<
  ~~\_ _/`,
  rock: String.raw`
   _/\_/\_
  [| ??? |]
  [|_____|]`,
  dragon: String.raw`
 /\ \\_// /\
/  ( ??? )  \
\/\ \VVV/ /\/`,
};

const FACES: Record<Mood, string> = {
  furious: ">#<",
  angry: ">_<",
  afraid: "O~O",
  wary: "-_o",
  curious: "o.O",
  friendly: "^_^",
  charmed: "*u*",
};

/** The monsters side by side, each wearing its mood. */
export function portraitRows(monsters: MonsterView[]): Line[] {
  if (monsters.length === 0) return [];
  return ROWS.map((row) =>
    monsters.map((monster) => {
      const [, ...lines] = BODIES[monster.kind].replace("???", FACES[monster.mood]).split("\n");
      return [`  ${lines[row] ?? ""}`.padEnd(WIDTH), colourOf(monster)];
    }),
  );
}

function colourOf({ rank, shiny }: MonsterView): Style {
  if (shiny) return "yellow";
  return rank === "champion" ? "red" : "green";
}
