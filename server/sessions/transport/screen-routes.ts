import type { FastifyRequest } from "fastify";
import { NewScreen, ScreenCode, ScreenPass } from "../../../shared/protocol/party.ts";
import { codeAllowances } from "../../platform/http/allowances.ts";
import {
  DONE,
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  type Routes,
} from "../../platform/http/routing.ts";
import { requirePlayer } from "../../players/identify.ts";
import { addScreen, endScreens, redeemScreenCode } from "../commands/screens.ts";
import type { Services } from "../runtime/services.ts";

const tags = ["Parties"];
const seated = { tags, params: ID_PARAMS, security: TOKEN_NEEDED };

export const screenRoutes: Routes<Services> = async (app, services) => {
  /** In the fragment, the token reaches no log and no other site. */
  const urlOf = ({ protocol, host }: FastifyRequest, token: string) =>
    `${services.config.PUBLIC_URL ?? `${protocol}://${host}${app.prefix}`}/screen#${token}`;

  app.post(
    "/sessions/:id/screens",
    {
      schema: {
        ...seated,
        operationId: "addScreen",
        summary: "Let a shared screen watch",
        description:
          "Its token reads this session, private or not, as a spectator who also gets the join code. It lasts while you are seated.",
        response: responses({ 201: NewScreen }),
      },
    },
    async (request, reply) => {
      const screen = await addScreen(services, request.params.id, requirePlayer(request.player));
      return reply.code(201).send({ ...screen, url: urlOf(request, screen.token) });
    },
  );

  app.delete(
    "/sessions/:id/screens",
    {
      schema: {
        ...seated,
        operationId: "endScreens",
        summary: "End every screen of a game",
        description: "Their tokens and sockets stop at once.",
        response: DONE,
      },
    },
    async ({ params: { id }, player }, reply) => {
      await endScreens(services, id, requirePlayer(player));
      return reply.code(204).send();
    },
  );

  app.post(
    "/screens",
    {
      config: { forStrangers: true },
      schema: {
        tags,
        operationId: "openScreen",
        summary: "Change a screen's code for its token",
        description: "A wrong code counts as a guess.",
        body: ScreenCode,
        response: responses({ 201: ScreenPass }),
      },
    },
    async (request, reply) => {
      const redeem = () => redeemScreenCode(services, request.body.code);
      const token = await app.guess(request, codeAllowances(request), redeem);
      return reply.code(201).send({ token, url: urlOf(request, token) });
    },
  );
};
