// The app runs in this process and outside Turbo, which would take its terminal.
import { pathToFileURL } from "node:url";
import { buildApp, command, isBuilt } from "./build-app.js";

if (!isBuilt()) buildApp();
// npm starts scripts in the project's folder; paths should mean what they did where they were typed.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(command).href);
