export type Status = "finished" | "unfinished" | "playing";

export interface StoredGame {
  readonly path: string;
  readonly status: Status;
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
  /** Saves, and notes what has become of the game. One that `mayScore` is added to the cache. */
  mark(status: Status, mayScore?: boolean): void;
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
}

/** What has been worked out from the stored games. */
export interface Cached {
  /** Any JSON. */
  readonly value: unknown;
  /** The games that have finished since, and may have a score. */
  readonly added: readonly string[];
}

/** What is kept between runs. Errors give a cause in plain words, and the caller names the path. */
export interface Store {
  readonly settings: StoredText;
  readonly addedGames: StoredText;
  readonly progress: StoredText;
  /** Where the replays are, for messages. */
  readonly replaysPath: string;
  /** Every stored game, the latest first. */
  games(): StoredGame[];
  /** Every stored game, in no order, and with no wait for the first however many there are. */
  eachGame(): Iterable<StoredGame>;
  /**
   * Replaces the cache while no other Ballpark can. `edit` gets nothing if it is missing or damaged,
   * or if the stored games have changed behind its back. Where there can be no cache, nothing happens.
   */
  updateCache(edit: (cached: Cached | undefined) => Cached | undefined): void;
  /** Any replay, stored or not. One that is past the limit of bytes may be cut just after it. */
  readReplay(path: string): string;
  /** The first and the last `length` bytes of a replay, a character for each. */
  readEnds(path: string, length: number): [start: string, ending: string];
  has(path: string): boolean;
  /** With `replaced`, the journal takes the place of that game when it is first saved. */
  journal(gameId: string, onProblem: (cause: string) => void, replaced?: string): Journal;
  /** Takes an unfinished game for this Ballpark. Gives its new path, or nothing if another was first. */
  claim(path: string, gameId: string): string | undefined;
  /** Writes a file for the user, whole or not at all, and gives its full path. */
  exportFile(path: string, lines: AsyncIterable<string>): Promise<string>;
}
