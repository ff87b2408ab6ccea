import { NO_OPTIONS } from "../../shared/engine/game.ts";
import { PROBLEM_CODES } from "../../shared/protocol/problem.ts";
import type { GamePlugin } from "../plugins/plugin.ts";
import { refTo, type Components, type JsonSchema } from "./components.ts";

/** The platform's schemas that hold a game's view, options and result. */
const SNAPSHOTS = ["Snapshot", "Welcome", "Update"];

/** Narrows the platform's open schemas by what this server's games declare. */
export function addGameSchemas(components: Components, games: readonly GamePlugin[]): void {
  const { schemas } = components;
  const narrow = (name: string, by: JsonSchema) => {
    const { title, description, ...fields } = schemas[name] ?? {};
    schemas[name] = { title, description, allOf: [fields, by] };
  };

  schemas.NoView = {
    description: "The view of a game that has not begun.",
    type: "object",
    additionalProperties: false,
  };
  schemas.GameParts = {
    description: "The parts of a snapshot that depend on its `game`.",
    oneOf: games.map((game) => partsOf(components, game)),
  };
  for (const name of SNAPSHOTS) narrow(name, refTo("GameParts"));
  narrow("Replay", { oneOf: games.map((game) => movesOf(components, game)) });

  const codes = [PROBLEM_CODES, ...games.map(({ problems = {} }) => problems)].flatMap((some) =>
    Object.entries<string>(some),
  );
  schemas.ProblemCode = {
    type: "string",
    enum: [...new Set(codes.map(([code]) => code))],
    description: [
      "Stable, for programs. A later release may add codes.\n",
      ...codes.map(([code, meaning]) => `- \`${code}\`: ${meaning}`),
    ].join("\n"),
  };
}

function partsOf(components: Components, game: GamePlugin): JsonSchema {
  const { id, options = NO_OPTIONS, schemas: { view, result } = {} } = game;
  const name = typeName(id);
  const anyView = { type: "object", additionalProperties: true };

  components.schemas[`${name}Parts`] = objectOf({
    game: { type: "string", const: id },
    options: components.addInput(options, `${name}Options`),
    view: view ? { anyOf: [components.addOutput(view, `${name}View`), refTo("NoView")] } : anyView,
    result: {
      anyOf: [
        result ? components.addOutput(result, `${name}Result`) : refTo("Result"),
        { type: "null" },
      ],
    },
  });
  return refTo(`${name}Parts`);
}

function movesOf(components: Components, { id, schemas }: GamePlugin): JsonSchema {
  const added = schemas?.move && components.addOutput(schemas.move);
  return objectOf({
    game: { type: "string", const: id },
    ...(added && { moves: { type: "array", items: { allOf: [refTo("Move"), added] } } }),
  });
}

function objectOf(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: "object", properties, required: Object.keys(properties) };
}

/** "night-watch" becomes "NightWatch". */
const typeName = (id: string): string =>
  id.replace(/(?:^|-)([a-z])/g, (_whole, letter: string) => letter.toUpperCase());
