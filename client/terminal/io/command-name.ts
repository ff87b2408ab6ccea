/** How this program was started, for the commands that it tells people to type. */
export const GUILDHALL = process.env.npm_command === "exec" ? "npx guildhall" : "guildhall";
