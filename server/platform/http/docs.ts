import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { VERSION } from "../package.ts";

const INTRODUCTION = `One protocol plays every game.

1. \`POST /sessions\` opens a game and gives you a guest token.
2. Press **Authorize** and paste the token.
3. \`POST /sessions/{id}/action\` with the id of one of the \`choices\`, until there is a \`result\`.`;

/** Describes the routes that are added after it, from their own schemas. */
export async function serveDocs(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Guildhall", version: VERSION, description: INTRODUCTION },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    theme: { title: "Guildhall API" },
    uiConfig: { layout: "BaseLayout", validatorUrl: null },
  });
  app.get("/openapi.json", { schema: { hide: true } }, async () => app.swagger());
}
