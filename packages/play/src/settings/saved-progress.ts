// progress.json, as docs/formats.md describes it.
import { messageOf } from "../errors.ts";
import type { Notices } from "../platform/notices.ts";
import type { StoredText } from "../platform/store.ts";

const FORMAT = "ballpark-progress";
const VERSION = 1;

type Contents = Readonly<Record<string, unknown>>;

/** One feature's part of the file. */
export interface Section<T> {
  readonly name: string;
  /** Gives what is stored, or a fresh start for `undefined`. Throws if it is damaged. */
  parse(stored: unknown): T;
}

/** What a player has done that no replay tells. Each change is saved at once, and alone. */
export class SavedProgress {
  readonly #file: StoredText;
  readonly #notices: Notices;
  /** What could not be saved still holds for this run. */
  readonly #unsaved = new Map<string, unknown>();

  constructor(file: StoredText, notices: Notices) {
    this.#file = file;
    this.#notices = notices;
  }

  read<T>(section: Section<T>): T {
    if (this.#unsaved.has(section.name)) return this.#unsaved.get(section.name) as T;
    try {
      return section.parse(this.#contents()[section.name]);
    } catch (error) {
      this.#complain(error);
      return section.parse(undefined);
    }
  }

  /** `change` gets what is stored now, so nothing that another Ballpark has saved is lost. */
  update<T>(section: Section<T>, change: (value: T) => T): void {
    const { name } = section;
    if (!this.#unsaved.has(name)) {
      try {
        this.#file.update(() => {
          const contents = this.#contents();
          const changed = { ...contents, [name]: change(section.parse(contents[name])) };
          return `${JSON.stringify(changed, null, 1)}\n`;
        });
        return;
      } catch (error) {
        this.#complain(error);
      }
    }
    this.#unsaved.set(name, change(this.read(section)));
  }

  #contents(): Contents {
    const text = this.#file.read();
    const contents: Contents | null = text.trim()
      ? JSON.parse(text)
      : { format: FORMAT, version: VERSION };
    if (contents?.format !== FORMAT) throw new Error("it is not a file of Ballpark's progress");
    const { version } = contents;
    if (typeof version === "number" && version > VERSION)
      throw new Error("it is from a later Ballpark");
    if (version !== VERSION) throw new Error(`version must be the number ${VERSION}`);
    return contents;
  }

  #complain(error: unknown): void {
    this.#notices.tell(
      `${this.#file.path}: ${messageOf(error)}. It is left as it is, and progress lasts only for this run.`,
      "progress",
    );
  }
}
