import xterm, { type IBufferCell } from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Cell, CellBuffer } from "./cell-buffer.ts";
import { type ColorDepth, nearestOf16, nearestOf256 } from "./color.ts";
import { Painter } from "./painter.ts";

/** What takes a screen from one picture to the next, with `␛` for the escape byte. */
function update(before: string[], after: string[]): string {
  const painter = new Painter();
  painter.paint(CellBuffer.fromLines(before));
  return painter.paint(CellBuffer.fromLines(after)).replaceAll("\x1b", "␛");
}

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

const color = fc.constantFrom(undefined, 0, 0xffffff, 0xff0000, 0xf01010, 0x135c2c, 0x808080);
const flag = fc.constantFrom(false, false, true);
const style = fc.oneof(
  fc.constant({}),
  fc.record({ fg: color, bg: color, bold: flag, dim: flag, underline: flag, inverse: flag }),
);
const unit = fc.constantFrom(..."ab  é▀─•漢字Ａ\x1b\n", "e\u0301", "か\u3099", "\u200d");
const stroke = fc.record({
  x: fc.integer({ min: -1, max: 11 }),
  y: fc.nat(3),
  text: fc.string({ unit, minLength: 1, maxLength: 6 }),
  style,
});
const size = fc.tuple(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 1, max: 4 }));
const frames = fc.array(
  fc.record({
    resize: fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, size),
    clear: fc.constantFrom(null, null, null, { to: undefined }, { to: 0x0d1117 }),
    strokes: fc.array(stroke, { maxLength: 8 }),
  }),
  { minLength: 2, maxLength: 10 },
);

test.each(
  ([1, 4, 8, 24] as const).flatMap(
    (depth) =>
      [
        [depth, false],
        [depth, true],
      ] as const,
  ),
)(
  "a terminal shows every frame exactly, at %i bits of colour with ascii %s",
  async (colorDepth, ascii) => {
    const property = fc.asyncProperty(fc.noBias(frames), async (sequence) => {
      const terminal = new xterm.Terminal({ cols: 12, rows: 4, allowProposedApi: true });
      const painter = new Painter({ colorDepth, ascii });
      let buffer = new CellBuffer(12, 4);
      const checks: Promise<[unknown, unknown]>[] = [];
      terminal.write("\x1b[?1049h\x1b[?7l\x1b[1;45mleft over");
      for (const { resize, clear, strokes } of sequence) {
        if (resize) {
          terminal.write("\0", () => terminal.resize(...resize));
          buffer = new CellBuffer(...resize);
        }
        if (clear) buffer.clear(clear.to);
        for (const { x, y, text, style } of strokes) buffer.text(x, y, text, style);
        const bytes = painter.paint(buffer);
        if (ascii) expect(bytes).toMatch(/^[\x1b -~]*$/);
        const drawn = grid(buffer, (x, y) => expected(buffer.cell(x, y)!, colorDepth, ascii));
        const read = (x: number, y: number) =>
          shown(terminal.buffer.active.getLine(y)!.getCell(x)!);
        // Queued without waiting, since the emulator sets a timer for each write that finds it idle.
        checks.push(
          new Promise((resolve) =>
            terminal.write(`${bytes}\0`, () =>
              resolve([grid({ width: terminal.cols, height: terminal.rows }, read), drawn]),
            ),
          ),
        );
      }
      for (const [screen, drawn] of await Promise.all(checks)) expect(screen).toEqual(drawn);
      terminal.dispose();
    });
    await fc.assert(property, { seed: colorDepth + Number(ascii), numRuns: 100 });
  },
  30_000,
);

function grid(
  { width, height }: { width: number; height: number },
  describe: (x: number, y: number) => Cell,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => visible(describe(x, y))).join(" | "),
  );
}

/** Leaves out what cannot be seen: the ink of a plain space, and the style of a wide tail. */
function visible({ text, fg, bg, bold, dim, underline, inverse }: Cell): string {
  if (text === "") return "tail";
  if (text === " " && !underline && !inverse) return `blank on ${bg}`;
  return `${text} ${fg} on ${bg} ${[bold, dim, underline, inverse].map(Number).join("")}`;
}

function expected(cell: Cell, depth: ColorDepth, ascii: boolean): Cell {
  const stepDown = { 1: () => undefined, 4: nearestOf16, 8: nearestOf256, 24: Number }[depth];
  const [fg, bg] = [cell.fg, cell.bg].map((color) =>
    color === undefined ? color : stepDown(color),
  );
  return { ...cell, fg, bg, text: ascii && !/^[ -~]$/.test(cell.text) ? "?" : cell.text };
}

function shown(cell: IBufferCell): Cell {
  return {
    text: cell.getWidth() === 0 ? "" : cell.getChars() || " ",
    fg: cell.isFgDefault() ? undefined : cell.getFgColor(),
    bg: cell.isBgDefault() ? undefined : cell.getBgColor(),
    bold: cell.isBold() !== 0,
    dim: cell.isDim() !== 0,
    underline: cell.isUnderline() !== 0,
    inverse: cell.isInverse() !== 0,
  };
}
