import type { AnyEntry } from "../games/entry.ts";
import { type CommonFlags, settingsFrom } from "../settings.ts";
import { requireTerminal, whyNoScreen } from "../shell/require-terminal.ts";

export interface PlayFlags extends CommonFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
}

export async function openMenu(flags: CommonFlags): Promise<void> {
  requireTerminal("The menu");
  const { showMenu } = await import("../screens/open.tsx");
  await showMenu(flags);
}

export async function play(entry: AnyEntry, flags: PlayFlags): Promise<void> {
  const setup = await entry.setup(flags);
  if (entry.plain && (flags.plain || flags.json || whyNoScreen())) {
    const { playPlain } = await entry.plain();
    return playPlain(setup, settingsFrom(flags), flags.json ?? false);
  }
  requireTerminal(entry.title);
  const { showGame } = await import("../screens/open.tsx");
  return showGame(flags, entry, setup);
}
