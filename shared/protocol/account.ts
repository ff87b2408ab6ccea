import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { Portrait, Traits } from "./player.ts";
import { Code, Name, SignupCode, StoredName } from "./requests.ts";

export const Password = z.string().min(LIMITS.passwordMin).max(LIMITS.textLength);
const AnyPassword = z.string().max(LIMITS.textLength);

export const NewPlayer = z
  .strictObject({ name: Name, password: Password.optional(), signupCode: SignupCode.optional() })
  .meta({ examples: [{ name: "Pip", password: "open sesame" }] });

export const Login = z
  .strictObject({
    name: StoredName.optional(),
    password: AnyPassword.optional(),
    code: Code.optional().describe(
      "From `POST /me/transfer` or an admin, in place of a name and a password.",
    ),
  })
  .refine(
    ({ name, password, code }) =>
      code === undefined ? name !== undefined && password !== undefined : name === undefined,
    'must hold either "name" and "password", or a transfer "code"',
  )
  .meta({ examples: [{ name: "Pip", password: "open sesame" }, { code: "B4TW9KQZ" }] });
export type Login = z.infer<typeof Login>;

export const ProfileChange = z
  .strictObject({
    name: Name.optional(),
    portrait: Portrait.optional(),
    looking: z.boolean().optional(),
    traits: Traits.optional().describe("The scores that you have, in a new order."),
    password: Password.optional(),
    currentPassword: AnyPassword.optional().describe("Needed to replace a password."),
  })
  .meta({ examples: [{ portrait: "fox", looking: true }] });
export type ProfileChange = z.infer<typeof ProfileChange>;

export const Deletion = z
  .strictObject({ password: AnyPassword.optional().describe("It is checked if it is sent.") })
  .meta({ examples: [{ password: "open sesame" }] });
export type Deletion = z.infer<typeof Deletion>;
