import { pino } from "pino";
import { buildApp } from "../../server/app.ts";
import { readConfig } from "../../server/platform/config.ts";
import { startCluster } from "./cluster.ts";
import { queryAt } from "./queries.ts";

/** Starts one PostgreSQL for the whole run, with a stocked database for each test to copy. */
export default async function setUp({ provide }) {
  const cluster = await startCluster();
  await queryAt({ DATABASE_URL: cluster.url }, "create database stocked");
  const DATABASE_URL = cluster.url.replace(/postgres$/, "stocked");
  await (await buildApp(readConfig({ DATABASE_URL }), { log: pino({ level: "error" }) })).close();

  provide("postgres", cluster.url);
  return cluster.stop;
}
