import { html } from "lit-html";
import { readCode } from "../../api/index.ts";
import { Objection, submitted } from "../shell/action.ts";
import { go } from "../shell/router.ts";
import { client } from "../shell/server.ts";

/** The code is tried here, where a slip of the finger is easily mended. */
const followCode = submitted(async (field) => {
  const code = readCode(field("code"));
  if (!code) throw new Objection("A code is six letters and figures, such as K7QX2M.");
  await client.party(code);
  go(`/join/${encodeURIComponent(code)}`);
});

export const codeBox = html`
  <form class="entry joining" @submit=${followCode}>
    <input
      name="code"
      required
      maxlength="500"
      autocomplete="off"
      autocapitalize="characters"
      aria-label="Join code"
      placeholder="Have a code?"
    />
    <button class="button primary">Join</button>
  </form>
`;
