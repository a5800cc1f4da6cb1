// The app runs in this process and outside Turbo, which would take its terminal.
import { pathToFileURL } from "node:url";
import { buildApp, command, isBuilt } from "./build-app.js";
import { flagsTakenByNpm } from "./documented.js";

// If a flag has come through, so has the `--`, and what npm has is from its own settings.
const hasFlags = process.argv.slice(2).some((word) => word.startsWith("--"));
const taken = hasFlags ? [] : flagsTakenByNpm(process.env);
if (taken.length > 0) {
  console.error(
    `npm took ${taken.join(" and ")} for itself. Type npm start "--" before Ballpark's arguments, ` +
      "with the quotes, which PowerShell needs. Or type node tools/scripts/start.js in its place.",
  );
  process.exit(2);
}

if (!isBuilt()) buildApp();
// npm starts scripts in the project's folder; paths should mean what they did where they were typed.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(command).href);
