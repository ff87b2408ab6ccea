// Colyseus with its own state patches. Each seat sees only its own part of the state, whose entries are its
// choices and the fields of its view, so only those that change are sent. Events follow as a message.
import { schema, StateView, t } from "@colyseus/schema";
import { updateFor } from "../rules.js";
import { joinRoom, serveRooms } from "./colyseus.js";

const Seat = schema({ fields: t.map("string") }, "Seat");
const State = schema({ seats: t.map(Seat).view() }, "State");

export const serve = (port) => serveRooms(port, tell, { onCreate, onJoin });

function onCreate(room) {
  room.state = new State();
}

function onJoin(room, client) {
  const seat = new Seat();
  room.state.seats.set(client.sessionId, seat);
  client.view = new StateView();
  client.view.add(seat);
}

function tell(room, step) {
  const messages = room.clients.map((client) => {
    const { view, choices, ...rest } = updateFor(room.game, step, client.userData);
    const { fields } = room.state.seats.get(client.sessionId);
    for (const [name, value] of Object.entries({ ...view, choices }))
      fields.set(name, JSON.stringify(value));
    return rest;
  });
  room.broadcastPatch();
  room.clients.forEach((client, index) => client.send("update", messages[index]));
}

export const open = (party) =>
  joinRoom(party, (room, hear) =>
    room.onMessage("update", (update) => {
      const choices = JSON.parse(room.state.seats.get(room.sessionId).fields.get("choices"));
      hear({ ...update, choices });
    }),
  );
