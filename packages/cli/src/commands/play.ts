import type { Context, GameEntry, Values } from "@ballpark/play";
import type { Setup } from "@ballpark/play/match";
import { RecordedMatch, setupOf, Trial } from "@ballpark/play/match";

export interface PlayFlags extends Values {
  readonly seed?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
  /** The module of a game that has not been added. */
  readonly game?: string;
}

export function requireTerminal({ platform }: Context, what: string, instead: string): void {
  const reason = platform.screen.whyUnusable;
  if (!reason) return;
  throw new Error(
    `${what} needs a full terminal, but ${reason}. Run it in one, or try: ${instead}`,
  );
}

/** A call that plays in lines of text: this game by its module, or else one that goes by turns. */
function plainCall({ library }: Context, entry?: GameEntry): string {
  if (entry?.path) return `ballpark play ${entry.path} --plain`;
  return `ballpark ${library.loaded.find(({ game }) => !game.realTime)?.game.id} --plain`;
}

export async function openMenu(context: Context, { seed }: PlayFlags): Promise<void> {
  requireTerminal(context, "The menu", plainCall(context));
  await (await import("@ballpark/ui/open")).showMenu(context, seed);
}

export async function play(context: Context, entry: GameEntry, flags: PlayFlags): Promise<void> {
  await start(context, entry, await setupOf(context, entry, flags), flags);
}

/** Plays a module's game, and goes on in each version that is saved. */
export async function watch(
  context: Context,
  path: string,
  valuesFor: (entry: GameEntry) => Values,
): Promise<void> {
  requireTerminal(context, "--watch", `ballpark games check ${path}`);
  await (await import("@ballpark/ui/open")).showTrial(context, new Trial(context, path, valuesFor));
}

/** Whether lines of text are asked for, or are all that can be shown here. */
export function needsPlain({ platform }: Context, { plain, json }: PlayFlags): boolean {
  return Boolean(plain || json || platform.screen.whyUnusable);
}

/** Whether to play in lines of text. A real-time game does only if asked, and throws if it has no screen. */
export function isPlain(context: Context, entry: GameEntry, flags: PlayFlags): boolean {
  if (entry.game.realTime ? flags.plain || flags.json : needsPlain(context, flags)) return true;
  requireTerminal(context, entry.title, plainCall(context, entry));
  return false;
}

export async function start(
  context: Context,
  entry: GameEntry,
  setup: Setup,
  flags: PlayFlags,
): Promise<void> {
  if (!isPlain(context, entry, flags))
    return (await import("@ballpark/ui/open")).showGame(context, entry, setup);
  const { playPlain } = await import("@ballpark/play/plain");
  await playPlain(
    context,
    { recorded: new RecordedMatch(context, entry, setup) },
    flags.json ?? false,
  );
}

/** The game that `--game` names, if it is given. */
export async function namedGame(
  { library }: Context,
  { game }: PlayFlags,
): Promise<GameEntry | undefined> {
  return game === undefined ? undefined : library.open(game);
}
