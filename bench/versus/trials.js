// What is measured. Each part is a table, and each of its rows the settings of one round: see round.js.
const SOLO = { parties: { training: 200 } };
const PARTIES = { parties: { expedition: 100 }, warmUpMs: 7000 };
const CROWD = { parties: { training: 2000 }, everyMs: 2000 };

const EVENING = { parties: { expedition: 400 }, everyMs: 4000, bystander: true, warmUpMs: 10_000 };

const guildhall = (load, more) => ({ name: "guildhall", ...load, ...more });
const each = (names, load) => Object.fromEntries(names.map((name) => [name, { name, ...load }]));
const spread = (servers, routed) =>
  guildhall(PARTIES, { postgres: true, servers, routed, warmUpMs: 2000 + 5000 * servers });

export const PARTS = {
  solo: {
    title: "The Training Dungeon: 200 players, as fast as they are answered",
    rows: {
      ...each(["guildhall", "colyseus", "colyseus-state", "boardgame", "floor"], SOLO),
      "guildhall, PostgreSQL": guildhall(SOLO, { postgres: true }),
    },
  },
  parties: {
    title: "Expeditions: 100 parties of four, as fast as they are answered",
    rows: {
      ...each(["guildhall", "colyseus", "colyseus-state", "boardgame", "floor"], PARTIES),
      "guildhall, no patches": guildhall(PARTIES, { patches: false }),
    },
  },
  servers: {
    title: "The same parties on PostgreSQL",
    rows: {
      "1 server": spread(1),
      "2, at random": spread(2),
      "2, routed": spread(2, true),
      "4, at random": spread(4),
      "4, routed": spread(4, true),
    },
  },
  crowd: {
    title: "The Training Dungeon: 2,000 players, each moving once in 2 s",
    rows: {
      ...each(["guildhall", "colyseus"], CROWD),
      "guildhall, one game": guildhall(CROWD, { only: "training" }),
    },
  },
  mix: {
    title: "400 parties, 200 Donjon players and 200 cats, each player moving once in 4 s",
    rows: {
      guildhall: guildhall(EVENING, {
        parties: { ...EVENING.parties, donjon: 200, adventure: 200 },
      }),
      "guildhall, the parties alone": guildhall(EVENING),
      "colyseus, the parties alone": { name: "colyseus", ...EVENING },
    },
  },
  growth: {
    title: "The Training Dungeon, flat out, as the store grows",
    rows: {
      "200 live, 10,000 stored": guildhall(SOLO, { history: 10_000 }),
      "2,000 live, 10,000 stored": guildhall({ parties: CROWD.parties }, { history: 10_000 }),
      "200 live, 100,000 stored": guildhall(SOLO, { history: 100_000 }),
    },
  },
};
