import type { Sound } from "@ballpark/platform";

export interface Tune {
  readonly wave: "sine" | "triangle" | "square";
  /** Pitches, numbered as in MIDI: 60 is middle C, and 12 make an octave. A phone plays little below 55. */
  readonly notes: readonly number[];
  /** From the start of one note to the next. */
  readonly stepMs: number;
  /** How long each note takes to fade. */
  readonly ringMs: number;
  /** How many semitones each note slides as it fades. */
  readonly slide?: number;
}

function blip(wave: Tune["wave"], note: number, ringMs: number, slide = 0): Tune {
  return { wave, notes: [note], stepMs: 0, ringMs, slide };
}

function run(wave: Tune["wave"], notes: readonly number[], stepMs: number, ringMs: number): Tune {
  return { wave, notes, stepMs, ringMs };
}

/** All are in C, so that they go together. Good news rises, and bad news falls. */
export const TUNES: Readonly<Record<Sound, Tune>> = {
  hit: blip("square", 72, 90),
  wall: blip("triangle", 64, 70),
  break: blip("square", 84, 90, -5),
  kick: blip("triangle", 64, 130, -14),
  save: blip("triangle", 67, 200, 12),
  bonus: run("square", [83, 88], 60, 160),
  "pick-up": run("sine", [76, 79, 84, 88], 40, 110),
  point: run("triangle", [72, 79], 90, 220),
  goal: run("square", [67, 72, 76, 79, 84], 70, 260),
  miss: { ...run("triangle", [64, 60], 120, 240), slide: -2 },
  stage: run("triangle", [72, 74, 76, 79], 80, 200),
  warning: run("square", [69, 69], 140, 110),
  "your-turn": run("sine", [79, 84], 110, 300),
  win: run("square", [72, 76, 79, 84, 79, 84], 100, 300),
  lose: run("triangle", [67, 63, 62, 60], 150, 360),
  draw: run("triangle", [67, 69, 67], 140, 300),
  "new-best": run("triangle", [79, 84, 88, 91, 88, 91, 96], 70, 300),
};
