export function roomCalled(title, { tags = "trial", words = "A door." } = {}) {
  return `<room title="${title}" tags="${tags}">
  <intro>${words}</intro>
  <choice id="push" label="Push"/>
  <choice id="pull" label="Pull"/>
  <resolution outcome="success"><if chose="pull" atLeast="2"/><text>{pull} pull.</text></resolution>
  <resolution outcome="failure"><text>${words} {push} {push|pushes|push}.</text></resolution>
</room>`;
}

export async function publish(hall, author, xml, draft = undefined) {
  return (await hall.post("/rooms", { xml, draft }, author.token).expect(201)).body;
}

/** Opens an expedition whose first room has this tag, and gets as far as that room. */
export async function meet(hall, tag, token = undefined) {
  const player = await hall.open({ game: "expedition", options: { tag } }, token);
  await player.act("purse").expect(200);
  return player;
}

export { enrolAdmin } from "../../support/admin.ts";
