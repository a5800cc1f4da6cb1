/** No effect lasts longer than this. */
export const MEMORY_TICKS = 150;

/** The events of the last moments, for effects that outlast their tick. */
export class RecentEvents<Event extends { readonly type: string }> {
  /** Ticks that it has been told of. */
  now = 0;
  #recent: { readonly event: Event; readonly at: number }[] = [];

  /** Call it once a tick. */
  protected note(events: readonly Event[]): void {
    this.now++;
    for (const event of events) this.#recent.push({ event, at: this.now });
    while (this.#recent[0] && this.now - this.#recent[0].at > MEMORY_TICKS) this.#recent.shift();
  }

  /** The events of a type from the last `ticks`, each with how far (0 to 1) it has faded. */
  recent<Type extends Event["type"]>(
    type: Type,
    ticks: number,
  ): { event: Event & { type: Type }; fade: number }[] {
    return this.#recent
      .filter(({ event, at }) => event.type === type && this.now - at < ticks)
      .map(({ event, at }) => ({
        event: event as Event & { type: Type },
        fade: (this.now - at) / ticks,
      }));
  }
}
