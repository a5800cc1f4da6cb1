/** Something that tells its listeners when it has changed. React follows one through `useChanges`. */
export class Observable {
  readonly #listeners = new Set<() => void>();
  #version = 0;

  readonly version = (): number => this.#version;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  protected changed(): void {
    this.#version++;
    for (const listener of [...this.#listeners]) listener();
  }
}

/** Resolves at the next change of any of these. */
export function nextChange(...sources: readonly Observable[]): Promise<void> {
  return new Promise((resolve) => {
    const stops = sources.map((source) =>
      source.subscribe(() => {
        for (const stop of stops) stop();
        resolve();
      }),
    );
  });
}

/** Something that happens, and those who want to know. */
export class Signal<Args extends unknown[] = []> {
  readonly #listeners = new Set<(...args: Args) => void>();

  /** Returns a function that stops it. */
  listen(listener: (...args: Args) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(...args: Args): void {
    for (const listener of [...this.#listeners]) listener(...args);
  }
}
