import { roomCalled } from "./workshop.ts";

/** Each pupil of a class writes a room, checks it, and tries it three times. */
export default async function lesson(hall, { name, token }) {
  const room = { xml: roomCalled(`The Door of ${name}`) };
  await hall.post("/rooms/check", room, token).expect(200);
  for (let trial = 0; trial < 3; trial++) await hall.post("/rooms/try", room, token).expect(201);
}
