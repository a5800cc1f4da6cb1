// The ways into the full-screen app. Loading this file loads Ink.
import type { ReactElement } from "react";
import type { AnyEntry, AnySetup } from "../games/entry.ts";
import { GAMES } from "../games/list.ts";
import { type CommonFlags, settingsFrom } from "../settings.ts";
import { runInk } from "../shell/run-ink.tsx";
import { Shell } from "../shell/shell.ts";
import { App } from "./app.tsx";
import { MainMenu } from "./main-menu.tsx";

function show(flags: CommonFlags, screen: ReactElement): void {
  const shell = new Shell(settingsFrom(flags));
  shell.open(screen);
  runInk(shell, <App shell={shell} />);
}

export async function showMenu(flags: CommonFlags): Promise<void> {
  const games = await Promise.all(
    GAMES.map(async (entry) => ({ entry, ...(await entry.screens()) })),
  );
  show(flags, <MainMenu games={games} seed={flags.seed} />);
}

export async function showGame(
  flags: CommonFlags,
  entry: AnyEntry,
  setup: AnySetup,
): Promise<void> {
  const { PlayScreen } = await entry.screens();
  show(flags, <PlayScreen setup={setup} />);
}
