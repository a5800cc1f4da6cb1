export const SOUNDS = [
  /** The ball meets a paddle. */
  "hit",
  /** It bounces off something that stays whole. */
  "wall",
  /** It knocks a piece out of something. */
  "break",
  /** It leaves a foot. */
  "kick",
  /** It was about to be lost, and is not. */
  "save",
  /** Extra points, in the middle of play. */
  "bonus",
  "pick-up",
  /** A rally is won. */
  "point",
  "goal",
  /** A life, a point or a goal is given away. */
  "miss",
  /** Play moves on to another stage, level or period. */
  "stage",
  /** Something dangerous is about to happen. */
  "warning",
  /** The other side has moved, after a wait. */
  "your-turn",
  "win",
  "lose",
  "draw",
  "new-best",
] as const;

/** What can be heard. It is told from the side of the person at this keyboard, if there is just one. */
export type Sound = (typeof SOUNDS)[number];
