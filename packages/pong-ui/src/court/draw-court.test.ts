import { CellBuffer } from "@ballpark/ascii-renderer";
import { Match } from "@ballpark/core";
import { remember } from "@ballpark/play";
import { type PongConfig, type PongState, pong } from "@ballpark/pong";
import { Random } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { testLook } from "../../test/looks.ts";
import { drawPong } from "./draw-court.ts";
import { Effects } from "./effects.ts";

const names = ["Ann", "Bo"] as const;

function* rally(config: Partial<PongConfig>, ticks: number) {
  const match = new Match(pong, { lives: 999, ...config }, "draw");
  const random = new Random("draw");
  const recent: never[] = [];
  while (match.steps < ticks) {
    const { ball, right, court } = match.state;
    const aim = ball.y - court.paddleHeight / 2 + random.int(-2, 2);
    const p1 = aim < right.top ? "up" : "down";
    remember<unknown>(
      pong,
      recent,
      match.play(match.steps % 500 === 499 ? { call: "next-level" } : { p1 }),
    );
    yield { state: match.state, effects: new Effects(recent), names };
  }
}

it("P3 draws the plain glyphs under --ascii", () => {
  const start = pong.start(pong.parseConfig({ width: 60, height: 10, level: 4, countdown: 0 }));
  const state: PongState = {
    ...start,
    ball: { x: 24.5, y: 5.5, vx: 0.5, vy: 0 },
    left: { top: 4, heading: 0, rest: 0 },
    rails: ["=".repeat(30), `${"=".repeat(12)}   ${"=".repeat(15)}`],
  };
  const cells = new CellBuffer(60, 10);
  drawPong(cells, { state, effects: new Effects(), names }, testLook({ ascii: true }));
  expect(cells.lines()).toEqual([
    "+----------------------------------------------------------+",
    "| Lives 10    Score 0    Level 4    Time 00:00       Rails |",
    "+----------------------------------------------------------+",
    "|                                                          |",
    "|  #           ==============================              |",
    "|  #                    O                               #  |",
    "|  #                                                    #  |",
    "|              ============   ===============           #  |",
    "|                                                          |",
    "+----------------------------------------------------------+",
  ]);
});

it.each([
  [60, 10, 60, 10],
  [81, 25, 81, 25],
  [200, 60, 60, 10],
  [80, 24, 40, 20],
  [60, 10, 42, 38],
])(
  "P10 keeps borders whole and the ball in sight: a %i × %i court in a %i × %i window",
  (width, height, columns, rows) => {
    const look = testLook();
    const cells = new CellBuffer(columns, rows);
    const faults = [];
    for (const scene of rally({ width, height }, 2000)) {
      cells.clear();
      drawPong(cells, scene, look);
      const lines = cells.lines();
      const isWhole =
        lines.slice(3, -1).every((line) => /^│.*│$/.test(line)) &&
        (columns < 60 ? /^├─+ \w+ ─┤$/ : /^├─+┤$/).test(lines[2]!) &&
        /^╰─+╯$/.test(lines.at(-1)!);
      const showsBall = lines.some((line, y) =>
        [...line.matchAll(/[▀▄█]/g)].some(
          ({ index }) => cells.cell(index, y)?.fg === look.palette.text,
        ),
      );
      if (!isWhole || !showsBall) faults.push(scene.state.ticks);
    }
    expect(faults).toEqual([]);
  },
  30_000,
);

it("keeps long numbers in an upright header", () => {
  const start = pong.start(pong.parseConfig({ lives: 9999 }));
  const cells = new CellBuffer(40, 20);
  const state: PongState = { ...start, score: [1234, 0] };
  drawPong(cells, { state, effects: new Effects(), names }, testLook());
  expect(cells.lines()[1]).toBe("│ Lives 9999 Score 1234 Level 1 00:00  │");
});

it("P16 animates the singularity, but not with reduced motion", () => {
  const start = pong.start(pong.parseConfig({ level: 3, countdown: 0 }));
  const pictures = (reducedMotion: boolean) => {
    const frames = [299, 420, 450, 480].map((levelTicks) => {
      const cells = new CellBuffer(80, 24);
      drawPong(
        cells,
        { state: { ...start, levelTicks }, effects: new Effects(), names },
        testLook({ reducedMotion }),
      );
      return cells.lines().join("\n");
    });
    return new Set(frames).size;
  };
  expect([pictures(false), pictures(true)]).toEqual([4, 2]);
});
