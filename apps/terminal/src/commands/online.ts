import { UsageError } from "../cli/errors.ts";
import { printLines, warn } from "../cli/output.ts";
import { exitBy, onEndingSignal } from "../cli/signals.ts";
import type { AnyEntry } from "../games/entry.ts";
import { GAMES } from "../games/list.ts";
import type { Address } from "../net/address.ts";
import { accept, type HostingOptions, invite, socketsClosed } from "../net/invitations.ts";
import type { OnlineGame } from "../net/online-game.ts";
import { loadSettings } from "../storage/settings-file.ts";
import { isPlain, needsPlain, type PlayFlags } from "./play.ts";

function refuseUnfairFlags({ seed, coach }: PlayFlags & { readonly coach?: boolean }): void {
  if (seed !== undefined)
    throw new UsageError(
      "--seed would let a player foresee the dice. Leave it out of a network match.",
    );
  if (coach)
    throw new UsageError(
      "--coach would be unfair to the other player. Leave it out of a network match.",
    );
}

export async function host(entry: AnyEntry, flags: PlayFlags & HostingOptions): Promise<void> {
  refuseUnfairFlags(flags);
  const config = entry.hosting(flags);
  const plain = isPlain(entry, flags);
  const invitation = await invite(entry, config, loadSettings(flags), flags);
  if (!plain) return (await import("../screens/open.tsx")).showInvitation(flags, invitation);

  const line = `Waiting for a friend to type: ballpark ${invitation.joinArguments}`;
  if (flags.json) warn(line);
  else printLines([line]);
  return playPlain(await invitation.joined, flags);
}

export async function join(
  address: Address,
  flags: PlayFlags & { readonly code: string },
): Promise<void> {
  refuseUnfairFlags(flags);
  const plain = needsPlain(flags);
  const entries = GAMES.filter((entry) => !plain || entry.plain);
  // The host's clock starts as soon as this side is in, so the slow loading comes first.
  const screens = plain ? undefined : await import("../screens/open.tsx");
  const game = await accept(address, flags.code, entries, loadSettings(flags));
  return screens ? screens.showOnline(flags, game) : playPlain(game, flags);
}

async function playPlain(game: OnlineGame, { json = false }: PlayFlags): Promise<void> {
  const leave = (): Promise<unknown> => {
    game.connection.leave();
    return socketsClosed();
  };
  process.prependListener("exit", leave);
  onEndingSignal((signal) => void leave().then(() => exitBy(signal)));
  await (await game.entry.plain?.())?.playPlain(game, json).finally(leave);
  if (game.failure) throw game.failure;
}
