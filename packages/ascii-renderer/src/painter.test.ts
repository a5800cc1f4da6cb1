import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CellBuffer } from "./cell-buffer.ts";
import { Painter, type PainterOptions } from "./painter.ts";

/** What takes a screen from one picture to the next, with `␛` for the escape byte. */
function update(before: string[], after: string[], options?: PainterOptions): string {
  const painter = new Painter(options);
  painter.paint(CellBuffer.fromLines(before));
  return painter.paint(CellBuffer.fromLines(after)).replaceAll("\x1b", "␛");
}

test.each([false, true])(
  "paintBytes is paint in UTF-8, and no later frame overwrites it",
  (inline) => {
    const frames = ["a▀日👩‍💻é", "b▄本🇧🇷ñ", "b▄本🇧🇷ñ"].map((text, i) => {
      const frame = new CellBuffer(700, 1);
      frame.text(0, 0, text.repeat(100), { fg: i ? 0x0a64ff : 0xff0900, bold: true });
      return frame;
    });
    const [asBytes, asText] = [new Painter({ inline }), new Painter({ inline })];
    const kept = frames.map((frame) => asBytes.paintBytes(frame));
    expect(kept).toEqual(frames.map((frame) => new TextEncoder().encode(asText.paint(frame))));
    expect(kept.map(({ length }) => length > 0)).toEqual([true, true, false]);
  },
);

test("the first frame, and the one after forget, are whole and erase nothing", () => {
  const painter = new Painter();
  const frame = CellBuffer.fromLines(["a ", " b"]);
  const whole = "\x1b[0m\x1b[1Ha \x1b[2H b";
  expect([painter.paint(frame), painter.paint(frame)]).toEqual([whole, ""]);
  painter.forget();
  expect(painter.paint(frame)).toBe(whole);
});

test("only changed cells are sent", () => {
  expect(update(["....", ".o..", "...."], ["....", "..o.", "...."])).toBe("␛[2;2H.o");
});

test("a short gap is typed again, and a long one is jumped", () => {
  expect(update(["...........", ""], ["a..b.....c.", ""])).toBe("␛[1Ha..b␛[5Cc");
});

test("the cursor is placed afresh after a character whose width terminals may dispute", () => {
  expect(update(["....", ""], ["🙂a.", ""])).toBe("␛[1H  ␛[1G🙂␛[3Ga");
});

test("a frame of another size is sent whole", () => {
  expect(update(["ab"], ["a", "b"])).toBe("␛[0m␛[1Ha␛[2Hb");
});

test("a frame that is taken as shown is not sent", () => {
  const painter = new Painter();
  painter.assume(CellBuffer.fromLines(["ab"]));
  expect(painter.paint(CellBuffer.fromLines(["ax"]))).toBe("\x1b[1;2Hx");
});

test("inline, rows count from the cursor's, to which it returns", () => {
  const inline = update(["..", "..", ".."], ["..", "..", ".o"], { inline: true });
  expect(inline).toBe("␛[?7l␛[2B␛[2Go␛[2A␛[1G␛[?7h");
});

describe("a picture that has moved", () => {
  const random = fc.sample(fc.stringMatching(/^[a-z ]{90}$/), { seed: 1, numRuns: 40 });
  const view = (x: number, y: number) => [
    "score".padEnd(80),
    ...random.slice(y, y + 22).map((row) => row.slice(x, x + 80)),
    "keys".padEnd(80),
  ];

  test.each([
    ["up", 5, 6, /^␛\[2H␛\[1M␛\[2\dH␛\[1L/],
    ["down", 5, 3, /^␛\[22H␛\[2M␛\[\dH␛\[2L/],
    ["left", 6, 5, /^␛\[2H␛\[1P␛\[3H/],
    ["right", 4, 5, /^␛\[2H␛\[1@␛\[3H/],
  ])("%s is moved by the terminal, between a header and a footer", (_, x, y, commands) => {
    const moved = update(view(5, 5), view(x, y), { scrolls: true });
    expect(moved).toMatch(commands);
    expect(moved.length).toBeLessThan(update(view(5, 5), view(x, y)).length / 4);
  });

  test("is sent whole unless the frame is known to span the window", () => {
    expect(update(view(5, 5), view(5, 6))).not.toMatch(/␛\[\d*[LMP@]/);
  });
});
