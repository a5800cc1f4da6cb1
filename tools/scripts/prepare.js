// Builds the app when npm installs Ballpark from a git URL.
import { basename } from "node:path";
import { buildApp, isBuilt } from "./build-app.js";

// pnpm runs this script too, during the very install that the build starts.
const isPnpm = basename(process.env.npm_execpath ?? "").startsWith("pnpm");

if (!isPnpm && !isBuilt()) {
  // `npm install --global` hands these down, and would make the install of the build tools global.
  for (const name of Object.keys(process.env)) {
    if (/^npm_config_(global|prefix|location)$/i.test(name)) delete process.env[name];
  }
  buildApp();
}
