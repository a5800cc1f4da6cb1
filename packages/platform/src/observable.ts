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
