import sharp from "sharp";

/** Makes an admin without a password, which would take a while to hash. Each call answers as they would be answered. */
export async function enrolAdmin(hall, name = "Admin") {
  const admin = await hall.enrol(name);
  await hall.sql(`update players set admin = 1 where id = '${admin.id}'`);
  return asAdmin(hall, admin);
}

export function asAdmin(hall, admin) {
  const call = (method, path, body) => hall.call(method, `/admin${path}`, admin.token).send(body);
  return {
    ...admin,
    call,
    read: async (path) => (await call("get", path).expect(200)).body,
    change: (player, change) => call("patch", `/players/${player.id}`, change),
  };
}

const tealPicture = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } })
    .png()
    .toBuffer();

export const uploadPortrait = async (hall, token) =>
  hall
    .call("put", "/me/portrait", token)
    .type("image/png")
    .send(await tealPicture());

/** The lines that the server has logged at `info`. */
export const loggedBy = (hall, message = undefined) =>
  hall.logs
    .map((line) => JSON.parse(line))
    .filter(({ level, msg }) => level === 30 && (message ?? msg) === msg);
