import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "ballpark/tools/scripts/pnpm.js";

const folder = join(root, "fixtures");

/** The one plug-in that has replays there. */
export const pluginModule = join(folder, "plugins", "sticks.mjs");

/** Every replay in fixtures/, at any depth. */
export const replays = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ballpark"))
  .map((name) => ({ name, path: join(folder, name), finished: !name.includes(".unfinished.") }));

if (replays.length === 0) throw new Error(`There are no .ballpark files in ${folder}.`);
