import xterm from "@xterm/headless";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { CellBuffer } from "./cell-buffer.ts";
import { Painter } from "./painter.ts";
import { GRIDS, type PixelMode } from "./pixel-modes.ts";
import { type PixelOptions, PixelSurface } from "./pixel-surface.ts";

const SOLID = ["half", "quadrant", "sextant"] as const;
const EXACT = [...SOLID, "braille"] as const;
const MODES = [...EXACT, "ascii"] as const;
const [WHITE, CYAN, RED, GRASS, DARK] = [0xffffff, 0x4fd6ff, 0xc01c28, 0x135c2c, 0x0d1117];
const SEEDED = { seed: 13, numRuns: 60 };

type Draw = (surface: PixelSurface) => void;
type Shown = { text: string; fg?: number | undefined; bg?: number | undefined };

function drawn(options: PixelOptions, draw: Draw, [columns, rows] = [24, 12], ground?: number) {
  const cells = new CellBuffer(columns, rows);
  cells.clear(ground);
  const surface = new PixelSurface(columns, rows, options);
  draw(surface);
  surface.drawInto(cells);
  return cells;
}

/** Reads characters back as pixels: the colour at each `x,y`, with "ink" for the terminal's own. */
function decode(
  mode: PixelMode,
  cells: CellBuffer,
  at = (x: number, y: number) => cells.cell(x, y) as Shown,
) {
  const { across, down, chars } = GRIDS[mode];
  const pixels = new Map<string, number | "ink">();
  for (let row = 0; row < cells.height; row++) {
    for (let column = 0; column < cells.width; column++) {
      const { text, fg, bg } = at(column, row);
      const mask = chars.indexOf(text);
      if (mask < 0) throw new Error(`"${text}" is not of ${mode}`);
      for (let bit = 0; bit < across * down; bit++) {
        const color = (mask >> bit) & 1 ? (fg ?? "ink") : bg;
        const place = [column * across + (bit % across), row * down + Math.floor(bit / across)];
        if (color !== undefined) pixels.set(`${place}`, color);
      }
    }
  }
  return pixels;
}

const pixelsOf = (pixelMode: PixelMode, draw: Draw) =>
  [...decode(pixelMode, drawn({ pixelMode }, draw)).keys()]
    .map((key) => key.split(",").map(Number) as [number, number])
    .sort(([ax, ay], [bx, by]) => ay - by || ax - bx);
const middleOf = ({ pixelWidth, pixelHeight }: PixelSurface, x: number, y: number) => ({
  x: (x + 0.5) * pixelWidth,
  y: (y + 0.5) * pixelHeight,
});
const real = (min: number, max: number) =>
  fc.integer({ min: min * 64, max: max * 64 }).map((n) => n / 64);
const place = (min: number, max: number) => fc.record({ x: real(min, max), y: real(min, max) });

describe.each(EXACT)("in %s mode", (pixelMode) => {
  const { across, down, isSolid } = GRIDS[pixelMode];
  const probe = new PixelSurface(1, 1, { pixelMode });
  const dots = fc.array(fc.tuple(fc.nat(4 * across - 1), fc.nat(2 * down - 1)), {
    maxLength: 40,
    size: "max",
  });

  test("frames of points come back from a terminal as the same pixels", async () => {
    const frames = fc.array(dots, { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(frames, fc.constantFrom(1, 24), async (all, colorDepth) => {
      const terminal = new xterm.Terminal({ cols: 4, rows: 2, allowProposedApi: true });
      const painter = new Painter({ colorDepth });
      const surface = new PixelSurface(4, 2, { pixelMode, colorDepth });
      const cells = new CellBuffer(4, 2);
      for (const frame of all) {
        cells.clear();
        surface.clear();
        for (const [x, y] of frame) surface.point(middleOf(surface, x, y), CYAN);
        surface.drawInto(cells);
        terminal.write(`\x1b[?7l${painter.paint(cells)}`);
      }
      await new Promise<void>((done) => terminal.write("", done));
      const shown = decode(pixelMode, cells, (x, y) => {
        const cell = terminal.buffer.active.getLine(y)?.getCell(x);
        return {
          text: cell?.getChars() ?? "",
          fg: cell?.isFgRGB() ? cell.getFgColor() : undefined,
          bg: cell?.isBgRGB() ? cell.getBgColor() : undefined,
        };
      });
      const color = colorDepth === 1 ? "ink" : CYAN;
      expect(shown).toEqual(new Map(all.at(-1)?.map((dot) => [`${dot}`, color])));
    });
    await fc.assert(property, SEEDED);
  });

  test("one surface over another leaves both", () => {
    const property = fc.property(dots, dots, (lower, upper) => {
      const cells = new CellBuffer(4, 2);
      for (const layer of [lower, upper]) {
        const surface = new PixelSurface(4, 2, { pixelMode });
        for (const [x, y] of layer) surface.point(middleOf(surface, x, y), RED);
        surface.drawInto(cells);
      }
      const both = new Map([...lower, ...upper].map((dot) => [`${dot}`, RED]));
      expect(decode(pixelMode, cells)).toEqual(both);
    });
    fc.assert(property, SEEDED);
  });

  const cellOf = (colors: (number | null)[]) =>
    fc.array(fc.constantFrom(...colors), { minLength: across * down, maxLength: across * down });
  const mix = (colors: (number | null)[], ground?: number) => {
    const paint: Draw = (surface) => {
      for (const [bit, color] of colors.entries()) {
        if (color !== null)
          surface.point(middleOf(surface, bit % across, Math.floor(bit / across)), color);
      }
    };
    return [...decode(pixelMode, drawn({ pixelMode }, paint, [1, 1], ground)).values()];
  };

  test.runIf(isSolid)("any two colours in a cell are exact", () => {
    const color = fc.nat(0xffffff);
    const pair = fc.tuple(color, fc.option(color, { freq: 2 })).chain(cellOf);
    const property = fc.property(pair, (colors) => {
      expect(mix(colors, GRASS)).toEqual(colors.map((each) => each ?? GRASS));
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });

  test.each([
    [WHITE, GRASS],
    [WHITE, 0x909090],
    [0, 0xfbfaf5],
  ])("a ball of %i on %i outlives every other colour, as does the ground", (ball, ground) => {
    const crowd = cellOf([null, CYAN, RED, DARK, 0xffd24a]);
    const property = fc.property(crowd, fc.nat(across * down - 1), (colors, bit) => {
      const all = colors.with(bit, ball);
      const shown = mix(all, ground);
      expect(shown[bit]).toBe(ball);
      for (const [i, color] of all.entries()) if (color === null) expect(shown[i]).toBe(ground);
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });

  test("a large disc is the pixels within its radius", () => {
    const property = fc.property(place(-4, 28), real(5, 14), (centre, radius) => {
      const gap = ([x, y]: [number, number]) => {
        const middle = middleOf(probe, x, y);
        return Math.hypot(middle.x - centre.x, middle.y - centre.y) - radius;
      };
      const isClear = (pixel: [number, number]) => Math.abs(gap(pixel)) > 1e-9;
      const all = pixelsOf(pixelMode, (s) => s.rect({ x: 0, y: 0, width: 24, height: 24 }));
      expect(pixelsOf(pixelMode, (s) => s.disc(centre, radius)).filter(isClear)).toEqual(
        all.filter((pixel) => isClear(pixel) && gap(pixel) < 0),
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 25 });
  });

  test("a circle has no break, and stays within a pixel of its radius", () => {
    const property = fc.property(place(11, 13), real(4, 10), (centre, radius) => {
      const ring = pixelsOf(pixelMode, (s) => s.circle(centre, radius));
      expect(ring.length).toBeGreaterThan(4 * radius);
      for (const [x, y] of ring) {
        const middle = middleOf(probe, x, y);
        const gap = Math.hypot(middle.x - centre.x, middle.y - centre.y) - radius;
        expect(Math.abs(gap)).toBeLessThan(probe.pixelHeight);
        const near = ring.filter(([a, b]) => Math.abs(a - x) <= 1 && Math.abs(b - y) <= 1);
        expect(near.length).toBeGreaterThanOrEqual(3);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 25 });
  });

  test("a small disc and a sprite never vanish, and keep their shape as they move", () => {
    const shapeOf = (draw: Draw) => {
      const pixels = pixelsOf(pixelMode, draw);
      const [left, top] = pixels[0] as [number, number];
      return pixels.map(([x, y]) => [x - left, y - top]);
    };
    const property = fc.property(place(4, 16), place(4, 16), real(0, 2), (a, b, size) => {
      expect(shapeOf((s) => s.disc(a, size))).toEqual(shapeOf((s) => s.disc(b, size)));
      const art = (at: typeof a) =>
        shapeOf((s) => s.sprite(at, ["x.x", ".x."], { x: RED }, size + 1 / 8));
      expect(art(a)).toEqual(art(b));
    });
    fc.assert(property, SEEDED);
  });

  test("a line joins its ends with one pixel a step, and a clip only cuts it", () => {
    const property = fc.property(place(0, 23), place(0, 23), (from, to) => {
      const line = pixelsOf(pixelMode, (s) => s.line(from, to));
      const [[x0, y0], [x1, y1]] = [from, to].flatMap((end) =>
        pixelsOf(pixelMode, (s) => s.point(end)),
      ) as [[number, number], [number, number]];
      expect(line).toEqual(
        expect.arrayContaining([
          [x0, y0],
          [x1, y1],
        ]),
      );
      expect(line).toHaveLength(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)) + 1);
      const window = { x: 6, y: 6, width: 8, height: 8 };
      expect(pixelsOf(pixelMode, (s) => s.clip(window, () => s.line(from, to)))).toEqual(
        line.filter(
          ([x, y]) => x >= 6 * across && x < 14 * across && y >= 3 * down && y < 7 * down,
        ),
      );
    });
    fc.assert(property, SEEDED);
  });
});

test.each(MODES)("wild numbers draw nothing outside a clip, and end, in %s mode", (pixelMode) => {
  const wild = fc.oneof(
    real(-9, 30),
    fc.double(),
    fc.constantFrom(NaN, Infinity, -Infinity, 2 ** 32, -1e300),
  );
  const point = fc.record({ x: wild, y: wild });
  const property = fc.property(point, point, wild, (a, b, size) => {
    const cells = drawn({ pixelMode }, (s) =>
      s.clip({ x: 2, y: 2, width: 4, height: 4 }, () => {
        s.point(a);
        s.line(a, b);
        s.rect({ ...a, width: b.x, height: b.y });
        s.circle(a, size);
        s.disc(b, size);
        s.sprite(a, ["xx", "x"], { x: RED }, size);
        s.clip({ ...b, width: size, height: size }, () => s.disc({ x: 3, y: 3 }, 99));
      }),
    );
    cells.fill({ x: 2, y: 1, width: 4, height: 2 });
    expect(cells.lines().join("").trim()).toBe("");
  });
  fc.assert(property, { ...SEEDED, numRuns: 400 });
});

test("a line from very far away still arrives", () => {
  const cells = drawn({}, (s) => s.line({ x: -1e18, y: -1e18 }, { x: 3, y: 3 }), [4, 2]);
  expect(cells.lines()).toEqual(["▀▄  ", "  ▀▄"]);
});

test("ASCII shows which way an edge runs", () => {
  const ascii = (draw: Draw) => drawn({ pixelMode: "ascii" }, draw, [3, 3]).lines();
  expect(ascii((s) => s.line({ x: 0, y: 0 }, { x: 2.9, y: 5.9 }))).toEqual([
    "\\  ",
    " \\ ",
    "  \\",
  ]);
  expect(ascii((s) => s.line({ x: 0, y: 3 }, { x: 3, y: 3 }))).toEqual(["   ", "---", "   "]);
  expect(ascii((s) => s.line({ x: 1, y: 0 }, { x: 1, y: 6 }))).toEqual([" | ", " | ", " | "]);
});

test("without colour, a ball shows on a panel, and a faint panel is blank", () => {
  const scene = (panel: number) => (s: PixelSurface) => {
    s.rect({ x: 0, y: 0, width: 3, height: 2 }, panel);
    s.point({ x: 1, y: 0 }, WHITE);
  };
  expect(drawn({ colorDepth: 1 }, scene(CYAN), [3, 1], DARK).lines()).toEqual(["█▀█"]);
  expect(drawn({ colorDepth: 1 }, scene(0x202020), [3, 1], DARK).lines()).toEqual([" ▀ "]);
});

test("text on a filled shape has that shape as its background", () => {
  const cells = drawn({}, (s) => s.rect({ x: 0, y: 0, width: 1, height: 2 }, RED), [1, 1], GRASS);
  cells.text(0, 0, "a");
  expect(cells.cell(0, 0)?.bg).toBe(RED);
});

test("only cells with a pixel change, within the buffer's clip", () => {
  const cells = CellBuffer.fromLines(["abcde"]);
  const surface = new PixelSurface(4, 1);
  surface.sprite({ x: 0, y: 0 }, ["x.xx"], { x: undefined });
  cells.clip({ x: 0, y: 0, width: 4, height: 1 }, () => surface.drawInto(cells, 1, 0));
  expect(cells.lines()).toEqual(["a▀c▀e"]);
});

test.each(MODES)("a view is fitted, centred and cut off at its edge in %s mode", (pixelMode) => {
  const full = GRIDS[pixelMode].chars.at(-1) as string;
  const options = { pixelMode, view: { width: 100, height: 100 } };
  const cells = drawn(options, (s) => s.disc({ x: 50, y: 50 }, 500), [8, 2]);
  expect(cells.lines()).toEqual(Array(2).fill(`  ${full.repeat(4)}  `));
  expect(new PixelSurface(8, 2, options).cellAt({ x: 30, y: 60 })).toEqual({ x: 3, y: 1 });
});

test.each([
  ["braille", "quadrant", "braille"],
  ["braille", "half", "half"],
  ["sextant", "quadrant", "quadrant"],
  ["sextant", "braille", "braille"],
  ["half", "sextant", "half"],
  ["half", "ascii", "ascii"],
] as const)("preferring %s where %s shows gives %s", (prefer, pixelMode, mode) => {
  expect(new PixelSurface(1, 1, { prefer, pixelMode }).mode).toBe(mode);
});

test("a bad size, view or mode is named", () => {
  expect(() => new PixelSurface(1.5, 1)).toThrow("not 1.5 by 1");
  expect(() => new PixelSurface(1, 1, { view: { width: 0, height: 1 } })).toThrow("not 0 by 1");
  expect(() => new PixelSurface(1, 1, { pixelMode: "octant" as never })).toThrow('not "octant"');
});

test.each(MODES)("in %s mode, cells that are alike are written together", (pixelMode) => {
  const cells = new CellBuffer(24, 12);
  cells.fill({ x: 10, y: 0, width: 14, height: 12 }, " ", { bg: GRASS });
  const text = vi.spyOn(cells, "text");
  const surface = new PixelSurface(24, 12, { pixelMode });
  surface.rect({ x: 0, y: 0, width: 24, height: 24 }, CYAN);
  surface.drawInto(cells);
  const { isSolid, chars } = GRIDS[pixelMode];
  expect(cells.lines()).toEqual(new Array(12).fill(chars.at(-1)?.repeat(24)));
  expect([9, 10].map((x) => cells.cell(x, 5)?.bg)).toEqual(
    isSolid ? [CYAN, CYAN] : [undefined, GRASS],
  );
  expect(text).toHaveBeenCalledTimes(isSolid ? 12 : 24);
});
