// The ways into the full-screen app. Loading this file loads Ink.

import type { Address } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import type { Setup, Trial } from "@ballpark/play/match";
import type { Invitation, OnlineGame } from "@ballpark/play/online";
import type { LoadedReplay, Resumable } from "@ballpark/play/replays";
import type { ReactElement } from "react";
import type { UiEntry } from "./match/game-screens.ts";
import { runInk } from "./run-ink.tsx";
import { App } from "./screens/app.tsx";
import { MainMenu } from "./screens/main-menu.tsx";
import { Shell } from "./shell.ts";

function run(context: Context, screens: readonly ReactElement[], hasMenu: boolean): void {
  const shell = new Shell(context);
  shell.hasMenu = hasMenu;
  for (const screen of screens) shell.open(screen);
  runInk(shell, <App shell={shell} />);
}

/** A page has no command line to go back to, and perhaps no host to load from again, so it has the menu behind. */
export async function show(context: Context, screen: ReactElement): Promise<void> {
  if (context.platform.page) run(context, [await menuOf(context), screen], true);
  else run(context, [screen], false);
}

async function menuOf(context: Context, seed?: string): Promise<ReactElement> {
  const games: readonly UiEntry[] = context.library.loaded;
  return (
    <MainMenu Demo={await games.find(({ extras }) => extras?.demo)?.extras?.demo?.()} seed={seed} />
  );
}

export async function showMenu(context: Context, seed?: string): Promise<void> {
  run(context, [await menuOf(context, seed)], true);
}

export async function showGame(context: Context, entry: GameEntry, setup: Setup): Promise<void> {
  const { playScreenFor } = await import("./match/play-screen.tsx");
  return show(context, await playScreenFor(entry, setup));
}

export async function showTrial(context: Context, trial: Trial): Promise<void> {
  const { followTrial } = await import("./screens/trial-screen.tsx");
  const shell = new Shell(context);
  await followTrial(shell, trial);
  runInk(shell, <App shell={shell} />);
}

/** No menu lies behind it: in a page it is an exported replay, to which there would be no way back. */
export async function showReplay(context: Context, loaded: LoadedReplay): Promise<void> {
  const { replayScreenFor } = await import("./screens/replay-screen.tsx");
  run(context, [await replayScreenFor(context.platform, loaded)], false);
}

export async function showStandIn(context: Context, game: Resumable): Promise<void> {
  const { StandInQuestion } = await import("./screens/stored-screens.tsx");
  return show(context, <StandInQuestion {...game} />);
}

export async function showInvitation(context: Context, invitation: Invitation): Promise<void> {
  const { InvitationScreen } = await import("./screens/online-screens.tsx");
  return show(context, <InvitationScreen invitation={invitation} />);
}

export async function showOnline(context: Context, game: OnlineGame): Promise<void> {
  return show(context, await (await import("./screens/online-screens.tsx")).onlineScreenFor(game));
}

/** Follows a host's matches. It rejects, before any screen is up, if the host cannot be watched. */
export async function showWatching(
  context: Context,
  address: Address,
  code: string,
): Promise<void> {
  const { watchScreenFor } = await import("./screens/watch-screen.tsx");
  return show(context, await watchScreenFor(context, address, code));
}
