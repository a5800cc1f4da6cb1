// A picture whose every cell changes, in an ordinary Ink app: on a <Canvas>, and by toAnsi in a <Text>.
import { setTimeout } from "node:timers/promises";
import { CellBuffer, toAnsi } from "@ballpark/ascii-renderer";
import { Clock, SystemTime } from "@ballpark/rng-clock";
import xterm from "@xterm/headless";
import type { ReactElement } from "react";
import { MemoryTerminal } from "../memory-terminal.ts";
import { cpuMs, median } from "../statistics.ts";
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
const ROUNDS = 3;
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
}

export async function run(): Promise<Figure[]> {
  const ours: Turn[] = [];
  const theirs: Turn[] = [];
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(await play(OnCanvas, round));
    theirs.push(await play(InText, round));
  }
  const figure = (name: string, unit: keyof Turn): Figure => {
    const middle = (turns: Turn[]): number => median(turns.slice(1).map((turn) => turn[unit]));
    return { name, value: middle(ours), unit, beside: { name: "<Text>", value: middle(theirs) } };
  };
  return [figure("<Canvas> at 80 × 24", "fps"), figure("CPU a frame", "ms")];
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
  const chunks = output.chunks;
  const opening = chunks.length;
  const [startMs, startCpu] = [performance.now(), cpuMs()];
  await setTimeout(TURN_MS);
  const [ms, cpu] = [performance.now() - startMs, cpuMs() - startCpu];
  const frames = chunks.slice(opening).filter((chunk) => chunk.length > WIDTH * HEIGHT);
  ink.unmount();
  await prove(Buffer.concat(chunks));
  return { fps: (1000 * frames.length) / ms, ms: cpu / frames.length };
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
