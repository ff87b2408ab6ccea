import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { VERSION } from "../platform/package.ts";
import type { GamePlugin } from "../plugins/plugin.ts";
import { completeDocument } from "./document.ts";

const INTRODUCTION = `One protocol plays every game.

1. \`POST /sessions\` opens a game and gives you a guest token.
2. Press **Authorize** and paste the token.
3. \`POST /sessions/{id}/action\` with the id of one of the \`choices\`, until there is a \`result\`.

A snapshot's \`game\` says which game's \`view\`, \`options\` and \`result\` it holds. Answers may gain fields in a later release.`;

/** Describes the routes that are added after it, from their own schemas and the games'. */
export async function serveApiDocs(app: FastifyInstance, games: readonly GamePlugin[]) {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "Guildhall",
        version: VERSION,
        description: INTRODUCTION,
        license: { name: "MIT", identifier: "MIT" },
      },
      servers: [{ url: app.prefix || "/" }],
      security: [],
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform(route) {
      const { schema, url } = jsonSchemaTransform(route);
      return { url, schema: { ...schema, "x-raw-body": route.schema?.rawBody } };
    },
    transformObject: (made) =>
      completeDocument("openapiObject" in made ? made.openapiObject : {}, games),
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    indexPrefix: app.prefix,
    theme: { title: "Guildhall API" },
    uiConfig: { layout: "BaseLayout", validatorUrl: null },
  });
  app.get("/openapi.json", { schema: { hide: true } }, async () => app.swagger());
}
