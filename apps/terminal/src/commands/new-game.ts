import { existsSync } from "node:fs";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { UsageError } from "@ballpark/platform";
import type { Context, Values } from "@ballpark/play";
import { causeOf } from "../node/store/folders.ts";

/** Copies the template, with the libraries that its types and its test need. */
export async function newGame(
  { library, platform: { printer } }: Context,
  folder: string,
  { json }: Values,
): Promise<void> {
  const path = resolve(folder);
  const name = basename(path);
  const title = name.replace(/[-_]+/g, " ").replace(/(?<!\S)\S/gu, (first) => first.toUpperCase());
  let id = idFrom(name);
  while (library.listed.some((game) => game.id === id)) id = idFrom(`my-${id}`);
  try {
    if (existsSync(path) && (await readdir(path)).length > 0)
      throw new UsageError(`${path} has files in it. Name a new folder, or an empty one.`);
    await cp(new URL("template", import.meta.url), path, { recursive: true, force: false });
    await cp(new URL("lib", import.meta.url), join(path, ".ballpark", "lib"), { recursive: true });
    await writeFile(join(path, ".gitignore"), "node_modules/\n");
    for (const file of [join(path, "game.ts"), join(path, "package.json")]) {
      const text = await readFile(file, "utf8");
      const named = text.replace(/"my-game"|"My Game"/g, (old) =>
        JSON.stringify(old === '"my-game"' ? id : title),
      );
      await writeFile(file, named);
    }
  } catch (error) {
    throw error instanceof UsageError
      ? error
      : new Error(`cannot write ${path}: ${causeOf(error)}.`);
  }
  if (json) return printer.json({ id, title, path });
  printer.lines([
    `Made ${title} in ${path}. Its rules and its picture are in game.ts. Next:`,
    "",
    `  cd ${/^\w[\w./-]*$/.test(folder) ? folder : `'${path.replaceAll("'", "'\\''")}'`}`,
    "  ballpark play . --watch",
    "  npm test",
  ]);
}

function idFrom(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.match(/[a-z\d]+/g);
  return words?.join("-").slice(0, 40) ?? "my-game";
}
