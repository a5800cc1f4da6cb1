import type { Sound } from "@ballpark/plugin";

export type { Sound };

/** Is told what the player has just seen happen, while sound is on. How that sounds is up to it. */
export interface Speaker {
  /** Returns at once, and never throws. Several sounds may come in one moment, the end of a match last. */
  play(sound: Sound): void;
}
