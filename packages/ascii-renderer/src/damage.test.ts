import fc from "fast-check";
import { expect, test } from "vitest";
import { CellBuffer } from "./cell-buffer.ts";
import { Painter } from "./painter.ts";

test("a painter compares only the neighbourhood of what was drawn", () => {
  const frame = new CellBuffer(10, 2);
  const painter = new Painter();
  painter.paint(frame);
  // Behind the buffer's back, so that any cell which is compared gets sent.
  frame.glyphs.fill("#".charCodeAt(0));
  frame.text(4, 1, "ab");
  expect(painter.paint(frame)).toBe("\x1b[4G#ab#");
  expect(painter.paint(frame)).toBe("");
});

test("two painters of one buffer each send a change", () => {
  const frame = new CellBuffer(4, 2);
  const painters = [new Painter(), new Painter()];
  for (const painter of painters) painter.paint(frame);
  frame.text(0, 0, "a");
  expect(painters.map((painter) => painter.paint(frame))).toEqual(["\x1b[1Ha", "\x1b[1Ha"]);
});

test("a painter can go back to a buffer that has not changed", () => {
  const [a, b] = [CellBuffer.fromLines(["a"]), CellBuffer.fromLines(["b"])];
  const painter = new Painter();
  painter.paint(a);
  expect([b, a].map((frame) => painter.paint(frame))).toEqual(["\x1b[1Gb", "\x1b[1Ga"]);
});

const place = { x: fc.integer({ min: -2, max: 9 }), y: fc.integer({ min: -1, max: 3 }) };
const rect = fc.record({ ...place, width: fc.nat(9), height: fc.nat(4) });
const style = fc.constantFrom({}, { fg: 0xff0000 }, { bg: 0x0000ff });
const text = fc.string({ unit: fc.constantFrom(..."ab ─漢字"), maxLength: 5 });
const which = fc.constantFrom(0, 0, 0, 1);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ do: fc.constant("text"), ...place, text, style }) },
  { weight: 1, arbitrary: fc.record({ do: fc.constant("clip"), rect, ...place, text }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constant("fill"), rect, style }) },
  { weight: 1, arbitrary: fc.record({ do: fc.constantFrom("clear", "forget") }) },
  { weight: 5, arbitrary: fc.record({ do: fc.constant("paint") }) },
);

test.each([8, 32, 33, 200])(
  "skipping what was not drawn on never changes the output, at %i columns",
  (width) => {
    const steps = fc.array(fc.tuple(which, which, step), { minLength: 40, maxLength: 60 });
    const property = fc.property(fc.noBias(steps), (sequence) => {
      const buffers = [0, 1].map(() => new CellBuffer(width, 3));
      const painters = [0, 1].map(() => ({ painter: new Painter(), twin: new Painter() }));
      for (const [bufferIndex, painterIndex, step] of sequence) {
        const buffer = buffers[bufferIndex]!;
        const { painter, twin } = painters[painterIndex]!;
        // Some of the text goes to the far edge.
        if (step.do === "text")
          buffer.text(step.y === 1 ? width - step.x : step.x, step.y, step.text, step.style);
        if (step.do === "clip")
          buffer.clip(step.rect, () => buffer.text(step.x, step.y, step.text));
        if (step.do === "fill") buffer.fill(step.rect, "#", step.style);
        if (step.do === "clear") {
          buffer.clear(painterIndex ? 0x101010 : undefined);
          expect(buffer.lines().join("").trim()).toBe("");
          expect([...new Set(buffer.inks), new Set(buffer.papers).size]).toEqual([0, 1]);
        }
        if (step.do === "forget") for (const each of [painter, twin]) each.forget();
        if (step.do === "paint") expect(painter.paint(buffer)).toBe(twin.paint(copyOf(buffer)));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  },
);

/** A painter has never seen the copy, so it compares every cell. */
function copyOf(buffer: CellBuffer): CellBuffer {
  const copy = new CellBuffer(buffer.width, buffer.height);
  for (const plane of ["glyphs", "inks", "papers"] as const) copy[plane].set(buffer[plane]);
  return copy;
}
