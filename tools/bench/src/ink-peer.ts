import { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { WINDOW } from "./films.ts";

// Both are read on import. Under CI, Ink draws nothing until it exits.
process.env.NODE_ENV = "production";
process.env.CI = "false";
const { createElement: element, memo } = await import("react");
const { Box, render, Text } = await import("ink");

const Row = memo(({ line }: { line: string }) => element(Text, null, line));

/** Has Ink draw every frame, given as coloured lines, and returns the bytes that it wrote. */
export async function drawWithInk(
  frames: readonly string[],
  incrementalRendering: boolean,
): Promise<number> {
  const { width, height } = WINDOW;
  let bytes = 0;
  const stream = new Writable({
    write(chunk: Buffer, _, done) {
      bytes += chunk.length;
      done();
    },
  });
  // With a row to spare, Ink does not wipe the terminal for each frame.
  const stdout = Object.assign(stream, { columns: width, rows: height + 1 }) as NodeJS.WriteStream;
  const ink = render(null, { stdout, incrementalRendering, maxFps: 0, patchConsole: false });
  for (const [index, frame] of frames.entries()) {
    if (frame === frames[index - 1]) continue;
    const before = bytes;
    const rows = frame.split("\n").map((line, key) => element(Row, { key, line }));
    ink.rerender(element(Box, { flexDirection: "column" }, rows));
    await setImmediate();
    if (bytes === before) throw new Error(`Ink did not draw frame ${index}`);
  }
  const written = bytes;
  ink.unmount();
  return written;
}
