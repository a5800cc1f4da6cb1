import { printable } from "@ballpark/ascii-renderer";
import type { BotFile, Modules, Program } from "@ballpark/platform";
import { fileNameOf } from "../format.ts";
import { isModulePath } from "../games/values.ts";

const EXEC = "exec:";

/** The command of a bot that is named as `exec:COMMAND`. */
export function commandOf(who: string): string | undefined {
  const text = who.trimStart();
  return text.toLowerCase().startsWith(EXEC) ? text.slice(EXEC.length).trim() : undefined;
}

export function programOf({ who, folder }: Omit<BotFile, "kind">): Program {
  const command = commandOf(who);
  return command === undefined ? { path: who, folder } : { command };
}

export function isBotPath(text: string): boolean {
  return isModulePath(text) || /\.py$/i.test(text);
}

/** The parts of `NAME=BOT`. A command or a path may have an `=` of its own. */
export function splitName(modules: Modules, text: string): { name?: string; bot: string } {
  const [, given = "", bot = ""] = /^([^=/\\]+)=(.+)$/s.exec(text) ?? [];
  const name = printable(given).trim();
  return !name || commandOf(text) || modules.exists?.(text) ? { bot: text } : { name, bot };
}

/** The words of a command, without their quotes. */
export function wordsOf(command: string): string[] {
  const words = command.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  return words.map((word) => word.replace(/^["']|["']$/g, ""));
}

/** A module's path, or that of a program's first file, or else the program's. */
function pathOf(who: string): string {
  const command = commandOf(who);
  if (command === undefined) return who;
  const words = wordsOf(command).filter((word) => !/^-|=/.test(word));
  const isFile = (name: string): boolean =>
    /^[^;(]+\.[a-z]\w{0,4}$/i.test(name) && !/\.exe$/i.test(name);
  return words.find((word) => isFile(fileNameOf(word))) ?? words[0] ?? "program";
}

/** A bot in one word. */
function shortNameOf(who: string): string {
  const name = fileNameOf(pathOf(who));
  return commandOf(who) === undefined ? name : printable(name, 40, "...");
}

/** Short names, with only as much of a folder or of a command as tells two bots apart. */
export function distinctNames(bots: readonly string[]): string[] {
  const words = (who: string): string[] => wordsOf(commandOf(who) ?? "");
  const tail = (who: string, parts: number): string =>
    pathOf(who).split(/[/\\]/).slice(-parts).join("/");
  return bots.map((who) => {
    const namesakes = bots.filter(
      (other) => other !== who && shortNameOf(other) === shortNameOf(who),
    );
    if (namesakes.length === 0) return shortNameOf(who);
    const twins = namesakes.filter((other) => tail(other, Infinity) === tail(who, Infinity));
    const others = namesakes.filter((other) => !twins.includes(other));
    let parts = 1;
    while (others.some((other) => tail(other, parts) === tail(who, parts))) parts++;
    const own = words(who).filter(
      (word) => word !== pathOf(who) && twins.some((twin) => !words(twin).includes(word)),
    );
    return printable([tail(who, parts), ...own].join(" "), 80, "...");
  });
}

/** The same bot may enter twice. */
export function numbered(names: readonly string[]): string[] {
  return names.map((name, index) => {
    const before = names.slice(0, index).filter((other) => other === name).length;
    return before > 0 ? `${name} #${before + 1}` : name;
  });
}

/** A bot as a replay names it. A replay may be shared, and folders and arguments are nobody else's business. */
export function publicNameOf(who: string): string {
  if (commandOf(who) !== undefined) return `${EXEC}${shortNameOf(who)}`;
  return who === fileNameOf(who) ? who : `./${fileNameOf(who)}`;
}
