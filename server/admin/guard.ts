import type { FastifyInstance } from "fastify";
import { requireAdmin } from "../players/identify.ts";

/** Refuses every route under /admin/, a game's own too, to anyone else, before its body or query is read. */
export function keepAdminRoutesForAdmins(app: FastifyInstance): void {
  const start = `${app.prefix}/admin/`;
  app.addHook("onRequest", (request, _reply, done) => {
    if (request.routeOptions.url?.startsWith(start)) requireAdmin(request.player);
    done();
  });
}
