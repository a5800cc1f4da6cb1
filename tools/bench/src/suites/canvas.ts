// A picture whose every cell changes, in an ordinary Ink app: on a <Canvas>, and by toAnsi in a <Text>.
import { setTimeout } from "node:timers/promises";
import { CellBuffer, toAnsi } from "@ballpark/ascii-renderer";
import { Clock, SystemTime } from "@ballpark/rng-clock";
import xterm from "@xterm/headless";
import type { ReactElement } from "react";
import { MemoryTerminal } from "../renderers/renderer.ts";
import { cpuMs, percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

// These are read on import. Under CI, Ink draws nothing until it exits.
process.env.NODE_ENV = "production";
process.env.CI = "false";
process.env.FORCE_COLOR = "3";
const { createElement: element, useEffect, useState } = await import("react");
const { render, Text } = await import("ink");
const { Canvas } = await import("@ballpark/ink-canvas");

const WIDTH = 80;
const HEIGHT = 24;
const FPS = 60;
const ROUNDS = 5;
const TURN_MS = 2000;

/** Draws the next frame. */
type Draw = (cells: CellBuffer) => void;
type App = (props: { draw: Draw }) => ReactElement;

const OnCanvas: App = ({ draw }) =>
  element(Canvas, { width: WIDTH, height: HEIGHT, fps: FPS, draw });

const InText: App = ({ draw }) => {
  const [cells] = useState(() => new CellBuffer(WIDTH, HEIGHT));
  const [text, setText] = useState("");
  useEffect(() => {
    const onFrame = (): void => {
      draw(cells);
      // Ink's parser follows a style only if each of its codes has a sequence to itself.
      setText(toAnsi(cells).replaceAll(/(?<=\[38;2;\d+;\d+;\d+);/g, "m\x1b["));
    };
    const clock = new Clock({ time: new SystemTime(), ticksPerSecond: FPS, onTick() {}, onFrame });
    clock.start();
    return () => clock.pause();
  }, [cells, draw]);
  return element(Text, null, text);
};

interface Turn {
  readonly fps: number;
  readonly ms: number;
  readonly bytes: number;
}

export async function run(): Promise<Figure[]> {
  const ours: Turn[] = [];
  const theirs: Turn[] = [];
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(await play(OnCanvas, round));
    theirs.push(await play(InText, round));
  }
  const median = (turns: Turn[], key: keyof Turn): number =>
    percentile(
      turns.slice(1).map((turn) => turn[key]),
      50,
    );
  return [
    {
      name: "Frames a second: Canvas",
      value: median(ours, "fps"),
      unit: "fps",
      aim: { atLeast: FPS - 0.5 },
    },
    { name: "Frames a second: Text", value: median(theirs, "fps"), unit: "fps" },
    { name: "CPU a frame: Canvas", value: median(ours, "ms"), unit: "ms" },
    { name: "CPU a frame: Text", value: median(theirs, "ms"), unit: "ms" },
    {
      name: "CPU a frame: Text ÷ Canvas",
      value: median(theirs, "ms") / median(ours, "ms"),
      unit: "×",
      aim: { atLeast: 20 },
    },
    { name: "Output a frame: Canvas", value: median(ours, "bytes"), unit: "bytes" },
    { name: "Output a frame: Text", value: median(theirs, "bytes"), unit: "bytes" },
  ];
}

/** No cell has the colours of its neighbour, or those that it had in the last frame. */
function colorsAt(x: number, y: number, frame: number): { fg: number; bg: number } {
  const [red, green, blue] = [
    (3 * x + frame) & 255,
    (10 * y + 2 * frame) & 255,
    (frame >> 2) & 255,
  ];
  return { fg: (red << 16) | (green << 8) | blue, bg: (green << 16) | (blue << 8) | red };
}

async function play(app: App, round: number): Promise<Turn> {
  // Each round has other frames, or Ink's caches would hold them.
  let frame = round * 170;
  const draw: Draw = (cells) => {
    frame++;
    for (let y = 0; y < HEIGHT; y++)
      for (let x = 0; x < WIDTH; x++) cells.text(x, y, "▀", colorsAt(x, y, frame));
  };
  // With a row to spare, Ink does not wipe the terminal for each frame.
  const output = new MemoryTerminal(WIDTH, HEIGHT + 1);
  const stdout = output as unknown as NodeJS.WriteStream;
  const ink = render(element(app, { draw }), { stdout, maxFps: 0, patchConsole: false });
  const chunks = output.chunks ?? [];
  const opening = chunks.length;
  const [startMs, startCpu] = [performance.now(), cpuMs()];
  await setTimeout(TURN_MS);
  const [ms, cpu] = [performance.now() - startMs, cpuMs() - startCpu];
  const frames = chunks.slice(opening).filter((chunk) => chunk.length > WIDTH * HEIGHT);
  ink.unmount();
  await prove(Buffer.concat(chunks));
  const bytes = frames.reduce((sum, { length }) => sum + length, 0) / frames.length;
  return { fps: (1000 * frames.length) / ms, ms: cpu / frames.length, bytes };
}

/** Throws unless the output ends with one whole frame on the screen. */
async function prove(output: Buffer): Promise<void> {
  const options = { cols: WIDTH, rows: HEIGHT + 1, convertEol: true, allowProposedApi: true };
  const terminal = new xterm.Terminal(options);
  await new Promise<void>((resolve) => terminal.write(output, resolve));
  const screen = terminal.buffer.active;
  const cellAt = (x: number, y: number) => screen.getLine(screen.baseY + y)?.getCell(x);
  const corner = cellAt(0, 0)?.getFgColor() ?? 0;
  const frame = ((corner & 255) << 2) | ((corner >> 16) & 3);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const [cell, { fg, bg }] = [cellAt(x, y), colorsAt(x, y, frame)];
      if (cell?.getChars() !== "▀" || cell.getFgColor() !== fg || cell.getBgColor() !== bg)
        throw new Error(`The cell at ${x}, ${y} is not that of frame ${frame}`);
    }
  }
  terminal.dispose();
}
