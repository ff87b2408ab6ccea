import type { FastifyInstance } from "fastify";
import { buildApp, type AppOptions } from "./app.ts";
import { readConfig, type Config, type Environment } from "./platform/config.ts";
import { lanAddress } from "./platform/lan.ts";
import { StartError } from "./platform/start-error.ts";
import { codeOf, messageOf } from "./platform/error-details.ts";

export interface RunningServer {
  /** Where this machine reaches it. */
  url: string;
  /** Where others reach it, if that is known. */
  publicUrl: string | undefined;
  port: number;
  /** Makes a one-time link whose opener becomes the first admin. It gives none if there is an admin. */
  firstAdminLink(): Promise<string | undefined>;
  /** Answers the requests under way, then closes the sockets and the store. */
  stop(): Promise<void>;
}

const STOP_GRACE_MS = 5000;

export interface StartOptions extends AppOptions {
  /** By the names of the environment variables. Pass `process.env` to use those. */
  settings?: Environment;
  /** Lets in everyone on this machine's network, and puts its address there into invite links. */
  lan?: boolean;
}

/** Starts a server that is all Guildhall, and listens. */
export async function startServer(options: StartOptions = {}): Promise<RunningServer> {
  const settings = readConfig(options.settings ?? {});
  const lanHost = options.lan && !settings.PUBLIC_URL && lanAddress();
  const config = { ...settings, ...(options.lan && { HOST: "0.0.0.0" }) };
  const app = await buildApp(config, options);
  try {
    // Fastify would log each address as JSON, beside the line that the command prints for people.
    const { level } = app.log;
    app.log.level = "silent";
    await app.listen({ host: config.HOST, port: config.PORT });
    app.log.level = level;
  } catch (error) {
    await app.close();
    throw new StartError(explainListenFailure(error, config));
  }

  const address = app.server.address();
  const port = typeof address === "object" && address ? address.port : config.PORT;
  if (lanHost) config.PUBLIC_URL = `http://${lanHost}:${port}`;
  const url = `http://${reachableHost(config.HOST)}:${port}`;
  return {
    publicUrl: config.PUBLIC_URL,
    url,
    port,
    async firstAdminLink() {
      const key = await app.offerFirstAdmin();
      // A fragment is not sent to the server, so no proxy logs it.
      return key && `${settings.PUBLIC_URL ?? url}/admin#setup=${key}`;
    },
    stop: () => stop(app),
  };
}

async function stop(app: FastifyInstance): Promise<void> {
  const cutOff = setTimeout(() => app.server.closeAllConnections(), STOP_GRACE_MS);
  await app.close();
  clearTimeout(cutOff);
}

function reachableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return host.includes(":") ? `[${host}]` : host;
}

function explainListenFailure(error: unknown, { HOST, PORT }: Config): string {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return `Port ${PORT} is already in use. Stop the program that has it, or set PORT to another.`;
    case "EACCES":
      return `This user may not listen on port ${PORT}. Set PORT to one above 1023.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `HOST is "${HOST}", which is not an address of this machine.`;
    default:
      return `Cannot listen on HOST "${HOST}" and PORT ${PORT}: ${messageOf(error)}`;
  }
}
