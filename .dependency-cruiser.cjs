/** The import rule: see docs/architecture.md. */
const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    rule("shared-stands-alone", { path: "^shared/" }, { path: "^(cli|client|server)/" }),
    rule("shared-does-no-io", { path: "^shared/" }, { dependencyTypes: ["core"] }),
    rule("server-knows-no-client", { path: "^server/" }, { path: "^(cli|client)/" }),
    rule("client-knows-no-server", { path: "^client/" }, { path: "^(cli|server)/" }),
    rule(
      "client-takes-only-types",
      { path: "^client/" },
      // The room language is let through for the editor's live hints, and decoding for uploads.
      {
        path: "^shared/",
        pathNot: "/language/|/protocol/(patch|seat-result)",
        dependencyTypesNot: ["type-only"],
      },
    ),
    rule(
      "games-stand-apart",
      { path: "/games/([^/]+)/" },
      { path: "^(shared|client/[^/]+)/games/[^/]+/", pathNot: "/games/$1/" },
    ),
    rule(
      "only-registries-name-games",
      { path: "^(client|server|shared)/", pathNot: "/(games|workshop)/" },
      { path: "^(shared|client/[^/]+)/games/[^/]+/" },
    ),
    rule("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
