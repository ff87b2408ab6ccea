import { userInfo } from "node:os";
import { VERSION } from "./package.ts";

/** For the log, where no player is behind what was done. */
export const thisProcess = () => ({ user: systemUser(), version: VERSION });

export function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user who has a number and no name.
    return `user ${process.getuid?.()}`;
  }
}
