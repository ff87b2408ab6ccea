import { mountTable } from "../play/mount.ts";
import { go, type Page } from "../shell/router.ts";

export const playPage: Page = (outlet, leaving, id) => {
  mountTable(outlet, leaving, {
    id,
    framed: false,
    moveTo: (next) => go(next ? `/play/${next}` : "/"),
  });
};
