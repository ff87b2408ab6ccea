import type { ChampionId } from "../../../../shared/games/donjon/content/champions/index.ts";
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

const CHAMPIONS: Record<ChampionId, string> = {
  marge: String.raw`
 h |\.ooo./|
 \\(  ???  )
   (__[_]__)`,
  aspic: String.raw`
  [n] vVv [n]
  | ( ??? ) |
  (_ooooooo_)`,
  merriweather: String.raw`
   __/^\_//
 ( [ ??? ]
 (  \POOR/`,
  vesper: String.raw`
   @@@@@@@
  @( ??? )@
  ~~\_ _/====`,
  keystone: String.raw`
 \\__\_/__//
  [| ??? |]
  [|__/__|]`,
  aurelia: String.raw`
|| \\vVv// ||
|/ ( ??? ) \|
 i  \VVV/  i`,
};

/** Individuals of a kind differ in colour. */
const COLOURS: Style[] = ["green", "cyan", "magenta", "blue"];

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
      const [, ...lines] = (monster.who ? CHAMPIONS[monster.who] : BODIES[monster.kind])
        .replace("???", FACES[monster.mood])
        .split("\n");
      return [`  ${lines[row] ?? ""}`.padEnd(WIDTH), colourOf(monster)];
    }),
  );
}

function colourOf({ rank, shiny, look }: MonsterView): Style {
  if (shiny) return "yellow";
  return rank === "champion" ? "red" : (COLOURS[look % COLOURS.length] ?? "green");
}
