import type { Color } from "@ballpark/ascii-renderer";
import { Random } from "@ballpark/rng-clock";

export const SCREEN = { x: 0, y: 0, width: 200, height: 60 };

/** Text in one style. */
export interface Run {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly fg: Color;
  readonly bg: Color;
}

/** A loop of frames, each of which is drawn whole. */
export interface Scene {
  /** If set, each frame starts with a clear screen and a box round it, in these colours. */
  readonly court?: { readonly fg: Color; readonly bg: Color };
  readonly frames: readonly (readonly Run[])[];
}

/** Gets a scene ready in its own terms. What it returns draws one frame on standard output. */
export type Renderer = (scene: Scene) => (frame: number) => void;

const { width, height } = SCREEN;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz0123456789"];

export const SCENES = {
  "half blocks in random colours": (): Scene => noise(1, ["▀"]),
  "text in runs of eight": (): Scene => noise(8, LETTERS),
  "a still court, redrawn": stillCourt,
};

export type SceneName = keyof typeof SCENES;

/** Every run has two new 24-bit colours in every frame. */
function noise(length: number, characters: readonly string[]): Scene {
  const random = new Random("renderer");
  const color = (): Color => random.int(0, 0xffffff);
  const frames = Array.from({ length: 4 }, () =>
    Array.from({ length: (width * height) / length }, (_, i) => ({
      x: (i * length) % width,
      y: Math.floor((i * length) / width),
      text: Array.from({ length }, () => random.pick(characters)).join(""),
      fg: color(),
      bg: color(),
    })),
  );
  return { frames };
}

/** A ball, two paddles and a counter move. */
function stillCourt(): Scene {
  const court = { fg: 0x8b949e, bg: 0x0d1117 };
  const run = (x: number, y: number, text: string, fg: Color) => ({ x, y, text, fg, bg: court.bg });
  const paddle = (x: number, top: number): Run[] =>
    Array.from({ length: 12 }, (_, i) => run(x, top + i, "█", 0x4fd6ff));
  const net = Array.from({ length: height / 2 - 1 }, (_, i) =>
    run(width / 2, 1 + 2 * i, "│", court.fg),
  );
  const frames = Array.from({ length: 24 }, (_, frame) => {
    const bounce = (span: number): number => span - Math.abs((frame % (2 * span)) - span);
    return [
      ...net,
      run(3, 0, ` Time ${frame} `, court.fg),
      run(8 + bounce(12), 4 + bounce(6), "o", 0xffd24a),
      ...paddle(2, 5 + bounce(12)),
      ...paddle(width - 3, 40 - bounce(4)),
    ];
  });
  return { court, frames };
}
