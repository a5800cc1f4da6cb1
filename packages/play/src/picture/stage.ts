import type { Color, Rect } from "@ballpark/ascii-renderer";
import { blend, CellBuffer, printable, textWidth } from "@ballpark/ascii-renderer";
import type { Pair } from "@ballpark/core";
import type { Screen } from "@ballpark/platform";
import type { Size } from "@ballpark/plugin";
import { type FrameFacts, type InputTarget, Picture } from "@ballpark/plugin/host";
import type { GameEntry } from "../games/entry.ts";
import type { Look } from "../look/look.ts";
import { isNarrow, wrapped } from "../text-layout.ts";
import { differAround, markPick } from "./pick-mark.ts";

/** The header, the line of news, and the row of keys. */
const CHROME_ROWS = 3;
/** The header, three rows for the prompt and the news, and two for the keys. */
const NARROW_CHROME_ROWS = 6;
const USUAL_WINDOW: Size = { width: 80, height: 24 };

/** One moment of a game, and the words around it. */
export interface Scene extends Omit<FrameFacts, "look"> {
  readonly look: Look;
  readonly isSolo: boolean;
  readonly score: Pair<number> | undefined;
  /** What is wanted now, or how it ended. */
  readonly prompt?: string | undefined;
  /** What has just happened. */
  readonly news?: string | undefined;
  /** What a built-in game's own chooser tells its `draw`. Such a game marks its pick itself. */
  readonly aids?: object | undefined;
}

/** Lays out a game's window. Unless the game takes all of it, the last row is left for the keys. */
export class Stage {
  /** Those of the last frame, in cells of the window. */
  targets: readonly InputTarget[] = [];
  readonly #entry: GameEntry;
  readonly #picture: Picture;
  readonly #makeRoom: Screen["makeRoom"];

  constructor(entry: GameEntry, makeRoom?: Screen["makeRoom"]) {
    this.#makeRoom = makeRoom;
    this.#entry = entry;
    this.#picture = new Picture(entry, entry.path ?? entry.title);
  }

  /** A window that holds the picture, whatever it needs. */
  idealWindow(state: unknown): Size {
    const { size, fullWindow } = this.#entry;
    if (fullWindow?.ideal) return fullWindow.ideal(state);
    const { width, height } = fullWindow?.min ?? size ?? USUAL_WINDOW;
    return {
      width: Math.max(USUAL_WINDOW.width, width),
      height: Math.max(USUAL_WINDOW.height, height + CHROME_ROWS),
    };
  }

  /** The part of a window that `draw` gets. */
  pictureIn(window: Size): Rect {
    if (this.#entry.fullWindow) return { x: 0, y: 0, ...window };
    const room = roomIn(window);
    const { width, height } = this.#entry.size ?? room;
    const [x, y] = [(room.width - width) / 2, 1 + (room.height - height) / 2];
    return { x: Math.floor(x), y: Math.floor(y), width, height };
  }

  /** Returns whether the picture fitted. If it did not, the window says what it needs. */
  draw(cells: CellBuffer, scene: Scene): boolean {
    const fits = this.#drawWindow(cells, scene);
    const { x, y } = this.pictureIn(cells);
    this.targets = fits
      ? this.#picture.targets.map((target) => ({ ...target, x: x + target.x, y: y + target.y }))
      : [];
    if (!scene.aids) this.#markPick(cells, scene);
    return fits;
  }

  /** The targets that a scene has in a window of this size. */
  targetsIn({ width, height }: Size, scene: Scene): readonly InputTarget[] {
    this.draw(new CellBuffer(width, height), scene);
    return this.targets;
  }

  /** A game marks its pick if the picture without one looks different there. */
  #markPick(cells: CellBuffer, scene: Scene): void {
    const picked = this.targets.filter(({ input }) => input === scene.picked);
    if (picked.length === 0) return;
    const unpicked = new CellBuffer(cells.width, cells.height);
    unpicked.clear(scene.look.palette.background);
    this.#drawWindow(unpicked, { ...scene, picked: undefined });
    if (picked.some((rect) => differAround(cells, unpicked, rect, scene.look))) return;
    for (const rect of picked) markPick(cells, rect, scene.look);
  }

  #drawWindow(cells: CellBuffer, scene: Scene): boolean {
    const { isSolo: _, score: _score, prompt: _prompt, news: _news, ...frame } = scene;
    const { look } = scene;
    const min = this.#entry.fullWindow?.min;
    if (min) {
      // A replay cannot be lost, so it is shown however small.
      const fits =
        scene.cover === "replay" || (cells.width >= min.width && cells.height >= min.height);
      if (fits) this.#picture.drawInto(cells, frame);
      else this.#askFor(min, cells, look);
      return fits;
    }
    const drawn = this.#picture.draw(roomIn(cells), frame);
    if ("needs" in drawn) {
      const { width, height } = drawn.needs;
      const chrome = chromeRows({ width: Math.max(width, cells.width), height });
      this.#askFor({ width, height: height + chrome }, cells, look);
      return false;
    }
    const place = this.pictureIn(cells);
    cells.copy(place.x, place.y, drawn.cells);
    this.#drawHeader(cells, scene);
    drawWords(cells, scene);
    return true;
  }

  #askFor({ width, height }: Size, cells: CellBuffer, { palette }: Look): void {
    this.#makeRoom?.({ width, height });
    const text = `This game needs a window of ${width} x ${height}. Make it bigger.`;
    const lines = wrapped(text, cells.width - 2);
    for (const [y, line] of lines.entries())
      cells.text(1, y, line, { fg: palette.accent, bold: true });
    cells.text(1, lines.length, `This one is ${cells.width} x ${cells.height}.`, {
      fg: palette.muted,
    });
  }

  /** The picture alone, as lines of text without the blank ones around it. */
  lines(frame: Omit<FrameFacts, "recent">): string[] {
    const drawn = this.#picture.draw(this.#entry.size ?? USUAL_WINDOW, { ...frame, recent: [] });
    const lines = "cells" in drawn ? drawn.cells.lines().map((line) => line.trimEnd()) : [];
    return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  }

  #drawHeader(cells: CellBuffer, scene: Scene): void {
    const { names, look, isSolo, note = "", score } = scene;
    const { palette, symbols } = look;
    const { title } = this.#entry;
    const bg = look.colorDepth >= 8 ? blend(palette.background, palette.text, 0.1) : undefined;
    cells.fill({ x: 0, y: 0, width: cells.width, height: 1 }, " ", { bg });
    const fit = (text: string): string =>
      printable(text, cells.width / (isNarrow(cells) ? 4 : 5), symbols.ellipsis);
    const middle = isSolo ? (score ? `Score ${score[0]}` : "") : (score?.join(" - ") ?? "v");
    const parts: [string, Color][] = [
      [fit(names[0]), palette.team1],
      [middle, palette.text],
      [isSolo ? "" : fit(names[1]), palette.team2],
    ];
    const width = parts.reduce((sum, [text]) => sum + textWidth(text) + 2, -2);
    // In a narrow window, the title gives way to the note.
    let x = isNarrow(cells) ? 1 : Math.floor((cells.width - width) / 2);
    cells.text(1, 0, printable(title, x - 3, symbols.ellipsis), { fg: palette.accent, bold: true });
    for (const [text, fg] of parts) x = cells.text(x, 0, text, { fg, bold: true }) + 2;
    const noteX = cells.width - 1 - textWidth(note);
    if (noteX >= x - 1) cells.text(noteX, 0, note, { fg: palette.muted });
  }
}

function chromeRows(window: Size): number {
  return isNarrow(window) ? NARROW_CHROME_ROWS : CHROME_ROWS;
}

function roomIn(window: Size): Size {
  return { width: window.width, height: Math.max(0, window.height - chromeRows(window)) };
}

/** The prompt, and the news after it. */
function drawWords(cells: CellBuffer, { prompt = "", news = "", look }: Scene): void {
  const { palette, symbols } = look;
  const [room, y] = [cells.width - 2, 1 + roomIn(cells).height];
  const style = { fg: palette.accent, bold: true };
  if (isNarrow(cells)) {
    const asked = prompt ? wrapped(prompt, room) : [];
    for (const [row, line] of [...asked, ...wrapped(news, room)].slice(0, 3).entries())
      cells.text(1, y + row, line, row < asked.length ? style : { fg: palette.text });
  } else {
    const x = prompt ? cells.text(1, y, prompt, style) + 2 : 1;
    cells.text(x, y, printable(news, cells.width - x - 1, symbols.ellipsis), { fg: palette.text });
  }
}

/** A sentence across the middle of a picture. */
export function drawAcross(cells: CellBuffer, text: string, { palette }: Look): void {
  for (const [row, line] of wrapped(text, cells.width - 4).entries()) {
    const [x, y] = [(cells.width - textWidth(line) - 2) >> 1, (cells.height >> 1) + row];
    cells.text(x, y, ` ${line} `, { fg: palette.accent, bg: palette.background, bold: true });
  }
}
