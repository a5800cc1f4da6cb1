import type {
  Journal,
  MayReplace,
  NewGame,
  Status,
  Store,
  StoredGame,
  StoredText,
} from "../store.ts";
import { FileInTheWay } from "../store.ts";

class MemoryText implements StoredText {
  readonly path: string;
  text = "";
  /** While it is set, the text cannot be saved, for this cause. */
  fault: string | undefined;

  constructor(path: string) {
    this.path = path;
  }

  read(): string {
    return this.text;
  }

  update(edit: () => string): void {
    if (this.fault) throw new Error(this.fault);
    this.text = edit();
  }
}

/** A store that lives in memory, for tests. */
export class MemoryStore implements Store {
  readonly settings = new MemoryText("settings.json");
  readonly addedGames = new MemoryText("games.json");
  readonly progress = new MemoryText("progress.json");
  readonly replaysPath = "replays";
  /** Every file by its path, oldest first. Those with a status are the stored games. */
  readonly files = new Map<string, { text: string; status?: Status }>();
  /** A guest's ticket for each host. */
  readonly tickets = new Map<string, string | undefined>();
  /** While it is set, no game can be saved, for this cause. */
  fault: string | undefined;
  #names = 0;

  /** The text of every stored game, oldest first. */
  get replays(): string[] {
    return [...this.files.values()].flatMap(({ text, status }) => (status ? [text] : []));
  }

  /** Stores a game as the latest, and gives its path. */
  put(text: string, status: Status = "finished"): string {
    const path = `${this.replaysPath}/${++this.#names}.ballpark`;
    this.files.set(path, { text, status });
    return path;
  }

  games(only?: Status): StoredGame[] {
    return [...this.files]
      .flatMap(([path, { status }]) =>
        status && status === (only ?? status) ? [{ path, status }] : [],
      )
      .reverse();
  }

  eachGame(): StoredGame[] {
    return this.games();
  }

  async addGames(games: readonly NewGame[]): Promise<void> {
    if (this.fault) throw new Error(this.fault);
    for (const { text, status } of games) this.put(text, status);
  }

  readFile(path: string): string {
    return this.readReplay(path);
  }

  readReplay(path: string): string {
    const file = this.files.get(path);
    if (!file) throw new Error("there is no such file or folder");
    return file.text;
  }

  readEnds(path: string, length: number): [start: string, ending: string] {
    const text = this.readReplay(path);
    return [text.slice(0, length), text.slice(-length)];
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  journal(_: string, onProblem: (cause: string) => void, replaced?: string): Journal {
    let text = "";
    let current: Status = "playing";
    const write = (status = current): void => {
      if (this.fault) {
        onProblem(this.fault);
        return;
      }
      const file = this.files.get(journal.path ?? "");
      if (file && status === current) {
        file.text = text;
      } else {
        journal.discard();
        journal.path = this.put(text, status);
      }
      current = status;
      journal.isSaved = true;
    };
    const journal = {
      path: replaced,
      isSaved: true,
      add(more: string) {
        text += more;
        journal.isSaved = false;
      },
      save: () => write(),
      saveSoon: () => write(),
      mark: write,
      discard: (): void => void this.files.delete(journal.path ?? ""),
    };
    return journal;
  }

  claim(path: string): string | undefined {
    const file = this.files.get(path);
    return file && this.files.delete(path) ? this.put(file.text, "playing") : undefined;
  }

  release(claimed: string, path: string): void {
    this.files.set(path, { text: this.readReplay(claimed), status: "unfinished" });
    this.files.delete(claimed);
  }

  async exportFile(
    path: string,
    lines: AsyncIterable<string>,
    mayReplace?: MayReplace,
  ): Promise<string> {
    if (this.has(path) && !mayReplace?.(this.readReplay(path))) throw new FileInTheWay();
    let text = "";
    for await (const line of lines) text += line;
    this.files.set(path, { text });
    return path;
  }
}
