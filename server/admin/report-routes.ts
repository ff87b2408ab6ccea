import { OpenReports } from "../../shared/protocol/admin.ts";
import { PlayerReport, SessionReport } from "../../shared/protocol/report.ts";
import { Paging } from "../../shared/protocol/requests.ts";
import { DONE, ID_PARAMS, responses, TOKEN_NEEDED, type Routes } from "../platform/http/routing.ts";
import { requireAdmin, requirePlayer } from "../players/identify.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { closeReport, listReports, reportInSession, reportPlayer } from "./reports.ts";

const admins = { tags: ["Admins"], security: TOKEN_NEEDED };
const players = { tags: ["Players"], security: TOKEN_NEEDED };
const params = ID_PARAMS;

export const reportRoutes: Routes<Services> = async (app, services) => {
  app.post(
    "/players/:id/report",
    {
      config: { allowance: "chat" },
      schema: {
        ...players,
        operationId: "reportPlayer",
        summary: "Report a player's name or portrait to the admins",
        description: "A second report replaces the first.",
        params,
        body: PlayerReport,
        response: DONE,
      },
    },
    async ({ player, params, body }, reply) => {
      await reportPlayer(services, requirePlayer(player), params.id, body.reason);
      return reply.code(204).send();
    },
  );

  app.post(
    "/sessions/:id/report",
    {
      config: { allowance: "chat" },
      schema: {
        ...players,
        operationId: "reportInSession",
        summary: "Report a line of chat, or the name in a seat, to the admins",
        description:
          "A line that is reported by one of a game's players opens that game's chat to the admins, until they close the report.",
        params,
        body: SessionReport,
        response: DONE,
      },
    },
    async ({ player, params, body }, reply) => {
      await reportInSession(services, requirePlayer(player), params.id, body);
      return reply.code(204).send();
    },
  );

  app.get(
    "/admin/reports",
    {
      schema: {
        ...admins,
        operationId: "adminListReports",
        summary: "List the reported names and lines of chat",
        description: "The oldest first.",
        querystring: Paging,
        response: responses({ 200: OpenReports }),
      },
    },
    ({ query }) => services.store.read((db) => listReports(db, query)),
  );

  app.delete(
    "/admin/reports/:id",
    {
      schema: {
        ...admins,
        operationId: "adminCloseReport",
        summary: "Close a report",
        description: "The chat that it opened is private again.",
        params,
        response: DONE,
      },
    },
    async ({ player, params }, reply) => {
      await closeReport(services, requireAdmin(player), params.id);
      return reply.code(204).send();
    },
  );
};
