export type Status = "finished" | "unfinished" | "playing";

export interface StoredGame {
  readonly path: string;
  readonly status: Status;
}

/** A game that was played elsewhere. */
export interface NewGame {
  /** Both go into its name. The time is in milliseconds since 1970. */
  readonly gameId: string;
  readonly time: number;
  readonly status: Status;
  readonly text: string;
}

/** The replay of a game in progress. No method throws: what cannot be written is tried again later. */
export interface Journal {
  /** Where it is, once it is anywhere. */
  readonly path: string | undefined;
  /** Whether all that was added is stored. */
  readonly isSaved: boolean;
  add(text: string): void;
  /** Writes before it returns. */
  save(): void;
  /** Writes in the background, so that a slow disk costs no frame. */
  saveSoon(): void;
  /** Saves, and notes what has become of the game. */
  mark(status: Status): void;
  /** Removes a game in which nothing happened. */
  discard(): void;
}

/** A small text that several Ballparks, and the player's editor, may change. */
export interface StoredText {
  readonly path: string;
  /** Empty if there is none yet. */
  read(): string;
  /** Replaces it with what `edit` returns, whole or not at all, while no other Ballpark can. */
  update(edit: () => string): void;
  /** Tells of each change by another tab. */
  watch?(listener: () => void): void;
}

/** What is kept between runs. Errors give a cause in plain words, and the caller names the path. */
export interface Store {
  readonly settings: StoredText;
  readonly addedGames: StoredText;
  readonly progress: StoredText;
  /** Where the replays are, for messages. */
  readonly replaysPath: string;
  /** Every stored game, or those with a status, the latest first. */
  games(only?: Status): StoredGame[];
  /** Every stored game, in no order, and with no wait for the first however many there are. */
  eachGame(): Iterable<StoredGame>;
  /** Where games are listed in the background, waits until all are, with those of other tabs. */
  catchUp?(): Promise<void>;
  addGames(games: readonly NewGame[]): Promise<void>;
  /** A file that the player has named or chosen. One that is past the limit may be cut just after it. */
  readFile(path: string, maxBytes: number): string;
  /** Any replay, stored or not. One that is past the limit of bytes may be cut just after it. */
  readReplay(path: string): string;
  /** The first and the last `length` bytes of a replay, a character for each. */
  readEnds(path: string, length: number): [start: string, ending: string];
  has(path: string): boolean;
  /** With `replaced`, the journal takes the place of that game when it is first saved. */
  journal(gameId: string, onProblem: (cause: string) => void, replaced?: string): Journal;
  /** Takes an unfinished game for this Ballpark. Gives its new path, or nothing if another was first. */
  claim(path: string, gameId: string): string | undefined;
  /** Gives a claimed game back as it is, and under its old `path` where that can be done. */
  release(claimed: string, path: string, gameId: string): void;
  /**
   * Writes a file for the user, whole or not at all, and gives its full path. It replaces no file
   * unless `mayReplace`, which gets the start of that file, says so.
   */
  exportFile(path: string, lines: AsyncIterable<string>, mayReplace?: MayReplace): Promise<string>;
}

export type MayReplace = (start: string) => boolean;

/** An export takes the place of an empty file or an earlier export, and of any other only by force. */
export function replacing(isExport: MayReplace, isForced: boolean): MayReplace {
  return (start) => isForced || !start || isExport(start);
}

/** An export would have replaced a file that it may not. */
export class FileInTheWay extends Error {
  override readonly message = "another file has that name";
}

/** A store may set a name a moment ahead, to keep two games in order. */
const LEEWAY_MS = 10_000;

/** The time as the name of a stored game starts with it. */
export function stampOf(time: number): string {
  return new Date(time).toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
}

/**
 * Games by the times in their names, and then any that people have named themselves. A time that is
 * yet to come was set by a wrong clock, and must not keep its game ahead of those played since.
 */
export function latestFirst<Game extends { readonly name: string }>(
  games: Iterable<Game>,
  now: number,
): Game[] {
  const present = stampOf(now + LEEWAY_MS);
  const [past, future, named]: [Game[], Game[], Game[]] = [[], [], []];
  for (const game of [...games].sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (!/^\d{8}-\d{6}-/.test(game.name)) named.push(game);
    else (game.name < present ? past : future).push(game);
  }
  return [...past.reverse(), ...future.reverse(), ...named];
}
