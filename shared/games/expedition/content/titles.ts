/** What is kept of a player's expeditions. */
export interface Career {
  expeditions: number;
  won: number;
  crowns: number;
  deaths: number;
  lies: number;
  promises: number;
  hats: number;
  gold: number;
  /** The ids of the ambitions that they have met. */
  ambitions: string[];
  /** The names of their titles, in the order in which they were earned. */
  titles: string[];
}

export const NEW_CAREER: Career = {
  ...{ expeditions: 0, won: 0, crowns: 0, deaths: 0, lies: 0, promises: 0, hats: 0, gold: 0 },
  ...{ ambitions: [], titles: [] },
};

export interface Title {
  /** It follows a name: "Pip the Unreliable". */
  name: string;
  /** With `#` for the number that is needed. */
  deed: string;
  needs: number;
  figure: (career: Career) => number;
}

const title = (name: string, deed: string, needs: number, figure: Title["figure"]): Title => ({
  name,
  deed,
  needs,
  figure,
});

/** Of two that are earned at once, the later is worn. */
export const TITLES: Title[] = [
  title("the Returning", "Finish # expeditions", 2, ({ expeditions }) => expeditions),
  title("the Well-Worn", "Finish # expeditions", 10, ({ expeditions }) => expeditions),
  title("the Fixture", "Finish # expeditions", 40, ({ expeditions }) => expeditions),
  title("the Hard to Lose", "Win # expeditions", 3, ({ won }) => won),
  title("the Inevitable", "Win # expeditions", 15, ({ won }) => won),
  title("the Frequently Late", "Die # times", 3, ({ deaths }) => deaths),
  title("the Mostly Dead", "Die # times", 12, ({ deaths }) => deaths),
  title("the Reliable", "Keep # pledges", 15, ({ promises }) => promises),
  title("the Tediously Honest", "Keep # pledges", 80, ({ promises }) => promises),
  title("the Flexible", "Break # pledges", 5, ({ lies }) => lies),
  title("the Forsworn", "Break # pledges", 25, ({ lies }) => lies),
  title("the Usual Suspect", "Wear the Hat of Blame # times", 4, ({ hats }) => hats),
  title("the Reason for Everything", "Wear the Hat of Blame # times", 15, ({ hats }) => hats),
  title("the Comfortable", "End expeditions with # gold in all", 50, ({ gold }) => gold),
  title("the Clinking", "End expeditions with # gold in all", 250, ({ gold }) => gold),
  title("the Scheming", "Meet # different ambitions", 3, ({ ambitions }) => ambitions.length),
  title("the Unfathomable", "Meet # different ambitions", 12, ({ ambitions }) => ambitions.length),
  title("the Twice-Crowned", "Be crowned # times", 2, ({ crowns }) => crowns),
  title("the Insufferable", "Be crowned # times", 10, ({ crowns }) => crowns),
];

export const deedOf = ({ deed, needs }: Title): string => deed.replace("#", String(needs));
