import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { READINESS, type Db } from "../database/schema.ts";
import type { Metrics } from "../metrics.ts";
import type { Store } from "../store/store.ts";
import { fileResponse, responses, type Routes } from "./routing.ts";

const Healthy = z.object({ status: z.literal("ok") });
const HEALTHY = { status: "ok" } as const;

export const healthRoutes: Routes<{ store: Store; metrics: Metrics }> = async (
  app,
  { store, metrics },
) => {
  const config = { unlimited: true, forStrangers: true };
  const tags = ["Operations"];

  // Anyone may ask, with no limit, so those who ask together share one write.
  let trying: Promise<unknown> | undefined;
  const tryWriting = () =>
    (trying ??= store.write(touch, { players: [] }).finally(() => (trying = undefined)));

  app.get(
    "/healthz",
    {
      config,
      schema: {
        tags,
        operationId: "getHealth",
        summary: "The process is alive",
        description: "It does not ask the database.",
        response: responses({ 200: Healthy }),
      },
    },
    async () => HEALTHY,
  );

  app.get(
    "/readyz",
    {
      config,
      schema: {
        tags,
        operationId: "getReadiness",
        summary: "The store can be used",
        description: "Answers 503 while the database cannot be read, or cannot be written.",
        response: responses({ 200: Healthy }),
      },
    },
    async () => {
      await store.read((db) => db.selectFrom("sessions").select("id").limit(1).execute());
      await tryWriting();
      return HEALTHY;
    },
  );

  app.get(
    "/metrics",
    {
      config: { forStrangers: true },
      schema: {
        tags,
        operationId: "getMetrics",
        summary: "Prometheus metrics",
        description: "Moves, sessions, sockets and request times.",
        response: fileResponse("text/plain", "The metrics."),
      },
    },
    async (_request, reply) =>
      reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
};

const touch = (db: Db) =>
  db
    .insertInto("announcers")
    .values({ sender: READINESS, count: 0 })
    .onConflict((known) =>
      known.column("sender").doUpdateSet((row) => ({ count: row("announcers.count", "+", 1) })),
    )
    .execute();

/** Times and logs each request under its route's pattern, never under the URL that was sent. */
export function observeRequests(app: FastifyInstance, metrics: Metrics): void {
  app.addHook("onResponse", async (request, reply) => {
    const route = request.routeOptions.url ?? "unknown";
    const labels = { method: request.method, route, status: reply.statusCode };
    metrics.requests.observe(labels, reply.elapsedTime / 1000);
    app.log.debug({ ...labels, ms: Math.round(reply.elapsedTime) }, "request");
  });
}
