import { UsageError } from "../cli/errors.ts";
import type { AnyEntry, AnySetup } from "../games/entry.ts";
import { Session } from "../games/session.ts";
import type { CommonFlags } from "../settings.ts";
import { requireTerminal, whyNoScreen } from "../shell/require-terminal.ts";
import { loadSettings } from "../storage/settings-file.ts";

export interface PlayFlags extends CommonFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
}

export async function openMenu(flags: CommonFlags): Promise<void> {
  requireTerminal("The menu");
  await (await import("../screens/open.tsx")).showMenu(flags);
}

export async function play(entry: AnyEntry, flags: PlayFlags): Promise<void> {
  await start(entry, await entry.setup(flags), flags);
}

/** Whether lines of text are asked for, or are all that can be shown here. */
export function needsPlain({ plain, json }: PlayFlags): boolean {
  return Boolean(plain || json || whyNoScreen());
}

/** Whether to play in lines of text. Throws if the game can be played neither so nor on a screen. */
export function isPlain(entry: AnyEntry, flags: PlayFlags): boolean {
  if (entry.plain && needsPlain(flags)) return true;
  if (flags.plain || flags.json)
    throw new UsageError(`${entry.title} has no plain play. Leave out --plain and --json.`);
  requireTerminal(entry.title);
  return false;
}

export async function start(entry: AnyEntry, setup: AnySetup, flags: PlayFlags): Promise<void> {
  if (!isPlain(entry, flags))
    return (await import("../screens/open.tsx")).showGame(flags, entry, setup);
  const session = new Session(entry.game, setup, loadSettings(flags));
  return (await entry.plain?.())?.playPlain({ session }, flags.json ?? false);
}
