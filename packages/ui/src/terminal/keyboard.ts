import type { Burst, SuspectKey } from "./burst.ts";
import type { InputRouter } from "./input-router.ts";
import { actingName, isUnplaced } from "./key-names.ts";

const NOT_A_FIELD = "Pasted text only goes into a text field.";

export interface KeyboardOwner {
  /** Lets the screen catch up. */
  settle(): void;
  /** Has these keys handled next, one by one. */
  retype(keys: readonly SuspectKey[]): void;
  tell(message: string): void;
}

/** Decides what keys and pasted text mean to the receiver in front, on any layout. */
export class Keyboard {
  /** The keys of the bindings that are in force. */
  readonly bound: Set<readonly string[]> = new Set();
  readonly #router: InputRouter;
  readonly #owner: KeyboardOwner;

  constructor(router: InputRouter, owner: KeyboardOwner) {
    this.#router = router;
    this.#owner = owner;
  }

  key(key: SuspectKey): void {
    const { asTyped, paste, isHarmless } = this.#router.front ?? {};
    const name = asTyped ? key.name : actingName(key, (each) => this.#isBound(each));
    if (key.isSuspect && !isHarmless?.(name)) {
      this.#owner.tell(NOT_A_FIELD);
      return;
    }
    if (!asTyped && !paste && key.phase === "press" && isUnplaced(name) && !this.#isBound(name))
      this.#owner.tell(
        `The key ${name} does nothing here. Switch to a Latin layout, or choose keys in Settings.`,
      );
    this.#router.route({ ...key, name }, this.#owner.settle);
  }

  paste(text: string): void {
    const paste = this.#router.front?.paste;
    if (paste) paste(text.trim().split("\n", 1)[0]?.replaceAll("\t", " ") ?? "");
    else this.#owner.tell(NOT_A_FIELD);
  }

  /** In a text field it may also be a fast typist on a slow link, so it counts as far as the first Enter. */
  burst({ keys }: Burst): void {
    const last = keys.findIndex(({ name }) => name === "enter" || name === "tab");
    if (this.#router.front?.paste) this.#owner.retype(last < 0 ? keys : keys.slice(0, last + 1));
    else if (this.#router.front?.isHarmless)
      this.#owner.retype(keys.map((key) => ({ ...key, isSuspect: true })));
    else this.#owner.tell(NOT_A_FIELD);
  }

  #isBound(name: string): boolean {
    return [...this.bound].some((keys) => keys.includes(name));
  }
}
