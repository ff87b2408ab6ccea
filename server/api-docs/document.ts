import { STATUS_CODES } from "node:http";
import { isRecord } from "../../shared/protocol/patch.ts";
import { ClientMessage, ServerMessage } from "../../shared/protocol/socket.ts";
import type { GamePlugin } from "../plugins/plugin.ts";
import { Components, type JsonSchema } from "./components.ts";
import { addGameSchemas } from "./game-schemas.ts";

const TAGS: Record<string, string> = {
  Games: "What can be played here.",
  Sessions: "Opening a game, playing it, and reading its story.",
  Parties: "Joining, chat, and what a host may do.",
  Players: "Accounts, tokens and adventurers.",
  History: "Runs, leaderboards and shared results.",
  "Finding a party": "Players who are looking, and invitations.",
  Admins: "Looking after players, games and reports.",
  Operations: "Health, metrics and files.",
};

/** Finishes what `@fastify/swagger` has made of the routes: it names the schemas, and adds the games'. */
export function completeDocument<Document extends { paths?: unknown; components?: object }>(
  document: Document,
  games: readonly GamePlugin[],
): Document {
  const components = new Components();
  const operations = recordsIn(document.paths).flatMap(recordsIn);
  for (const operation of operations) completeOperation(operation, components, games);
  addGameSchemas(components, games);

  const used = operations.flatMap(({ tags }) => (Array.isArray(tags) ? tags.map(String) : []));
  const tags = [...new Set(used)].map((name) => ({
    name,
    description: TAGS[name] ?? "Routes that a game adds.",
  }));
  return { ...document, tags, components: { ...document.components, schemas: components.schemas } };
}

function completeOperation(
  operation: JsonSchema,
  components: Components,
  games: readonly GamePlugin[],
) {
  const responses = isRecord(operation.responses) ? operation.responses : {};
  for (const [status, response] of Object.entries(responses)) {
    if (!isRecord(response)) continue;
    if (response.description === "Default Response") response.description = STATUS_CODES[status];
    for (const media of recordsIn(response.content))
      if (isRecord(media.schema)) media.schema = components.describeOutput(media.schema);
  }
  if (responses.default) responses["4XX"] = responses.default;

  if (operation.operationId === "createSession") listGames(operation, games);
  if (operation.operationId === "streamSession") describeSocket(responses, operation, components);
  addRawBody(operation);
}

/** The values of an object that are objects themselves. */
const recordsIn = (value: unknown): JsonSchema[] =>
  isRecord(value) ? Object.values(value).filter(isRecord) : [];

function listGames({ requestBody }: JsonSchema, games: readonly GamePlugin[]): void {
  const examples = games.map(
    ({ id, title }) => [id, { summary: title, value: { game: id, name: "Pip" } }] as const,
  );
  for (const media of recordsIn(isRecord(requestBody) && requestBody.content))
    media.examples = Object.fromEntries(examples);
}

/** OpenAPI has no place for a socket's messages but the route that opens it. */
function describeSocket(responses: JsonSchema, operation: JsonSchema, components: Components) {
  operation["x-client-message"] = components.addInput(ClientMessage);
  responses[101] = {
    description: "The socket is open. It takes a `ClientMessage`, and sends this.",
    content: { "application/json": { schema: components.addOutput(ServerMessage) } },
  };
}

function addRawBody(operation: JsonSchema): void {
  const types: unknown = operation["x-raw-body"];
  delete operation["x-raw-body"];
  if (!Array.isArray(types)) return;

  const { content } = isRecord(operation.requestBody) ? operation.requestBody : { content: {} };
  const raw = types.map(
    (type) => [String(type), { schema: { type: "string", format: "binary" } }] as const,
  );
  operation.requestBody = {
    required: true,
    content: Object.assign({}, content, Object.fromEntries(raw)),
  };
}
