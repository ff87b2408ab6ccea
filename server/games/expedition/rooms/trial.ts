import { NewSession } from "../../../../shared/protocol/requests.ts";
import type { Welcome } from "../../../../shared/protocol/session.ts";
import { newId } from "../../../platform/random.ts";
import {
  hashOfDocument,
  releaseDocument,
  saveDocument,
} from "../../../platform/store/documents.ts";
import type { Keep } from "../../../players/once.ts";
import type { Player } from "../../../players/repository.ts";
import { createSession } from "../../../sessions/commands/create.ts";
import type { Services } from "../../../sessions/runtime/services.ts";

/** Opens an expedition of this one room. Its text is held only until the session has it. */
export async function openTrial(
  services: Services,
  player: Player | undefined,
  xml: string,
  keep?: Keep<Welcome>,
): Promise<Welcome> {
  const { store, log } = services;
  const hash = hashOfDocument(xml);
  const holder = { name: `trial ${newId()}`, playerId: player?.id };

  await store.write((db) => saveDocument(db, xml, holder));
  try {
    const request = NewSession.parse({ game: "expedition", options: { trial: hash } });
    return await createSession(services, player, request, keep);
  } finally {
    await store.write((db) => releaseDocument(db, hash, holder)).catch((error) => log.warn(error));
  }
}
