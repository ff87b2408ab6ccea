// The server restarts when its code changes, and vite reloads the page when the client's does.
import { spawn } from "node:child_process";

const children = [
  ["node_modules/tsx/dist/cli.mjs", "watch", "--clear-screen=false", "cli/main.ts", "serve"],
  ["node_modules/vite/bin/vite.js", "client/browser", "--clearScreen=false"],
].map((args) => spawn(process.execPath, args, { stdio: ["ignore", "inherit", "inherit"] }));

function stop() {
  for (const child of children) child.kill();
}

for (const child of children) child.on("exit", stop);
process.on("SIGINT", stop).on("SIGTERM", stop);
