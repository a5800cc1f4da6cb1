// The ways into the full-screen app. Loading this file loads Ink.

import type { Context } from "@ballpark/play/context.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import type { Setup } from "@ballpark/play/match/setup.ts";
import type { Invitation } from "@ballpark/play/online/invitations.ts";
import type { OnlineGame } from "@ballpark/play/online/online-game.ts";
import type { Address } from "@ballpark/play/platform/address.ts";
import type { LoadedReplay } from "@ballpark/play/replays/load-replay.ts";
import type { ReactElement } from "react";
import type { HasScreens } from "./match/game-screens.ts";
import { playScreenFor } from "./match/play-screen.tsx";
import { runInk } from "./run-ink.tsx";
import { App } from "./screens/app.tsx";
import { MainMenu } from "./screens/main-menu.tsx";
import { Shell } from "./shell.ts";

export function show(context: Context, screen: ReactElement, hasMenu = false): void {
  const shell = new Shell(context);
  shell.hasMenu = hasMenu;
  shell.open(screen);
  runInk(shell, <App shell={shell} />);
}

export async function showMenu(context: Context, seed?: string): Promise<void> {
  const games: readonly (GameEntry & Partial<HasScreens>)[] = context.library.builtIn;
  const Demo = await games.find(({ demo }) => demo)?.demo?.();
  show(context, <MainMenu Demo={Demo} seed={seed} />, true);
}

export async function showGame(context: Context, entry: GameEntry, setup: Setup): Promise<void> {
  show(context, await playScreenFor(entry, setup));
}

export async function showReplay(context: Context, loaded: LoadedReplay): Promise<void> {
  show(context, await (await import("./screens/replay-screen.tsx")).replayScreenFor(loaded));
}

export async function showInvitation(context: Context, invitation: Invitation): Promise<void> {
  const { InvitationScreen } = await import("./screens/online-screens.tsx");
  show(context, <InvitationScreen invitation={invitation} />);
}

export async function showOnline(context: Context, game: OnlineGame): Promise<void> {
  show(context, await (await import("./screens/online-screens.tsx")).onlineScreenFor(game));
}

/** Follows a host's matches. It rejects, before any screen is up, if the host cannot be watched. */
export async function showWatching(
  context: Context,
  address: Address,
  code: string,
): Promise<void> {
  const { watchScreenFor } = await import("./screens/watch-screen.tsx");
  show(context, await watchScreenFor(context, address, code));
}
