import { listed } from "../../shared/text/english.ts";
import { readResult } from "../history/shared-results.ts";
import { readProfile } from "../players/repository.ts";
import type { Preview, Previewer } from "../plugins/plugin.ts";
import type { Services } from "../sessions/runtime/services.ts";

export const PREVIEW_IMAGE = "/assets/preview.png";

/** The one page whose preview says nothing of any player. */
export const INVITATION = "/join/:id";

export const HALL: Preview = {
  title: "Guildhall",
  description: "Story games that friends play together. No sign-up.",
};

/** The addresses of the platform's pages, each with the way to its link preview if it has one. */
export function platformPages(services: Services): Record<string, Previewer | null> {
  async function ofResult(id: string): Promise<Preview> {
    const { title, names, rank, score, story } = await readResult(services, id, undefined);
    return {
      title: `${rank}: ${score} points`,
      description: story ?? `${listed(names)} played ${title}. Can you do better?`,
    };
  }

  return {
    "/": null,
    "/admin": null,
    "/adventurer": null,
    "/guide/:id": null,
    "/scores": null,
    "/replay/:id": null,
    "/screen": null,
    "/workshop": null,
    "/play/:id": ofResult,
    "/results/:id": ofResult,
    // The code is not looked up, or this page would be a way to guess codes without a limit.
    [INVITATION]: async () => ({
      title: "You are sent for",
      description: "A party is gathering in the Guildhall. Type a name, and you are in.",
    }),
    async "/profile/:id"(id) {
      const { name, quirks, photo } = await services.store.read((db) => readProfile(db, id));
      const known =
        quirks.length > 0 ? `Also known as ${listed(quirks.slice(-3))}.` : "No reputation yet.";
      return { title: name, description: `An adventurer of the Guildhall. ${known}`, image: photo };
    },
  };
}

export function withPreview(
  page: string,
  { title, description, image = PREVIEW_IMAGE }: Preview,
  origin: string,
  path: string,
): string {
  const properties = {
    site_name: HALL.title,
    type: "website",
    title,
    description,
    url: origin + path,
    image: origin + image,
  };
  const tags = [
    `<title>${escaped(title)}</title>`,
    `<meta name="description" content="${escaped(description)}" />`,
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}" />`,
    ),
  ];
  return page.replace("<title>Guildhall</title>", () => tags.join("\n    "));
}

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
