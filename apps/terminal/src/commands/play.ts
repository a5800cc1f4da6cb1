import type { AnyEntry } from "../games/entry.ts";
import type { CommonFlags } from "../settings.ts";
import { requireTerminal } from "../shell/require-terminal.ts";

export async function openMenu(flags: CommonFlags): Promise<void> {
  requireTerminal("The menu");
  const { showMenu } = await import("../screens/open.tsx");
  await showMenu(flags);
}

export async function play(entry: AnyEntry, flags: CommonFlags): Promise<void> {
  const setup = await entry.setup(flags);
  requireTerminal(entry.title);
  const { showGame } = await import("../screens/open.tsx");
  await showGame(flags, entry, setup);
}
