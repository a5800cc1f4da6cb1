import { existsSync, readFileSync, statSync } from "node:fs";
import { findSourceMap } from "node:module";
import { relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { messageOf, UsageError } from "@ballpark/platform";
import { faultIn } from "./bundle.ts";
import { codeFilesOf } from "./code-files.ts";
import { forgetRequired, installHooks } from "./hooks.ts";
import { entryOf } from "./sources.ts";

/** Whatever might bring in another file, and so need the hooks. It errs towards too much. */
const IMPORT = /\b(import|require)\s*\((?!["']node:)|\b(import|from)\s*["'](?!node:)|createRequire/;

/** A game or a bot of the user's, with all its files. */
export class UserModule {
  /** As the user gave it. */
  readonly path: string;
  readonly entry: string;
  readonly #isFolder: boolean;
  #files: string[] | undefined;

  constructor(path: string, kind: "game" | "bot") {
    const entry = entryOf(path);
    if (!entry) {
      const advice = existsSync(path)
        ? 'That is a folder. Name its file as "main" in its package.json.'
        : "Check the path.";
      throw new UsageError(`there is no ${kind} file at ${resolve(path)}. ${advice}`);
    }
    this.path = path;
    this.entry = entry;
    this.#isFolder = statSync(path).isDirectory();
  }

  get files(): string[] {
    this.#files ??= codeFilesOf([this.entry])
      .filter(({ path, isSource }) => isSource || path === this.entry || path.endsWith(".json"))
      .map(({ path }) => path);
    return this.#files;
  }

  /** Is another text once one of its files has been saved. */
  get stamp(): string {
    return this.files
      .map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.ctimeMs}`)
      .join();
  }

  /** Its default export. Each edition after 0 is read and run anew. */
  async load(edition = 0): Promise<unknown> {
    const entry = this.entry;
    if (!/\.[cm]js$/.test(entry) || IMPORT.test(readFileSync(entry, "utf8"))) installHooks();
    if (edition > 0) forgetRequired();
    const url = pathToFileURL(entry).href + (edition > 0 ? `?edition=${edition}` : "");
    const { default: exported } = await import(url);
    // What tsc writes for CommonJS has its default export one level down.
    return exported?.__esModule ? exported.default : exported;
  }

  /** The innermost line of its files that an error came through, as " (./bot.mjs:7)". */
  placeOf(error: unknown): string {
    const at = this.#frameOf(error);
    return at ? ` (${at.name}:${at.line})` : "";
  }

  /** The same for a sentence that has named the module, as " at line 7 of rules.ts". */
  lineOf(error: unknown): string {
    const at = this.#frameOf(error);
    return at ? ` at line ${at.line}${at.name === this.path ? "" : ` of ${at.name}`}` : "";
  }

  /** Why it did not load, and where. */
  async explain(error: unknown): Promise<string> {
    const place = this.placeOf(error);
    const cause = messageOf(error).split("\nRequire stack:")[0] + place;
    if (/does not provide an export named.*ts:\d+\)$/.test(cause))
      return `${cause}. If it is a type, pass it on with "export type"`;
    // Node does not tell an importer the line of a syntax error or of a missing import.
    if (place || !(error instanceof SyntaxError || /Cannot find|no library/.test(cause)))
      return cause;
    return (await faultIn(this.entry)) ?? cause;
  }

  #frameOf(error: unknown): { name: string; line: string } | undefined {
    const isEntry = (file: string): boolean => file === this.entry && !this.#isFolder;
    const files = this.files.flatMap((file) => [file, ...originalsOf(file)]);
    for (const frame of (error instanceof Error && error.stack?.split("\n")) || [])
      for (const file of files) {
        // A frame names its file by URL or by path.
        const after = frame.split(pathToFileURL(file).href)[1] ?? frame.split(file)[1];
        const line = after?.match(/^(?:\?.*?)?:(\d+)/)?.[1];
        if (line) return { name: isEntry(file) ? this.path : relative(".", file), line };
      }
    return undefined;
  }
}

/** A stack names these in place of a file that the author has compiled with a source map. */
function originalsOf(file: string): string[] {
  const sources = findSourceMap(file)?.payload.sources ?? [];
  return sources.filter((url) => url.startsWith("file:")).map((url) => fileURLToPath(url));
}
