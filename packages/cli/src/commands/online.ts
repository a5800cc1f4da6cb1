import type { Address } from "@ballpark/platform";
import { UsageError } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { flagNameOf } from "@ballpark/play";
import { hostingConfigOf } from "@ballpark/play/match";
import type { HostingOptions, OnlineGame } from "@ballpark/play/online";
import { accept, awaitGoodbye, invitationLines, invite } from "@ballpark/play/online";
import { playPlain, watchPlain } from "@ballpark/play/plain";
import type { Options } from "@ballpark/plugin";
import type { PlayFlags } from "./play.ts";
import { isPlain, namedGame, needsPlain } from "./play.ts";

function refuseUnfairFlags(flags: PlayFlags, options: Options = {}): void {
  if (flags.seed !== undefined)
    throw new UsageError(
      "--seed would let a player foresee the dice. Leave it out of a network match.",
    );
  const unfair = Object.keys(options).find((name) => options[name]?.isCoaching && flags[name]);
  if (unfair)
    throw new UsageError(
      `--${flagNameOf(unfair)} would be unfair to the other player. Leave it out of a network match.`,
    );
}

export async function host(
  context: Context,
  entry: GameEntry,
  flags: PlayFlags & HostingOptions,
): Promise<void> {
  refuseUnfairFlags(flags, entry.options);
  const config = hostingConfigOf(context.platform, entry, flags);
  const plain = isPlain(context, entry, flags);
  const invitation = await invite(context, entry, config, { ...flags, isPlain: plain });
  if (!plain) return (await import("@ballpark/ui/open")).showInvitation(context, invitation);

  const { printer } = context.platform;
  const { audience, entrances, advice } = invitation;
  const lines = invitationLines(entrances, advice);
  if (flags.json) lines.forEach(printer.warn);
  else printer.lines(lines);
  audience.subscribe(() => audience.count > 0 && printer.warn(`${audience.count} watching.`));
  return playOnline(context, await invitation.joined, flags);
}

export async function join(
  context: Context,
  address: Address,
  flags: PlayFlags & { readonly code: string },
): Promise<void> {
  refuseUnfairFlags(flags);
  const plain = needsPlain(context, flags);
  await namedGame(context, flags);
  const entries = (await context.library.loadAll()).filter(({ game }) => !plain || !game.realTime);
  // The host's clock starts as soon as this side is in, so the slow loading comes first.
  const screens = plain ? undefined : await import("@ballpark/ui/open");
  const game = await accept(context, address, flags.code, entries, {
    isPlain: plain,
    tell: context.platform.printer.warn,
  });
  return screens ? screens.showOnline(context, game) : playOnline(context, game, flags);
}

export async function watch(
  context: Context,
  address: Address,
  flags: PlayFlags & { readonly code: string },
): Promise<void> {
  await namedGame(context, flags);
  if (needsPlain(context, flags)) return watchPlain(context, address, flags.code, flags.json);
  return (await import("@ballpark/ui/open")).showWatching(context, address, flags.code);
}

async function playOnline(
  context: Context,
  game: OnlineGame,
  { json = false }: PlayFlags,
): Promise<void> {
  const { platform } = context;
  let stopping: Promise<void> | undefined;
  platform.onStop((ending) => {
    if ("error" in ending) game.abandon();
    const exit = (): void => platform.exit(ending);
    stopping = awaitGoodbye(platform, game, ending).then(exit, exit);
  });
  try {
    await playPlain(context, game, json);
  } catch (error) {
    game.abandon();
    throw error;
  } finally {
    await (stopping ?? awaitGoodbye(platform, game));
  }
  if (game.failure) throw game.failure;
}
