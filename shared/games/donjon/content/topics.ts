/** What a monster can tell of itself. */
export const TOPICS = ["job", "boss", "grievance", "want", "secret"] as const;
export type Topic = (typeof TOPICS)[number];

/** The topics that the right words can meet. */
export const NEEDS = ["grievance", "want"] as const;
export type NeedId = (typeof NEEDS)[number];

export const isTopic = (id: string): id is Topic => TOPICS.some((topic) => topic === id);
export const isNeed = (id: string | undefined): id is NeedId => NEEDS.some((need) => need === id);
