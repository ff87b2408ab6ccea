// What an admin can do to one player, wherever that player is listed.
import { html, nothing } from "lit-html";
import type { ManagedPlayer, PlayerChange } from "../../api/index.ts";
import { action } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import type { Loader } from "../shell/loader.ts";
import { showSecrets } from "./secrets.ts";
import { admin } from "./server.ts";

export const chip = (label: string, work: () => Promise<unknown>): unknown =>
  html`<button class="chip" @click=${action(work)}>${label}</button>`;

/** The tools that a report calls for. */
export function firmTools(player: ManagedPlayer, loader: Loader): unknown[] {
  const { id, name, photo, banned, locked } = player;
  const change = (wanted: PlayerChange) => loader.after(() => admin.changePlayer(id, wanted));

  const rename = () =>
    ask({
      title: `Rename ${name}`,
      text: `The new name replaces the old one in their games and on the boards.${player.guest ? "" : " Tell them: it is also the name that they will log in with."}`,
      fields: html`
        <label class="field"
          >New name<input name="name" required maxlength="32" autocomplete="off"
        /></label>
        <label class="tick"
          ><input type="checkbox" name="locked" checked />Lock it, and stop their uploads</label
        >
      `,
      harmless: true,
      no: "Cancel",
      yes: "Rename",
      work: (field) => change({ name: field("name"), locked: field("locked") !== "" }),
    });
  const clear = () =>
    ask({
      title: `Clear the portrait of ${name}?`,
      text: "The picture is deleted for good.",
      fields: html`<label class="tick"
        ><input type="checkbox" name="locked" checked />Stop their uploads, and lock their
        name</label
      >`,
      no: "Keep it",
      yes: "Clear it",
      work: (field) => change({ portrait: null, locked: field("locked") !== "" || locked }),
    });
  const ban = () =>
    ask({
      title: `Ban ${name}?`,
      text: `They are logged out at once, leave their parties, and vanish from boards and lists. Nothing is deleted, and you can lift it.${player.guest ? " A guest then needs a login code to come back." : ""}`,
      no: "Cancel",
      yes: "Ban",
      work: () => change({ banned: true }),
    });

  return [
    chip("Rename", rename),
    photo ? chip("Clear portrait", clear) : nothing,
    banned
      ? chip("Lift ban", () => change({ banned: false }))
      : player.admin
        ? nothing
        : chip("Ban", ban),
  ];
}

/** The rest, for anyone but the admin who is looking. */
export function accountTools(player: ManagedPlayer, loader: Loader): unknown[] {
  const { id, name, guest, banned, locked } = player;
  const change = (wanted: PlayerChange) => loader.after(() => admin.changePlayer(id, wanted));
  if (banned) return [];

  async function giveCode(): Promise<void> {
    showSecrets("code", [{ name, secret: (await admin.loginCode(id)).code }]);
  }
  async function reset(): Promise<void> {
    let secret = "";
    const done = await ask({
      title: `Reset the password of ${name}?`,
      text: "They are logged out everywhere, and you get a new password to give them.",
      no: "Cancel",
      yes: "Reset it",
      work: async () => ({ password: secret } = await admin.resetPassword(id)),
    });
    if (done) showSecrets("password", [{ name, secret }]);
  }
  const setRights = () =>
    ask({
      title: player.admin ? `Take the keys from ${name}?` : `Make ${name} an admin?`,
      text: player.admin
        ? "They go on as an ordinary player."
        : "They will be able to do all that you can.",
      no: "Cancel",
      yes: player.admin ? "Take them" : "Make admin",
      work: () => change({ admin: !player.admin }),
    });

  return [
    chip("Login code", giveCode),
    chip(locked ? "Unlock" : "Lock name", () => change({ locked: !locked })),
    guest
      ? nothing
      : [
          chip("Reset password", reset),
          chip(player.admin ? "Remove admin" : "Make admin", setRights),
        ],
  ];
}

export function marksOf(player: ManagedPlayer): unknown {
  const marks = (["admin", "guest", "locked", "banned"] as const).filter((mark) => player[mark]);
  return marks.map((mark) => html` <span class="mark ${mark}-mark">${mark}</span>`);
}
