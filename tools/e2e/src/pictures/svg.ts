import type { Emulator } from "@ballpark/terminal/testing";
import type { Cell } from "@ballpark/ui/testing";

const WIDTH = 9;
const HEIGHT = 18;
/** Blocks are drawn as shapes, since fonts leave gaps between them: the top and height of each. */
const BLOCKS: Readonly<Record<string, readonly [number, number]>> = {
  "▀": [0, HEIGHT / 2],
  "▄": [HEIGHT / 2, HEIGHT / 2],
  "█": [0, HEIGHT],
};
/** The others, at the number whose bits are their quarters in reading order. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

interface Run extends Cell {
  readonly x: number;
  length: number;
}

/** The SVG elements of a screen, in the order of drawing: backgrounds, blocks and letters. */
export type Layers = readonly [string[], string[], string[]];

/** The screen must be in 24-bit colour. */
export function layersOf(screen: Emulator, columns: number, rows: number): Layers {
  const background = screen.cell({ x: 0, y: rows - 1 }).bg;
  const papers = [`<rect width="100%" height="100%" fill="${background}"/>`];
  const shapes: string[] = [];
  const letters: string[] = [];
  for (let y = 0; y < rows; y++) {
    for (const { text, x, length, ...colors } of runsOf(screen, columns, y)) {
      const [ink, paper] = colors.inverse ? [colors.bg, colors.fg] : [colors.fg, colors.bg];
      const rect = (fill: unknown, top: number, height: number): string =>
        `<rect x="${x * WIDTH}" y="${y * HEIGHT + top}" width="${length * WIDTH}" height="${height}" fill="${fill}"/>`;
      if (paper !== background) papers.push(rect(paper, 0, HEIGHT));
      const block = BLOCKS[text];
      if (block) shapes.push(rect(ink, ...block));
      else if (QUADRANTS.indexOf(text) > 0) {
        for (let i = 0; i < length; i++) shapes.push(...quarters(text, x + i, y, ink));
      } else if (text !== " ") {
        const places = Array.from({ length }, (_, i) => (x + i) * WIDTH).join(" ");
        const escaped = text.replace(/[<>&]/, (char) => `&#${char.charCodeAt(0)};`);
        letters.push(
          `<text x="${places}" y="${y * HEIGHT + 14}" fill="${ink}">${escaped.repeat(length)}</text>`,
        );
      }
    }
  }
  return [papers, shapes, letters];
}

export function toSvg([papers, shapes, letters]: Layers, columns: number, rows: number): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns * WIDTH} ${rows * HEIGHT}">`,
    `<g shape-rendering="crispEdges">${papers.join("")}${shapes.join("")}</g>`,
    `<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">${letters.join("")}</g>`,
    "</svg>\n",
  ].join("\n");
}

function quarters(text: string, x: number, y: number, fill: unknown): string[] {
  return [0, 1, 2, 3]
    .filter((bit) => (QUADRANTS.indexOf(text) >> bit) & 1)
    .map((bit) => {
      const [left, top] = [(x + (bit % 2) / 2) * WIDTH, (y + (bit >> 1) / 2) * HEIGHT];
      return `<rect x="${left}" y="${top}" width="${WIDTH / 2}" height="${HEIGHT / 2}" fill="${fill}"/>`;
    });
}

function runsOf(screen: Emulator, columns: number, y: number): Run[] {
  const runs: Run[] = [];
  const look = ({ text, fg, bg, inverse }: Cell): string =>
    [text, text === " " && !inverse ? "" : fg, bg, inverse].join();
  for (let x = 0; x < columns; x++) {
    const cell = screen.cell({ x, y });
    const last = runs.at(-1);
    if (last && look(last) === look(cell)) last.length++;
    else runs.push({ ...cell, x, length: 1 });
  }
  return runs;
}
