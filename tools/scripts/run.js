// Runs one of the workspace's tools, installing it first, so a fresh clone needs only Node and npm.
import { install, pnpm } from "./pnpm.js";

install();
pnpm(["exec", ...process.argv.slice(2)], "inherit");
