// Finds the local files that a bot or a game is made of, by reading them. It errs towards too many,
// which can only make a tournament play some games again.
import type { Stats } from "node:fs";
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, extname, join, resolve } from "node:path";
import { findSource } from "./sources.ts";

const SOURCE =
  /\.([cm]?[jt]s|py|sh|bat|cmd|ps1|rb|lua|pl|php|r|jl|c|cc|cpp|h|hpp|rs|go|java|class|kt|cs|hs)$/i;
/** What a language may leave off a file's name. */
const ENDINGS = [
  ".js",
  ".mjs",
  ".cjs",
  ".ts",
  ".json",
  "/index.js",
  ".py",
  "/__init__.py",
  ".rb",
  ".lua",
];
const COMMAND_ENDINGS = [".js", ".class", ".exe", ".bat", ".cmd"];
/** What could be a path, from a quote up to the next or to a placeholder, with any call that would import it. */
const QUOTED =
  /(require\W{1,4}|import_module\W{1,4})?(?<=["'`])([\p{L}\p{N}_ ./\\:@~+-]{1,250})(?=(["'`]|\$?\{))/gu;
const PYTHON_IMPORT = /(?:\bfrom[ \t]+([\w.]+)[ \t]+)?\bimport[ \t]+(\([^)]*\)|[\w., \t*]+)/g;
const NOT_OURS = /^(\..*|node_modules|site-packages|venv|target|__pycache__)$/;
const MOST_SCANNED_BYTES = 4 << 20;
const FOLDER_DEPTH = 3;

export interface CodeFile {
  readonly path: string;
  /** Whether it is run, and is not data or a log. */
  readonly isSource: boolean;
}

/** The files that these words of a command name, or a module's path, with all that they name in turn. */
export function codeFilesOf(words: readonly string[]): CodeFile[] {
  const search = new Search();
  search.command(words);
  return [...search.found].map(([path, isSource]) => ({ path, isSource }));
}

class Search {
  readonly found = new Map<string, boolean>();
  /** Where a name may be looked up: the working folder, the first script's, and any that is named. */
  readonly #folders = new Set([process.cwd()]);

  command(words: readonly string[], beside?: string): void {
    for (const [index, word] of words.entries()) {
      const before = words[index - 1] ?? "";
      // What a command writes is not its code.
      if (/^\d?>/.test(word) || /^\d?>+$/.test(before)) continue;
      const parts = statOf(word)?.isFile() ? [] : word.split(/[\s=:;,&|<()"']+/);
      const names = [word, ...parts].map(withoutShell);
      if (before === "-m") this.#python(word, beside);
      for (const name of new Set(names)) {
        for (const folder of this.#lookUp(name, beside, beside ? [] : COMMAND_ENDINGS))
          if (before !== "cd" && !beside) this.#addSources(folder, FOLDER_DEPTH);
      }
    }
  }

  /** Adds the files that a name may stand for, and gives the folders. */
  #lookUp(name: string, beside: string | undefined, endings: readonly string[]): string[] {
    if (name === "") return [];
    const bases = [beside ?? [], ...this.#folders].flat();
    const places = new Set(bases.map((base) => resolve(base, name)));
    // What looks absolute may be the end of a path, as in __dirname + "/weights.json".
    if (beside) places.add(join(beside, name));
    const folders = [...places].filter((place) => statOf(place)?.isDirectory());
    for (const folder of folders) if (dirname(folder) !== folder) this.#folders.add(folder);
    for (const place of places) for (const ending of ["", ...endings]) this.#add(place + ending);
    return folders.filter((folder) => dirname(folder) !== folder);
  }

  #add(link: string): void {
    const stat = statOf(link);
    if (!stat?.isFile()) return;
    const path = realpathSync(link);
    if (this.found.has(path) || /^\/(proc|sys)\//.test(path)) return;
    // This Node is no more a part of a program than it is of a module.
    if (path === process.execPath) return;
    const isExecutable =
      /\.exe$/i.test(path) || (extname(path) === "" && (stat.mode & 0o111) !== 0);
    const isSource = SOURCE.test(path) || isExecutable;
    this.found.set(path, isSource);
    if (!isSource || stat.size > MOST_SCANNED_BYTES) return;
    const folder = dirname(path);
    this.#folders.add(folder);
    // These use their neighbours without naming them.
    if (/\.(java|class|go|rs|cs|kt)$/.test(path)) this.#addSources(folder, 0, extname(path));
    const text = textOf(path);
    if (!text.includes("\0")) this.#scan(path, text);
  }

  #scan(path: string, text: string): void {
    const folder = dirname(path);
    if (/\.(sh|bat|cmd|ps1)$/i.test(path) || /^#!.*sh\b/.test(text))
      this.command(text.split(/\s+/), folder);
    const quoted = new Map<string, boolean>();
    for (const [, call, name = "", end = ""] of text.matchAll(QUOTED)) {
      const isRelative = /^\.\.?\//.test(name);
      // As in import(`./plans/${name}.mjs`).
      if (isRelative && name.endsWith("/") && end.endsWith("{"))
        this.#addSources(join(folder, name), 0);
      else quoted.set(name, quoted.get(name) || isRelative || call !== undefined);
    }
    for (const [name, isImport] of quoted) {
      this.#lookUp(name, folder, isImport ? ENDINGS : []);
      if (isImport) this.#add(findSource(resolve(folder, name)) ?? "");
    }
    if (!/\.py$/i.test(path) && !/^#!.*python/.test(text)) return;
    for (const [, from, names = ""] of text.matchAll(PYTHON_IMPORT)) {
      for (const name of names.match(/[\w.*]+/g) ?? [])
        this.#python(
          from === undefined || from.endsWith(".") ? `${from ?? ""}${name}` : `${from}.${name}`,
          folder,
        );
    }
  }

  /** A dotted name, and each package on the way to it. */
  #python(dotted: string, beside: string | undefined): void {
    const dots = /^\.*/.exec(dotted)?.[0].length ?? 0;
    let path = "../".repeat(Math.max(0, dots - 1));
    for (const part of dotted.slice(dots).split(".")) {
      path = join(path, part);
      for (const base of [beside ?? [], ...this.#folders].flat())
        for (const ending of [".py", "/__init__.py", "/__main__.py"])
          this.#add(resolve(base, path) + ending);
    }
  }

  #addSources(folder: string, depth: number, ending = ""): void {
    for (const name of namesIn(folder)) {
      if (NOT_OURS.test(name)) continue;
      const path = join(folder, name);
      if (SOURCE.test(name) && name.endsWith(ending)) this.#add(path);
      else if (depth > 0) this.#addSources(path, depth - 1);
    }
  }
}

/** A path as a shell would hand it on, as far as can be told: `~/a`, `$HOME/a`, `$(dirname $0)/a`. */
function withoutShell(word: string): string {
  return word
    .replace(/^~(?=\/)/, homedir())
    .replace(/^\$\{?(\w+)\}?/, (_, name) => process.env[name] ?? ".");
}

function statOf(path: string): Stats | undefined {
  return orElse(() => statSync(path, { throwIfNoEntry: false }), undefined);
}

function namesIn(folder: string): string[] {
  return orElse(() => readdirSync(folder).sort(), []);
}

function textOf(path: string): string {
  return orElse(() => readFileSync(path, "utf8"), "");
}

/** Any text of a program is tried as a name, so most are no path at all. */
function orElse<T>(work: () => T, fallback: T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}
