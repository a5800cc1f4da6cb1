import { Random } from "@ballpark/rng-clock";
import type { Size } from "../rally.ts";

/** Text in one style. Its colours are among a terminal's first eight, which every renderer has. */
export interface Run {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly fg: number;
  readonly bg: number;
}

/** A loop of frames, each given as the runs to draw over the one before. */
export interface Scene extends Size {
  /** Covers the screen with what the last frame leaves, so that the first can follow. */
  readonly opening: readonly Run[];
  readonly frames: readonly (readonly Run[])[];
}

const BLACK = 0;
const YELLOW = 3;
const CYAN = 6;
const WHITE = 7;
const SPARSE_FRAMES = 48;
const PADDLE_HEIGHT = 4;
const FULL_FRAMES = 6;
const RUN_LENGTH = 8;
const CHARACTERS = [..."abcdefghijklmnopqrstuvwxyz0123456789░▒▓█"];

/** A still court, on which a ball, two paddles and a counter move in every frame. */
export function sparseScene({ width, height }: Size): Scene {
  const run = (x: number, y: number, text: string, fg: number) => ({ x, y, text, fg, bg: BLACK });
  const court = Array.from({ length: height }, (_, y) => {
    const half = " ".repeat(width / 2 - 1);
    const isWall = y === 0 || y === height - 1;
    return run(0, y, isWall ? "─".repeat(width) : `${half} │${half}`, WHITE);
  });
  const piecesAt = (frame: number): Run[] => {
    const bounce = (span: number): number => span - Math.abs((frame % (2 * span)) - span);
    const paddle = (x: number, top: number): Run[] =>
      Array.from({ length: PADDLE_HEIGHT }, (_, i) => run(x, top + i, "█", CYAN));
    return [
      run(4, 1, `${frame}`.padStart(2, "0"), WHITE),
      run(8 + bounce(24), 4 + bounce(12), "o", YELLOW),
      ...paddle(2, 2 + bounce(8)),
      ...paddle(width - 3, height - 2 - PADDLE_HEIGHT - bounce(6)),
    ];
  };
  const frames = Array.from({ length: SPARSE_FRAMES }, (_, frame) => {
    const [before, after] = [piecesAt((frame || SPARSE_FRAMES) - 1), piecesAt(frame)];
    const left = before.filter((old) => !after.some(({ x, y }) => x === old.x && y === old.y));
    const fresh = after.filter(
      ({ x, y, text }) => !before.some((old) => x === old.x && y === old.y && text === old.text),
    );
    const runs = [...left.map((old) => ({ ...old, text: " " })), ...fresh];
    return runs.sort((a, b) => a.y - b.y || a.x - b.x);
  });
  return { width, height, opening: [...court, ...piecesAt(SPARSE_FRAMES - 1)], frames };
}

/** Random text in short runs of colour. Every cell's background changes in every frame. */
export function fullScene({ width, height }: Size): Scene {
  const random = new Random("renderer");
  const frames = Array.from({ length: FULL_FRAMES }, (_, frame) =>
    Array.from({ length: (width * height) / RUN_LENGTH }, (_, i) => {
      const [x, y] = [(i * RUN_LENGTH) % width, Math.floor((i * RUN_LENGTH) / width)];
      const text = Array.from({ length: RUN_LENGTH }, () => random.pick(CHARACTERS)).join("");
      const fg = random.pick([1, 2, 3, 4, 5, 6, 7]);
      return { x, y, text, fg, bg: (frame + x / RUN_LENGTH + y) % FULL_FRAMES };
    }),
  );
  return { width, height, opening: frames.at(-1) as Run[], frames };
}
