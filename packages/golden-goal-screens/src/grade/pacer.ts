/** Lets long work be interrupted and watched. */
export interface Pacer {
  /** Called often. It gives a promise when it is time to let other things happen. */
  rest(): Promise<void> | undefined;
  /** So many answers are in, of the most that are planned. */
  show(done: number, total: number): void;
}
