import { listed } from "../../shared/text/english.ts";
import { readResult } from "../history/shared-results.ts";
import { readProfile } from "../account/profile.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { readRoom } from "../games/expedition/rooms/library.ts";

/** What a chat app shows for a link. It holds only what a stranger may read. */
export interface Preview {
  title: string;
  description: string;
  image?: string;
}

export const HALL: Preview = {
  title: "Guildhall",
  description: "Story games that friends play together. No sign-up.",
};

type Previewer = (services: Services, id: string) => Promise<Preview>;

const ofResult: Previewer = async (services, id) => {
  const { title, names, rank, score } = await readResult(services, id, undefined);
  return {
    title: `${rank}: ${score} points`,
    description: `${listed(names)} played ${title}. Can you do better?`,
  };
};

export const PREVIEWS: Record<string, Previewer> = {
  // The code is not looked up, or this page would be a way to guess codes without a limit.
  "/join/:id": async () => ({
    title: "You are sent for",
    description: "A party is gathering in the Guildhall. Type a name, and you are in.",
  }),
  "/play/:id": ofResult,
  "/results/:id": ofResult,
  "/profile/:id": async ({ store }, id) => {
    const { name, quirks, photo } = await store.read((db) => readProfile(db, id));
    const known =
      quirks.length > 0 ? `Also known as ${listed(quirks.slice(-3))}.` : "No reputation yet.";
    return { title: name, description: `An adventurer of the Guildhall. ${known}`, image: photo };
  },
  "/workshop/rooms/:id": async ({ store }, id) => {
    const { title, intro } = await store.read((db) => readRoom(db, id, undefined));
    return { title, description: intro.slice(0, 200) };
  },
};

export function withPreview(
  page: string,
  { title, description, image = "/assets/preview.png" }: Preview,
  origin: string,
): string {
  const properties = {
    site_name: HALL.title,
    type: "website",
    title,
    description,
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
