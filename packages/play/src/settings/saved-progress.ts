// progress.json, as docs/formats.md describes it.

import type { Notices, Platform, StoredText } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import { type ParseError, parse } from "jsonc-parser";
import type { Section } from "../games/entry.ts";
import { placeIn, syntaxCause } from "../json-faults.ts";

const FORMAT = "ballpark-progress";
const VERSION = 1;

type Contents = Readonly<Record<string, unknown>>;

type Change = (value: unknown) => unknown;

/** What a player has done that no replay tells. Each change is saved at once, or as soon as it can be. */
export class SavedProgress {
  readonly #file: StoredText;
  readonly #notices: Notices;
  /** What could not be saved holds all the same, and is tried again with each change and at the exit. */
  readonly #unsaved = new Map<Section<unknown>, Change[]>();

  constructor(platform: Pick<Platform, "store" | "onExit">, notices: Notices) {
    this.#file = platform.store.progress;
    this.#notices = notices;
    platform.onExit(() => this.#save());
  }

  read<T>(section: Section<T>): T {
    try {
      return this.#changed(section, this.#contents()[section.name]);
    } catch (error) {
      this.#complain(error);
      return this.#changed(section, undefined);
    }
  }

  /**
   * `change` gets what is stored now, so nothing that another Ballpark has saved is lost. It is called
   * again and again until it has been saved, so it must depend on nothing that moves on.
   */
  update<T>(section: Section<T>, change: (value: T) => T): void {
    this.#unsaved.set(section, [...(this.#unsaved.get(section) ?? []), change as Change]);
    this.#save();
  }

  /** Merges progress from elsewhere into this. */
  add(contents: Contents, sections: readonly Section<unknown>[]): void {
    const { format, version, ...parts } = contents;
    for (const [name, part] of Object.entries(parts)) {
      const section = sections.find((each) => each.name === name) ?? { name, parse: (it) => it };
      const theirs = section.parse(part);
      this.update(section, (ours) => section.merge?.(ours, theirs) ?? ours ?? theirs);
    }
  }

  #changed<T>(section: Section<T>, stored: unknown): T {
    const changes = this.#unsaved.get(section) ?? [];
    return changes.reduce<unknown>((value, change) => change(value), section.parse(stored)) as T;
  }

  /** Each part by itself, so that a damaged one holds no other up. */
  #save(): void {
    for (const section of this.#unsaved.keys()) {
      try {
        this.#file.update(() => {
          const contents = this.#contents();
          const part = this.#changed(section, contents[section.name]);
          return `${JSON.stringify({ ...contents, [section.name]: part }, null, 1)}\n`;
        });
        this.#unsaved.delete(section);
      } catch (error) {
        this.#complain(error);
      }
    }
  }

  #contents(): Contents {
    return parseProgress(this.#file.read());
  }

  #complain(error: unknown): void {
    this.#notices.tell(
      `${this.#file.path}: ${messageOf(error)}. It is left as it is, and progress is not saved until that is mended.`,
      "progress",
    );
  }
}

export function parseProgress(text: string): Contents {
  if (!text.trim()) return { format: FORMAT, version: VERSION };
  const errors: ParseError[] = [];
  // A save could not keep comments.
  const options = { allowTrailingComma: true, disallowComments: true };
  const contents: Contents | null = parse(text, errors, options);
  if (errors[0])
    throw new Error(`${placeIn(text, errors[0].offset)}: not JSON (${syntaxCause(errors[0])})`);
  if (contents?.format !== FORMAT) throw new Error("it is not a file of Ballpark's progress");
  const { version } = contents;
  if (typeof version === "number" && version > VERSION)
    throw new Error("it is from a later Ballpark");
  if (version !== VERSION) throw new Error(`version must be the number ${VERSION}`);
  return contents;
}
