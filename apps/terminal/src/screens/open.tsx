// The ways into the full-screen app. Loading this file loads Ink.
import type { ReactElement } from "react";
import type { AnyEntry, AnySetup } from "../games/entry.ts";
import { GAMES } from "../games/list.ts";
import type { Invitation } from "../net/invitations.ts";
import type { OnlineGame } from "../net/online-game.ts";
import type { CommonFlags } from "../settings.ts";
import { runInk } from "../shell/run-ink.tsx";
import { Shell } from "../shell/shell.ts";
import type { LoadedReplay } from "../storage/load-replay.ts";
import { loadSettings } from "../storage/settings-file.ts";
import { App } from "./app.tsx";
import { MainMenu } from "./main-menu.tsx";
import { replayScreenFor } from "./replay-screen.tsx";

function show(flags: CommonFlags, screen: ReactElement): void {
  const shell = new Shell(loadSettings(flags));
  shell.open(screen);
  runInk(shell, <App shell={shell} />);
  // Frames make little garbage, but V8 would keep growing its nursery for it, by 30 MB in all.
  setTimeout(
    async () => (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1"),
    50,
  );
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

export async function showReplay(flags: CommonFlags, loaded: LoadedReplay): Promise<void> {
  show(flags, await replayScreenFor(loaded));
}

export async function showInvitation(flags: CommonFlags, invitation: Invitation): Promise<void> {
  const { InvitationScreen } = await import("./online-screens.tsx");
  show(flags, <InvitationScreen invitation={invitation} />);
}

export async function showOnline(flags: CommonFlags, game: OnlineGame): Promise<void> {
  show(flags, await (await import("./online-screens.tsx")).onlineScreenFor(game));
}
