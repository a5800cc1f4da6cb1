import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MISSING = fileURLToPath(new URL("../licenses", import.meta.url));

/**
 * The licence of every package from which the bundle has code, as one text.
 * @param {import("esbuild").Metafile} metafile
 * @returns {string}
 */
export function bundledLicenses({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const notices = [...new Set(folders)].map(notice).sort();
  return ["Ballpark's bundle has code from these packages.", ...notices, ""].join("\n\n");
}

/** @type {(folder: string) => string} */
function notice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  const path = file ? join(folder, file) : join(MISSING, `${name}.txt`);
  if (!existsSync(path)) throw new Error(`${name} ships no licence. Put its text in ${path}.`);
  return `===== ${name} ${version} =====\n\n${readFileSync(path, "utf8").trim()}`;
}
