// Whatever an app does, its screen must be what Ink gives when each picture is plain text.

import type { CellBuffer } from "@ballpark/ascii-renderer";
import { ManualTime, Random } from "@ballpark/rng-clock";
import { Box, type BoxProps, Static, Text, useCursor, useStdout } from "ink";
import type { ReactNode } from "react";
import { expect, it } from "vitest";
import { INK_MAJOR, painted, show, Terminal, until } from "../test/terminal.ts";
import { Canvas } from "./mod.ts";

const ROUNDS = Number(process.env.CANVAS_ROUNDS ?? 12);
const STEPS = 14;

interface Scene {
  readonly rows: { box: BoxProps; label: string; canvases: (BoxProps & { id: number })[] }[];
  readonly overlay: BoxProps & { text: string };
  readonly caret: { x: number; y: number } | undefined;
}

function sceneFrom(random: Random): Scene {
  const maybe = <T,>(value: T, odds = 3) => (random.int(1, odds) === 1 ? value : undefined);
  const words = () => random.pick(["a", "two words", "x y", "Score 10"]);
  const canvas = (_: unknown, id: number) => ({
    id: id + 3 * random.int(0, 1),
    ...random.pick([{ width: random.int(1, 9) }, { flexGrow: 1 }, { width: "30%" }]),
    ...maybe({ height: random.int(1, 3) }),
    ...maybe({ marginLeft: random.int(-2, 2) }),
    ...maybe({ paddingX: 1 }),
    display: maybe("none" as const, 8) ?? ("flex" as const),
  });
  const row = () => ({
    box: {
      height: random.int(3, 4),
      overflow: "hidden" as const,
      ...maybe({ borderStyle: "round" as const }),
    },
    label: words(),
    canvases: Array.from({ length: random.int(0, 3) }, canvas),
  });
  return {
    rows: Array.from({ length: random.int(1, 2) }, row),
    overlay: { marginLeft: random.int(0, 10), marginTop: random.int(0, 2), text: words() },
    caret: maybe({ x: random.int(0, 9), y: random.int(0, 2) }),
  };
}

/** Some cells change in each frame, and no two canvases look alike. */
function drawNoise(cells: CellBuffer, id: number, frame: number) {
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const n = id + 5 * x + 11 * y + Math.floor((frame + x) / 3);
      const style = { fg: (n % 4) * 999, bg: n % 3 ? undefined : 77, bold: n % 5 === 0 };
      cells.text(x, y, "abc d▀e"[n % 7]!, style);
    }
  }
}

function Caret({ at }: { at: Scene["caret"] }) {
  useCursor().setCursorPosition(at);
  return null;
}

/** With or without a canvas, Ink 6.8 goes up one row too few, and does not scroll for a blank row. */
function mendIncrementalFrames(terminal: Terminal) {
  let write = terminal.write.bind(terminal) as (...args: unknown[]) => boolean;
  const start =
    /^(\x1b\[\?25l(\x1b\[\d+B)?\x1b\[1G)?\x1b\[\d+A(?=\x1b\[E|\x1b\[1G)(?!\x1b\[1G\x1b\[\?25h)/;
  const mended =
    (inner: typeof write) =>
    (text: string, ...rest: unknown[]) =>
      inner(text.replace(start, "$&\x1b[A").replaceAll("\x1b[E", "\n"), ...rest);
  // The mending stays next to Ink, whatever hooks the stream.
  Object.defineProperty(terminal, "write", {
    get: () => mended(write),
    set(hook) {
      write = hook;
    },
  });
}

it.each(Array.from({ length: ROUNDS }, (_, seed) => seed))("random app %i", async (seed) => {
  const random = new Random("canvas", seed);
  const incrementalRendering = seed % 2 === 1;
  const isFullScreen = seed % 3 === 2;
  const time = new ManualTime();
  const terminal = new Terminal(30, 11);
  if (incrementalRendering && !isFullScreen && INK_MAJOR === 6) mendIncrementalFrames(terminal);
  const above = Array.from({ length: random.int(0, 14) }, (_, i) => `$ line ${i}`);
  for (const line of above) terminal.write(`${line}\n`);

  // Ink 6 misplaces its own cursor in a frame that fills the window.
  const nextScene = () => ({ ...sceneFrom(random), ...(isFullScreen && { caret: undefined }) });
  let scene = nextScene();
  let frame = 0;
  let items: string[] = [];
  let log = (_: string) => {};
  let isAboveIntact = !isFullScreen;

  const Logger = () => {
    log = useStdout().write;
    return null;
  };
  const picture = (): ReactNode => {
    const { text, ...overlay } = scene.overlay;
    return (
      <Box flexDirection="column" height={isFullScreen ? terminal.rows : undefined}>
        {scene.rows.map(({ box, label, canvases }, key) => (
          <Box key={key} {...box}>
            <Text color="#00ff00">{label}</Text>
            {canvases.map(({ id, ...props }) => (
              <Canvas
                key={id}
                {...{ ...props, time, fps: 10 }}
                draw={(cells) => drawNoise(cells, id, frame)}
              />
            ))}
          </Box>
        ))}
        <Box position="absolute" {...overlay}>
          <Text bold>{text}</Text>
        </Box>
      </Box>
    );
  };
  const app = () => (
    <>
      <Static items={items}>{(item) => <Text key={item}>{item}</Text>}</Static>
      <Logger />
      {scene.caret && <Caret at={scene.caret} />}
      {picture()}
    </>
  );
  const check = async () => {
    const model = new Terminal(terminal.columns, 40);
    const reference = show(picture(), model, { debug: true });
    const height = model.cursor.y + 1;
    const wanted = Array.from({ length: height }, (_, y) => model.styled(y));
    reference.unmount();
    await painted();
    await until(() => {
      const top = terminal.cursor.y - (scene.caret?.y ?? (isFullScreen ? height - 1 : height));
      expect(wanted.map((_, y) => terminal.styled(top + y))).toEqual(wanted);
      expect(terminal.isCursorShown).toBe(scene.caret !== undefined);
      if (scene.caret) expect(terminal.cursor.x).toBe(scene.caret.x);
      if (isAboveIntact) expect(terminal.lines().slice(0, top)).toEqual(above);
    });
  };

  const { rerender, unmount } = show(app(), terminal, { incrementalRendering });
  const tick = () => {
    frame++;
    time.advance(100);
  };
  const change = () => {
    scene = nextScene();
    rerender(app());
  };
  const resize = () => {
    const columns = random.int(24, 36);
    // A terminal rewraps its rows when it narrows, and Ink leaves some of them behind.
    if (columns < terminal.columns) isAboveIntact = false;
    // Ink itself loses its place if the height changes under its cursor, or under these frames.
    const keepsRows = scene.caret || (incrementalRendering && isFullScreen && INK_MAJOR < 8);
    terminal.resize(columns, keepsRows ? terminal.rows : random.int(10, 13));
    change();
  };
  const print = () => {
    above.push(`line ${above.length}`);
    log(`${above.at(-1)}\n`);
  };
  const addStatic = () => {
    above.push(`item ${above.length}`);
    items = [...items, above.at(-1)!];
    rerender(app());
  };
  const moveOverlay = () => {
    scene = { ...scene, overlay: sceneFrom(random).overlay };
    rerender(app());
  };
  await check();
  for (let step = 0; step < STEPS; step++) {
    random.pick([change, resize, print, addStatic, moveOverlay, tick])();
    // Some frames come while Ink's is still on its way.
    if (random.int(0, 1)) await check();
    tick();
    await check();
  }
  const last = terminal.lines();
  unmount();
  tick();
  await painted();
  expect(terminal.lines().slice(-3)).toEqual(last.slice(-3));
  expect(terminal.isCursorShown).toBe(true);
  expect(terminal.writes.join("")).not.toContain("38;5;");
});
