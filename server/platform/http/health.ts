import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Services } from "../../sessions/runtime/services.ts";
import { answers, type Routes } from "./routing.ts";

const Healthy = z.object({ status: z.literal("ok") });
const HEALTHY = { status: "ok" } as const;

export const healthRoutes: Routes = async (app, { store, metrics }) => {
  const config = { unlimited: true };
  const tags = ["Operations"];

  app.get(
    "/healthz",
    { config, schema: { tags, summary: "The process is alive", response: { 200: Healthy } } },
    async () => HEALTHY,
  );

  app.get(
    "/readyz",
    {
      config,
      schema: { tags, summary: "The store can be reached", response: answers({ 200: Healthy }) },
    },
    async () => {
      await store.read((db) => db.selectFrom("sessions").select("id").limit(1).execute());
      return HEALTHY;
    },
  );

  app.get(
    "/metrics",
    { schema: { tags, summary: "Prometheus metrics" } },
    async (_request, reply) =>
      reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
};

/** Times and logs each request under its route's pattern, never under the URL that was sent. */
export function observeRequests(app: FastifyInstance, { metrics, log }: Services): void {
  app.addHook("onResponse", async (request, reply) => {
    const route = request.routeOptions.url ?? "unknown";
    const labels = { method: request.method, route, status: reply.statusCode };
    metrics.requests.observe(labels, reply.elapsedTime / 1000);
    log.debug({ ...labels, ms: Math.round(reply.elapsedTime) }, "request");
  });
}
