import { expect } from "vitest";

/** Each pupil of a class checks an unchanged copy of the cat's world, and waits for the verdict. */
export default async function lesson(hall, { token }) {
  const { source } = (await hall.get("/worlds/cat", token).expect(200)).body;
  const { body } = await hall.post("/worlds/check", { source }, token).expect(200);
  expect(body.solution.status).toBe("winnable");
}
