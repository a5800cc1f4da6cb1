// Which file an author's path or import stands for, where Node alone would find none.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ENDINGS = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json"];
const SCOPE = "@ballpark/";

/** The file that a path names, as TypeScript reads an import: `./x`, or `./x.js` for `x.ts`. */
export function findSource(path: string): string | undefined {
  const found = [
    path,
    path.replace(/\.([cm]?)js$/, ".$1ts"),
    ...[path, join(path, "index")].flatMap((stem) => ENDINGS.map((ending) => stem + ending)),
  ].find((file) => existsSync(file) && statSync(file).isFile());
  return found && realpathSync(found);
}

/** The file of a game or a bot. A folder stands for the `main` of its package.json, or its index. */
export function entryOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  if (statSync(path).isFile()) return realpathSync(path);
  const manifest = resolve(path, "package.json");
  try {
    const text = existsSync(manifest) ? readFileSync(manifest, "utf8").trim() : "{}";
    return findSource(resolve(path, JSON.parse(text).main ?? "index"));
  } catch (error) {
    throw new Error(`${manifest}: ${(error as Error).message}`);
  }
}

/** Whether a file is neither a part of the command nor of an installed package. */
export function isAuthors(file: string): boolean {
  const own = fileURLToPath(new URL(".", import.meta.url));
  return !file.startsWith(own) && !file.split(sep).includes("node_modules");
}

export function isLibrary(specifier: string): boolean {
  return specifier.startsWith(SCOPE);
}

/** The command's own copy of a library, for an author who has not installed it. */
export function ownLibrary(specifier: string): string {
  const folder = fileURLToPath(new URL("lib", import.meta.url));
  const path = join(folder, specifier.slice(SCOPE.length));
  const found = [join(path, "mod.js"), `${path}.js`].find(existsSync);
  if (found) return found;
  const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, "mod.js")));
  throw new Error(`there is no library "${specifier}". Those in ${SCOPE} are ${names.join(", ")}`);
}
