/** Lets long work be interrupted and watched. */
export interface Pacer {
  /** Called often. It gives a promise when it is time to let other things happen. */
  rest(): Promise<void> | undefined;
  /** How far the asking is. The total grows if the answers turn out to vary. */
  show(unit: "positions" | "answers", done: number, total: number): void;
}
