import { printable } from "@ballpark/ascii-renderer";
import type { Pair, Seat } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import { messageOf, UsageError } from "@ballpark/platform";
import { commandOf, isBotPath, publicNameOf, splitName } from "../bots/bot-names.ts";
import { isSearch } from "../bots/search-steps.ts";
import type { Context } from "../context.ts";
import { fileNameOf } from "../format.ts";
import type { GameEntry } from "../games/entry.ts";
import { whyNoSearch } from "../games/lent-bots.ts";
import { participantIn } from "../match/choose-players.ts";
import type { Participant, Tag } from "../match/participants.ts";
import { isAtHand, MACHINE } from "../match/participants.ts";
import type { Setup } from "../match/setup.ts";
import type { LoadedReplay } from "./load-replay.ts";
import { EarlierRules, isGameOf, leftAsItIs, loadReplay, loadSummary } from "./load-replay.ts";
import { participantsOf } from "./participants-of.ts";
import { isStillSecret } from "./take-over.ts";

const SEATS = [1, 2] as const;

/** A stored game that can go on, and how to set it up again. */
export interface Resumable {
  readonly entry: GameEntry;
  readonly setup: Setup;
  /** The bots that the game needs and nobody has named. With any, `setup` is a new game with stand-ins. */
  readonly missing: readonly MissingBot[];
}

export interface MissingBot {
  readonly seat: Seat;
  /** As the replay names it, fit to show. */
  readonly who: string;
}

export interface Wanted {
  /** With this, games of any other are not even read. */
  readonly only?: GameEntry | undefined;
  /** With this, it is that stored game or none. */
  readonly path?: string | undefined;
  /** Whom the player has named for each seat. */
  readonly named?: Pair<string | undefined>;
  readonly accepts?: (loaded: LoadedReplay) => boolean;
  /** Is told of each game that is passed over because it cannot be opened. */
  readonly onProblem: (problem: string) => void;
}

/** The latest game that can go on. It is claimed only if the same players sit down to it again. */
export async function claimUnfinished(
  context: Context,
  { only, path: wanted, named = [undefined, undefined], accepts = () => true, onProblem }: Wanted,
): Promise<Resumable | undefined> {
  const { store } = context.platform;
  for (const path of unfinishedGames(context, named)) {
    if (wanted !== undefined && path !== wanted) continue;
    if (only && !isGameOf(context, path, only)) continue;
    const loaded = await loadReplay(context, path).catch((error) => {
      // There is nothing to mend in a game of earlier rules, so only one who asks for it is told.
      if (error instanceof EarlierRules && wanted === undefined) return;
      // A file that has gone was claimed by another Ballpark.
      if (store.has(path)) onProblem(leftAsItIs(messageOf(error)));
    });
    if (!loaded) continue;
    const { entry, playback, excess } = loaded;
    if (excess) {
      onProblem(leftAsItIs(`${excess} It can be watched and taken over, but not resumed.`));
      continue;
    }
    const { config, seed, moves, tags, started, players, rules, leftAt } = playback.replay;
    if (moves.length === 0 || tags.includes("network" satisfies Tag) || !accepts(loaded)) continue;

    const participants = await seated(context, loaded, named);
    const startTags: Tag[] = tags.includes("coached") ? ["coached"] : [];
    const changed = SEATS.filter(
      (seat) => !isSame(ofSeat(participants, seat).who, ofSeat(players, seat).who),
    );
    if (isStillSecret(loaded))
      for (const seat of changed) refuseStandIn(entry, seat, ofSeat(players, seat).who);
    // The first line of a file names its players and its rules, and is never rewritten.
    if (changed.length > 0 || rules !== entry.game.rulesVersion) {
      const missing = changed
        .filter((seat) => ofSeat(named, seat) === undefined)
        // Nobody can name a search that the game no longer has, so its stand-in just sits down.
        .filter((seat) => !(isSearch(ofSeat(players, seat).who) && whyNoSearch(entry)))
        .map((seat) => ({ seat, who: printable(ofSeat(players, seat).who, 40, "...") }));
      const past = { seed, moves, leftAt, tags: [...tags, "taken-over" satisfies Tag] };
      return { entry, missing, setup: { config, participants, tags: startTags, past } };
    }

    const claimed = store.claim(path, entry.game.id);
    if (!claimed) continue;
    const text = store.readReplay(claimed);
    const past = { seed, moves, tags, started, leftAt, text, path: claimed, claimedFrom: path };
    const names = [players[0].name, players[1].name] as const;
    return { entry, missing: [], setup: { config, participants, names, tags: startTags, past } };
  }
  return undefined;
}

/** A copy would tell the deal of the stored game, which can go on unless its bot has left the game's module. */
function refuseStandIn(entry: GameEntry, seat: Seat, who: string): void {
  const refusal = "the game to resume has secrets, so only its own players can go on with it.";
  if (isAtHand(entry, who)) throw new UsageError(`${refusal} Leave out --p${seat}.`);
  if (isOwnBot(who))
    throw new UsageError(
      `${refusal} Name ${printable(who, 40, "...")} as BOT: ${resumeCall([{ seat, who }])}`,
    );
}

function isOwnBot(who: string): boolean {
  return isBotPath(who) || Boolean(commandOf(who));
}

/** The latest first. If a bot of the player's own is named, its games come before all others. */
function unfinishedGames(context: Context, named: Pair<string | undefined>): string[] {
  const paths = context.platform.store
    .games()
    .flatMap(({ path, status }) => (status === "unfinished" ? [path] : []));
  const hasOwnBot = (path: string): boolean =>
    SEATS.some((seat) => {
      const who = splitName(context.platform.modules, ofSeat(named, seat) ?? "").bot;
      if (!isOwnBot(who)) return false;
      try {
        return isSame(who, ofSeat(loadSummary(context, path).players, seat).who);
      } catch {
        return false;
      }
    });
  return [...new Set([...paths.filter(hasOwnBot), ...paths])];
}

/** A replay keeps no more of a bot than the name of its file. */
function isSame(who: string, recorded: string): boolean {
  return fileNameOf(publicNameOf(who)) === fileNameOf(recorded);
}

/** Those who were named, and otherwise those who played, or a stand-in. */
async function seated(
  context: Context,
  loaded: LoadedReplay,
  [p1, p2]: Pair<string | undefined>,
): Promise<Pair<Participant>> {
  const { entry } = loaded;
  const [first, second] = participantsOf(context, loaded);
  if (second === MACHINE && p2 !== undefined)
    throw new UsageError(`the game to resume is ${entry.title} alone, so leave out --p2.`);
  const sitting = [
    p1 === undefined ? first : await participantIn(context, entry, "p1", { p1 }),
    p2 === undefined ? second : await participantIn(context, entry, "p2", { p2 }),
  ] as const;
  if (sitting[1] === MACHINE && second !== MACHINE)
    throw new UsageError(`the game to resume is ${entry.title} for two, so --p2 must be a player.`);
  return sitting;
}

/** The call that goes on with a game. The player knows where the bots are, and the replay does not. */
export function resumeCall(missing: readonly MissingBot[], bot = "BOT"): string {
  return `ballpark resume ${missing.map(({ seat }) => `--p${seat} ${bot}`).join(" ")}`;
}
