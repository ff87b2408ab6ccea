import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encode } from "uqr";
import { shareButtons } from "../shell/clipboard.ts";

const THIS_MACHINE = /^(localhost|127\.|\[::1\])/;

export function invitation(code: string, link = `${location.origin}/join/${code}`): TemplateResult {
  return html`
    <section class="card invite" aria-label="Invite">
      ${guard([link], () => qrCode(link))}
      <div>
        <h2>Send for your friends</h2>
        <p>They can scan this, open the link, or enter the code in the hall.</p>
        <p class="code" aria-label="Code" role="group">${code}</p>
        <p class="link">${link}</p>
        ${shareButtons(link, "Join my party in the Guildhall")}
      </div>
      <p class="aside" ?hidden=${!THIS_MACHINE.test(new URL(link).host)}>
        This link works only on this computer. For phones, start the server with
        <code>npm start -- --lan</code>.
      </p>
    </section>
  `;
}

export function qrCode(text: string): TemplateResult {
  const { data, size } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`
    <svg
      class="qr"
      viewBox="0 0 ${size} ${size}"
      role="img"
      aria-label="The link as a QR code"
      shape-rendering="crispEdges"
    >
      <rect width=${size} height=${size} fill="#fffaf0" />
      <path d=${squares.join("")} fill="#15100c" />
    </svg>
  `;
}
