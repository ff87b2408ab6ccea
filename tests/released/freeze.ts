// npm run freeze -- NAME: records what this version stores and serves, for every later one to be held to.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../server/start.ts";
import { den, WINNING_ROUTE } from "../games/adventure/worlds.ts";
import { callerAt } from "../support/caller.ts";
import { playRound } from "../support/party.ts";
import { withDatabase } from "../support/queries.ts";
import { readmeCurl } from "../support/scripts.ts";
import { roomCalled } from "../games/expedition/workshop.ts";

const [name] = process.argv.slice(2);
if (!name) throw new Error("Name the format: npm run freeze -- 0.2");
const folder = join(import.meta.dirname, name);
mkdirSync(folder);
const save = (file, data) =>
  writeFileSync(join(folder, file), `${JSON.stringify(data, null, 1)}\n`);

const { lines, ending } = readmeCurl();
writeFileSync(join(folder, "curl.sh"), lines);
writeFileSync(join(folder, "curl.txt"), ending);
writeFileSync(join(folder, "cat-route.txt"), `${WINNING_ROUTE.join("\n")}\n`);
copyFileSync(
  join(import.meta.dirname, "../postman/guildhall.postman_collection.json"),
  join(folder, "postman.json"),
);

const DATA_DIR = mkdtempSync(join(tmpdir(), "guildhall-"));
const server = await startServer({ settings: { PORT: 0, DATA_DIR, LOG_LEVEL: "error" } });
const hall = callerAt(server.url);
save("openapi.json", (await hall.get("/openapi.json")).body);
save("expected.json", await populate());
await server.stop();
writeFileSync(join(folder, "store.sql"), withDatabase(DATA_DIR, dump));
rmSync(DATA_DIR, { recursive: true });

async function populate() {
  const login = { name: "Pip", password: "only in this dump" };
  const [pip, guest] = [await hall.enrol(login.name, login.password), await hall.enrol("Mo")];
  const make = async (path, body) => (await hall.post(path, body, pip.token).expect(201)).body.id;
  const [xml, source] = [roomCalled("The Old Door"), den(["orb|1|lick[Win]:Mm."])];
  const room = { id: await make("/rooms", { xml }), xml };
  const world = { id: await make("/worlds", { source }), source };

  const finished = await hall.open({ game: "training" }, pip.token);
  await finished.playOn();

  const training = await hall.open({ game: "training", seed: "curl" }, guest.token);
  for (const choice of ["rogue", "walk"]) await training.act(choice).expect(200);

  const options = { tag: "trial" };
  const host = await hall.open({ game: "expedition", seats: 4, options }, pip.token);
  const party = [host, await hall.join(host.welcome.code, undefined, guest.token)];
  await host.act("start").expect(200);
  await host.post("/chat", { text: "After you." });
  await playRound(party);
  await host.act("p1").expect(200);
  const screen = (await host.post("/screens", {}).expect(201)).body.token;
  await hall.post(`/players/${guest.id}/report`, { reason: "Too tall." }, pip.token).expect(204);

  const night = await hall.open(
    { game: "adventure", options: { world: "second-night" } },
    pip.token,
  );
  for (const text of ["wait", "save"]) await night.act({ text }).expect(200);

  const cat = await hall.open({ game: "adventure" }, pip.token);
  for (const text of [...WINNING_ROUTE.slice(0, 20), "save"]) await cat.act({ text }).expect(200);
  const visitor = await hall.open({ game: "adventure", options: { world: world.id } }, guest.token);

  const donjon = await hall.open({ game: "donjon", seed: "old" }, pip.token);
  while ((await donjon.look()).view.phase !== "fight") await donjon.act("camp").expect(200);
  const retry = { path: `${donjon.path}/action`, key: "once", action: { text: "Nice hat." } };
  await donjon.act(retry.action).set("idempotency-key", retry.key).expect(200);

  const seats = async (...players) => {
    const [first] = players;
    const { id, game, turn, view, choices } = await first.look();
    const tokens = players.map(({ token }) => token);
    const story = (await first.story()).map(({ text }) => text);
    return { id, game, tokens, turn, view, choices: choices.map((one) => one.id), story };
  };
  return {
    login,
    room,
    world,
    retry,
    screen,
    finished: finished.id,
    games: {
      training: await seats(training),
      expedition: await seats(...party),
      cat: await seats(cat),
      visitor: await seats(visitor),
      donjon: await seats(donjon),
      night: await seats(night),
    },
  };
}

function dump(db) {
  // Any start stocks the shipped rooms again, so the dump keeps only those that its games are in.
  const unused =
    "select id from rooms where shipped and not exists (select 1 from sessions where instr(record, hash))";
  db.exec(`
    delete from room_words where room_id in (${unused});
    delete from room_tags where room_id in (${unused});
    delete from document_holds where holder in (select 'room ' || id from (${unused}));
    delete from rooms where id in (${unused});
    delete from documents where hash not in (select hash from document_holds union select hash from session_documents);
  `);

  const all = (sql) => db.prepare(sql).all([]);
  const schema = all("select type, name, sql from sqlite_schema where sql not null");
  const rowsOf = ({ name: table }) => {
    const values = all(`pragma table_info("${table}")`).map((column) => `quote("${column.name}")`);
    const rows = all(`select ${values.join(" || ', ' || ")} as row from "${table}"`);
    return rows.map(({ row }) => `insert into "${table}" values (${row})`);
  };
  const tables = schema.filter(({ type }) => type === "table");
  const statements = [...schema.map(({ sql }) => sql), ...tables.flatMap(rowsOf)];
  return ["pragma foreign_keys = off", "begin", ...statements, "commit", ""].join(";\n");
}
