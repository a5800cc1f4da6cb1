import type { Game, GameOf, InputOf, MatchOf, Move, Pair, Seat } from "@ballpark/core";
import { Match, Recorder } from "@ballpark/core";
import type { ConnectionOf, Revealed } from "@ballpark/netplay";
import type { Journal, Store } from "@ballpark/platform";
import { freshSeed, messageOf } from "@ballpark/platform";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import { History } from "./history.ts";
import type { Tag } from "./participants.ts";
import { counts, isAtHand, namesOf, peopleIn, playersOf } from "./participants.ts";
import type { Past, Setup } from "./setup.ts";
import { withPlayers } from "./with-players.ts";

/** Less than this on the clock is not worth a line in the replay. */
const LEAST_TIME_MS = 1000;

/** A match that is saved as it is played. */
export class RecordedMatch<G extends Game = Game> {
  readonly entry: GameEntry;
  readonly match: MatchOf<G>;
  readonly setup: Setup;
  names: Pair<string>;
  /** The seats of the people at this keyboard. */
  readonly people: readonly Seat[];
  /** The steps so far, of a turn-based game. */
  readonly turns: History<G>;
  /** Once the match is over, the move that ended it. */
  lastMove: Move | undefined;
  /** The milliseconds of play, once a timed match has a clock on this machine. */
  readClock: (() => number) | undefined;
  readonly #connection: ConnectionOf<G> | undefined;
  #journal: Journal;
  readonly #store: Store;
  readonly #complain: (cause: string) => void;
  readonly #record: (match: Match, past: Past | undefined) => Recorder;
  /** None while this side has only its views of the match. */
  #recorder: Pick<Recorder, "tag" | "leaveAt" | "flush" | "detach"> | undefined;
  /** Whether the replay's first line has names that have been changed since. */
  #hasOldNames = false;
  readonly #tags = new Set<string>();
  readonly #forgetExit: () => void;
  #isFull = false;
  /** Whether it is a resumed game in which nothing has happened yet, and so nothing is written. */
  #isUntouched: boolean;
  #isClosed = false;

  constructor(
    { platform, notices, settings }: Context,
    entry: GameEntry,
    setup: Setup,
    connection?: ConnectionOf<G>,
  ) {
    const { past, participants } = setup;
    const { store } = platform;
    const game = entry.game as GameOf<G>;
    this.entry = entry;
    this.setup = setup;
    this.names = setup.names ?? namesOf(participants, settings.current);
    this.people = peopleIn(setup);
    this.#connection = connection;
    const fixedSeed = past?.seed ?? setup.seed ?? entry.seedOf?.(game.parseConfig(setup.config));
    this.match =
      connection?.round.match ?? new Match(game, setup.config, fixedSeed ?? freshSeed(platform));
    this.#store = store;
    this.#complain = (cause: string): void =>
      notices.tell(
        `Games cannot be saved in ${store.replaysPath}: ${cause}. Play goes on.`,
        "saving",
      );
    const isWhole = this.match.game === game;
    this.#journal =
      isWhole && !setup.isTrial ? store.journal(game.id, this.#complain, past?.path) : keeping();
    this.#isUntouched = past?.claimedFrom !== undefined;
    this.turns = new History<G>(this.match);
    const playPast = (): void => {
      for (const move of past?.moves ?? []) this.match.play(move as Move<InputOf<G>>);
    };
    if (past?.text) playPast();
    const now = new Date(platform.date()).toISOString();
    this.#record = (match, past) =>
      new Recorder(match, (line) => this.#journal.add(line), {
        earlier: past?.text,
        players: playersOf(participants, this.names),
        started: past?.started || now,
        onLimit: (limit) => {
          this.#isFull = true;
          notices.tell(
            `This game has reached the limit of ${limit} for a replay. It is saved up to here. Play goes on, but the rest is not saved and sets no record.`,
            `limit of ${this.match.seed}`,
          );
        },
      });
    if (isWhole) this.#recorder = this.#record(this.match, past);
    for (const tag of past?.tags ?? []) this.#label(tag);
    if (!past?.text) playPast();
    // Recorded afresh it can be too long, and then the old file holds more than this one.
    if (this.#isFull && past?.path) this.#journal = keeping(past.path);
    if (setup.seed !== undefined) this.#label("seeded" satisfies Tag);
    if (connection) this.#label("network" satisfies Tag);
    for (const tag of setup.tags ?? []) this.#label(tag);
    this.#save();
    this.match.watch({
      onStep: (move) => {
        this.lastMove = move;
        this.#isUntouched = false;
        this.#save();
      },
      onRestore: () => {
        this.#isUntouched = false;
        this.#journal.mark("playing");
      },
    });
    this.#forgetExit = platform.onExit(this.close);
  }

  /** The connection, in a network match, until it goes on to a rematch. */
  get connection(): ConnectionOf<G> | undefined {
    return this.#connection?.round.match === this.match ? this.#connection : undefined;
  }

  /** What would become of the game if the player left now. */
  get onLeaving(): "kept" | "needsBot" | "empty" | "full" | "lost" | "resigned" | "trial" {
    if (this.setup.isTrial) return "trial";
    if (this.#connection) return "resigned";
    if (!this.#journal.isSaved && !this.#isUntouched) return "lost";
    if (this.#isFull) return "full";
    if (this.match.steps === 0) return "empty";
    return this.setup.participants.every(({ who }) => isAtHand(this.entry, who))
      ? "kept"
      : "needsBot";
  }

  /** The replay's place, if it could be saved. */
  get path(): string | undefined {
    return this.#journal.path;
  }

  /** Whether its labels let it into the records. */
  get counts(): boolean {
    return !this.setup.isTrial && counts([...this.#tags]);
  }

  hasTag(tag: Tag): boolean {
    return this.#tags.has(tag);
  }

  tag(tag: Tag): void {
    // A game is not stepped until it takes a step, but the coach has helped as soon as it is on.
    if (tag !== "stepped" && !this.hasTag(tag)) this.#isUntouched = false;
    this.#label(tag);
    this.#save();
  }

  /** Whether this side has only its views of the match, and so has stored nothing of it. */
  get isVeiled(): boolean {
    return !this.#recorder;
  }

  /** Stores a match of which this side had only its views, over an earlier life's copy of it. */
  reveal({ seed, moves }: Revealed, past: Past | undefined): void {
    const { game } = this.entry;
    const match = new Match(game, this.match.config as object, seed);
    this.#journal = this.#store.journal(game.id, this.#complain, past?.path);
    this.#recorder = this.#record(match, past);
    this.#hasOldNames = false;
    for (const tag of this.#tags) this.#recorder.tag(tag);
    for (const move of moves) match.play(move);
    this.#finish();
  }

  /** The replay gets the new names when it ends, as that means writing it anew. */
  rename(names: Pair<string>): void {
    if (names[0] === this.names[0] && names[1] === this.names[1]) return;
    this.names = names;
    this.#hasOldNames = true;
  }

  /** Saves the last part of a second too, for when play stops. */
  flush(): void {
    this.#recorder?.flush();
    if (!this.#isUntouched) this.#journal.save();
  }

  readonly close = (): void => {
    const { path, claimedFrom } = this.setup.past ?? {};
    const isFirst = !this.#isClosed;
    this.#isClosed = true;
    this.#forgetExit();
    if (isFirst) this.#writeClock();
    this.#writeNames();
    this.#recorder?.detach();
    if (this.#isUntouched && path && claimedFrom) {
      if (isFirst) this.#store.release(path, claimedFrom, this.entry.game.id);
    } else if (this.match.steps === 0) this.#journal.discard();
    else if (this.match.winner === null) this.#journal.mark("unfinished");
    else this.#finish();
  };

  /** Removes the replay and writes no more, as the match is recorded elsewhere. */
  discard(): void {
    this.#recorder?.detach();
    this.#journal.discard();
    this.#journal = keeping("");
    this.#hasOldNames = false;
  }

  #label(tag: string): void {
    this.#tags.add(tag);
    this.#recorder?.tag(tag);
  }

  /** Leaving must not give a timed match the time back that has passed since its last step. */
  #writeClock(): void {
    if (!this.readClock || this.match.winner !== null) return;
    const stored = (this.#isUntouched && this.setup.past?.leftAt) || this.turns.at(-1)?.move.at;
    if (this.readClock() - (stored ?? 0) < LEAST_TIME_MS) return;
    this.#recorder?.leaveAt(this.readClock());
    this.#isUntouched = false;
  }

  /** Only for a match that takes no more steps. If it fails, the replay stays whole, with the old names. */
  #writeNames(): void {
    if (!this.#hasOldNames || this.#isFull || this.match.steps === 0) return;
    this.#recorder?.flush();
    // Marking moves the file, out of the way of any write that is still in the background.
    this.#journal.mark(this.match.winner === null ? "unfinished" : "finished");
    const { path, isSaved } = this.#journal;
    if (path === undefined || !isSaved) return;
    try {
      const { game } = this.entry;
      const players = playersOf(this.setup.participants, this.names);
      const journal = this.#store.journal(game.id, this.#complain, path);
      const recorder = withPlayers(game, this.#store.readReplay(path), players, journal);
      this.#recorder?.detach();
      this.#recorder = recorder;
      this.#journal = journal;
      this.#hasOldNames = false;
    } catch (error) {
      this.#complain(messageOf(error));
    }
  }

  #finish(): void {
    this.#isUntouched = false;
    this.#writeNames();
    this.#journal.mark("finished");
  }

  #save(): void {
    if (this.match.winner !== null) this.#finish();
    else if (this.#isUntouched) return;
    else if (this.match.game.realTime) this.#journal.saveSoon();
    else this.#journal.save();
  }
}

/** A journal that leaves a stored game as it is, or stores nothing. */
function keeping(path?: string): Journal {
  const skip = (): void => {};
  return { path, isSaved: true, add: skip, save: skip, saveSoon: skip, mark: skip, discard: skip };
}
