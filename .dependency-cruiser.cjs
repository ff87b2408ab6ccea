/** The import rule: see docs/architecture.md. `scripts/check-imports.js` runs it. */
const rule = (name, from, to) => ({ name, severity: "error", from, to });

/** Lowest first. A folder may import only those before it. */
const LAYERS = {
  shared: ["text", "protocol", "engine", "rules", "testing", "games"],
  server: [
    ...["platform", "players", "sessions", "plugins", "history", "social", "account", "admin"],
    ...["pages", "api-docs", "games"],
  ],
  "server/sessions": ["model", "storage", "runtime", "queries", "commands", "transport"],
  client: ["api", "common", "games", "terminal", "browser"],
};

const layerRules = Object.entries(LAYERS).flatMap(([root, folders]) =>
  folders
    .slice(0, -1)
    .map((folder, index) =>
      rule(
        "imports-run-downward",
        { path: `^${root}/${folder}/` },
        { path: `^${root}/(${folders.slice(index + 1).join("|")})/` },
      ),
    ),
);

const STANDALONE = "^client/browser/(standalone/|games/[^/]+/standalone\\.ts$)";
const IN_A_GAME = "/games/[^/]+/";

module.exports = {
  forbidden: [
    rule("shared-stands-alone", { path: "^shared/" }, { path: "^(cli|client|server)/" }),
    rule("shared-does-no-io", { path: "^shared/" }, { dependencyTypes: ["core"] }),
    rule("server-knows-no-client", { path: "^server/" }, { path: "^(cli|client)/" }),
    rule("client-knows-no-server", { path: "^client/" }, { path: "^(cli|server)/" }),
    rule(
      "client-takes-only-types",
      // An exported site is the one client that runs rules.
      { path: "^client/", pathNot: STANDALONE },
      {
        path: "^shared/",
        // A game's language is let through for its editor's live hints.
        pathNot:
          "^shared/games/[^/]+/language/|^shared/(protocol/(patch|seat-result)|text/(code|english))\\.ts$",
        dependencyTypesNot: ["type-only"],
      },
    ),
    rule("served-client-runs-no-rules", { pathNot: STANDALONE }, { path: STANDALONE }),
    ...layerRules,
    rule(
      "games-stand-apart",
      { path: "/games/([^/]+)/" },
      { path: IN_A_GAME, pathNot: "/games/$1/" },
    ),
    rule(
      "only-the-registry-names-games",
      { pathNot: `${IN_A_GAME}|^server/games/registry\\.ts$` },
      { path: IN_A_GAME },
    ),
    rule("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
