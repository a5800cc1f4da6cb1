import fc from "fast-check";
import { expect, test } from "vitest";
import { cellOf, openTerminal, WIDTH_RULES } from "../test/terminals.ts";
import { nearestOf16, nearestOf256 } from "./color.ts";
import { type Cell, CellBuffer, Painter, type PainterOptions } from "./mod.ts";

/** Every terminal gives these the width that the renderer does. */
const AGREED = [..."ab  é▀─•漢字Ａ⣷🬗\x1b\n"];
const DISPUTED = [
  ...[
    "e\u0301",
    "か\u3099",
    "\u200d",
    "🙂",
    "👩‍💻",
    "👨‍👩‍👧‍👦",
    "👍🏽",
    "☝🏽",
    "❤️",
    "1️⃣",
    "🇩🇪",
    "🇩",
  ],
  ...["नमस्ते", "한".normalize("NFD")],
];

const color = fc.constantFrom(undefined, 0, 0xffffff, 0xff0000, 0xf01010, 0x135c2c, 0x808080);
const flag = fc.constantFrom(false, false, true);
const flags = { bold: flag, dim: flag, underline: flag, inverse: flag };
const style = fc.oneof(
  fc.constant({}),
  fc.record({ fg: color, bg: color, ...flags, italic: flag, strikethrough: flag }),
);
const place = { x: fc.integer({ min: -1, max: 19 }), y: fc.nat(7) };
const sometimes = <T>(arbitrary: fc.Arbitrary<T>, weight = 3) =>
  fc.oneof({ arbitrary: fc.constant(null), weight }, arbitrary);

function framesOf(units: readonly string[]) {
  const text = fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 6 });
  const strokes = fc.array(fc.record({ ...place, text, style }), { maxLength: 8 });
  const distance = fc.constantFrom(-2, -1, 1, 3);
  const frame = fc.record({
    resize: sometimes(fc.tuple(fc.integer({ min: 2, max: 40 }), fc.integer({ min: 1, max: 8 })), 6),
    clear: sometimes(fc.record({ to: color })),
    backdrop: sometimes(fc.nat(), 1),
    move: sometimes(
      fc.oneof(fc.tuple(distance, fc.constant(0)), fc.tuple(fc.constant(0), distance)),
      1,
    ),
    strokes,
    layer: sometimes(fc.record({ ...place, strokes })),
  });
  return fc.noBias(fc.array(frame, { minLength: 2, maxLength: 8 }));
}

type Frame = ReturnType<typeof framesOf> extends fc.Arbitrary<(infer Each)[]> ? Each : never;

function draw(buffer: CellBuffer, { clear, backdrop, move, strokes, layer }: Frame): void {
  if (clear) buffer.clear(clear.to);
  if (backdrop !== null && !move)
    for (let i = 0; i < buffer.width * buffer.height; i++)
      buffer.text(i % buffer.width, i / buffer.width, ((backdrop + i ** 3) % 31).toString(36));
  if (move) buffer.copy(...move, buffer);
  for (const { x, y, text, style } of strokes) buffer.text(x, y, text, style);
  if (!layer) return;
  const over = new CellBuffer(20, 8);
  for (const { x, y, text, style } of layer.strokes) over.text(x, y, text, style);
  buffer.overlay(layer.x - 8, layer.y - 3, over);
}

/** Paints random frames, and after each compares every cell. Returns all that was sent. */
async function play(
  rules: keyof typeof WIDTH_RULES,
  units: readonly string[],
  options: PainterOptions,
  seed: number,
): Promise<string> {
  // A row above an inline frame, and one below any, must stay as they are.
  const top = options.inline ? 1 : 0;
  let sent = "";
  const property = fc.asyncProperty(framesOf(units), async (frames) => {
    const terminal = openTerminal(rules, 20, 10);
    const painter = new Painter(options);
    let buffer = new CellBuffer(20, 8);
    const checks: Promise<[unknown, unknown]>[] = [];
    terminal.write(`\x1b[?1049h${options.inline ? "" : "\x1b[?7l"}`);
    for (const [index, frame] of frames.entries()) {
      if (frame.resize) buffer = new CellBuffer(...frame.resize);
      const { width, height } = buffer;
      if (frame.resize || index === 0) {
        terminal.write("\0", () => terminal.resize(width, 10));
        terminal.write(
          `\x1b[0m\x1b[2J\x1b[H^\x1b[${top + height + 1}H$\x1b[${top + 1}H\x1b[1;45m?`,
        );
        painter.forget();
      }
      draw(buffer, frame);
      const bytes = painter.paint(buffer);
      sent += bytes;
      if (options.ascii) expect(bytes).toMatch(/^[\x1b -~]*$/);
      const drawn = grid(buffer, (x, y) => expected(buffer.cell(x, y)!, options));
      const line = (y: number) => terminal.buffer.active.getLine(y)!;
      const read = () => {
        const screen = grid({ width, height }, (x, y) => cellOf(line(top + y).getCell(x)!));
        const around = [...(top ? [0] : []), top + height].map((y) =>
          line(y).translateToString(true),
        );
        return [...screen.map((row, y) => described(row, drawn[y]!)), around.join("")];
      };
      const wanted = [...drawn.map((row) => described(row, row)), top ? "^$" : "$"];
      // Queued without waiting, since the emulator sets a timer for each write that finds it idle.
      checks.push(
        new Promise((resolve) => terminal.write(`${bytes}\0`, () => resolve([read(), wanted]))),
      );
    }
    for (const [screen, wanted] of await Promise.all(checks)) expect(screen).toEqual(wanted);
    terminal.dispose();
  });
  await fc.assert(property, { seed, numRuns: 40 * Number(process.env.EMULATOR_ROUNDS ?? 1) });
  return sent;
}

test.each([1, 4, 8, 24] as const)(
  "a terminal shows every frame exactly, at %i bits of colour",
  { timeout: 0 },
  async (colorDepth) => {
    await play("Unicode 11", AGREED, { colorDepth }, colorDepth);
    await play("Unicode 6", [...AGREED, ...DISPUTED], { colorDepth, ascii: true }, colorDepth);
  },
);

test.each([false, true])(
  "it does when it scrolls, with inline %s",
  { timeout: 0 },
  async (inline) => {
    const sent = await play("Unicode 11", AGREED, { scrolls: true, inline }, 1);
    for (const command of "MLP@") expect(sent).toMatch(new RegExp(`\x1b\\[\\d+${command}`));
  },
);

test.each(Object.keys(WIDTH_RULES) as (keyof typeof WIDTH_RULES)[])(
  "a cluster moves and spoils no other cell, on a terminal with %s",
  { timeout: 0 },
  async (rules) => {
    await play(rules, [...AGREED, ...DISPUTED], { scrolls: true }, 2);
    await play(rules, [...AGREED, ...DISPUTED], { inline: true }, 3);
  },
);

function grid(
  { width, height }: { width: number; height: number },
  cellAt: (x: number, y: number) => Cell,
): Cell[][] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cellAt(x, y)),
  );
}

/** A row in words. A disputed cluster's cells may hold any part of it, but nothing else. */
function described(row: readonly Cell[], drawn: readonly Cell[]): string {
  const words = row.map((cell, x) => {
    const owner = drawn[x]!.text || drawn[x - 1]!.text;
    const isDisputed = !AGREED.includes(owner) && !/^[ -~\ufffd]$/.test(owner);
    // At the right edge a terminal drops what does not fit, and piles up the joiners between.
    const isPart = cell.text === " " || [...cell.text].every((point) => owner.includes(point));
    return isDisputed && isPart ? `part of ${owner}` : visible(cell);
  });
  return words.join(" | ");
}

/** Leaves out what cannot be seen: the ink of a plain space, and the style of a wide tail. */
function visible({ text, fg, bg, ...cell }: Cell): string {
  const { bold, dim, underline, inverse, italic = false, strikethrough = false } = cell;
  if (text === "") return "tail";
  if (text === " " && !underline && !inverse && !strikethrough) return `blank on ${bg}`;
  const attributes = [bold, dim, underline, inverse, italic, strikethrough].map(Number).join("");
  return `${text} ${fg} on ${bg} ${attributes}`;
}

function expected(cell: Cell, { colorDepth = 24, ascii }: PainterOptions): Cell {
  const stepDown = { 1: () => undefined, 4: nearestOf16, 8: nearestOf256, 24: Number }[colorDepth];
  const [fg, bg] = [cell.fg, cell.bg].map((color) =>
    color === undefined ? color : stepDown(color),
  );
  return { ...cell, fg, bg, text: ascii && !/^[ -~]$/.test(cell.text) ? "?" : cell.text };
}
