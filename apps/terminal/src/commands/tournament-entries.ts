// The bots in a folder, as docs/league.md describes them.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, parse, resolve, sep } from "node:path";
import { printable } from "@ballpark/ascii-renderer";
import type { BotFile } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import { numbered } from "@ballpark/play";
import type { Submission } from "@ballpark/series";
import { botInside, kindOf, pathIn } from "../node/bot-files.ts";
import { codeFilesOf } from "../node/code-files.ts";
import { entryOf } from "../node/sources.ts";

const CLUTTER = /^(\..*|__\w+__(\.py)?|__MACOSX|node_modules|venv|.*~)$/s;
const PAPERS = /^(readme|licen[cs]e|makefile|dockerfile)$/i;
/** Documents, data and what tools leave behind. Any other file may be somebody's attempt. */
const NO_CODE =
  /(?<!\.py|\.[cm]?[jt]s)\.(md|txt|rtf|pdf|docx?|odt|xlsx?|pptx?|html?|css|png|jpe?g|gif|svg|csv|tsv|jsonl?|ya?ml|toml|xml|ini|db|lock|log|ballpark)$|\.(d\.[cm]?ts|map|pyc|bak|orig)$/i;
const HOW = "a module, a Python file or an executable";

/** What has been handed in to a folder. Nothing if the path is no folder, or is itself one bot. */
export function submissionsIn(folder: string, out: string | undefined): Submission[] | undefined {
  if (!existsSync(folder) || !statSync(folder).isDirectory() || entryOf(folder)) return undefined;
  const isResults = (path: string): boolean =>
    existsSync(join(path, "tournament.json")) ||
    (out !== undefined && resolve(out) === resolve(path));
  const found = readdirSync(folder)
    .filter((file) => !CLUTTER.test(file) && !isResults(join(folder, file)))
    // A Mac spells accents in two parts, and a locale has an order of its own.
    .sort((a, b) => Buffer.compare(Buffer.from(a.normalize()), Buffer.from(b.normalize())))
    .flatMap((file) => look(folder, file) ?? []);
  const [first] = found;
  if (found.length === 1 && first?.stem === "bot") return undefined;

  const names = numbered(
    found.map(({ file, stem }) => {
      const isShared = found.some((other) => other.file !== file && other.stem === stem);
      return isShared ? plain(file) : stem;
    }),
  );
  let used: string[] | undefined;
  return found.map(({ file, bot }, index) => ({
    name: names[index] as string,
    bot,
    isHelper() {
      used ??= found.flatMap((each) => filesUsedBy(join(folder, each.file), each.bot));
      return used.some((path) => isWithin(path, join(folder, file)));
    },
  }));
}

interface Found extends Pick<Submission, "bot"> {
  readonly file: string;
  readonly stem: string;
}

function look(folder: string, file: string): Found | undefined {
  const path = pathIn(folder, file);
  let stem = plain(parse(file).name);
  try {
    if (existsSync(path) && statSync(path).isDirectory()) {
      stem = plain(file);
      return { file, stem, bot: botOf(path) };
    }
    if (PAPERS.test(file) || NO_CODE.test(file)) return undefined;
    if (!existsSync(path)) throw new Error(`${path} is a broken link, or its name cannot be read.`);
    const kind = kindOf(path);
    return { file, stem, bot: kind ? { who: path, kind } : `${path} is not ${HOW}.` };
  } catch (error) {
    return { file, stem, bot: messageOf(error) };
  }
}

function botOf(folder: string): BotFile | string {
  const bot = botInside(folder);
  if (bot) return bot;
  if (entryOf(folder)) return { who: folder, kind: "module", folder };
  const files = readdirSync(folder).filter((file) => !CLUTTER.test(file));
  const has = printable(files.sort().join(", "), 60, "...") || "nothing";
  return `${folder} has no bot or bot.* that is ${HOW}. It has ${has}.`;
}

function plain(name: string): string {
  return printable(name.normalize()).trim() || "unnamed";
}

/** Those outside its own file or folder. */
function filesUsedBy(own: string, bot: Submission["bot"]): string[] {
  if (typeof bot === "string") return [];
  const files = codeFilesOf([entryOf(bot.who) ?? bot.who]);
  return files.map(({ path }) => path).filter((path) => !isWithin(path, own));
}

function isWithin(path: string, place: string): boolean {
  return existsSync(place) && (path + sep).startsWith(realpathSync(place) + sep);
}
