import { expect, it } from "vitest";
import { CellBuffer, Painter, toAnsi } from "./mod.ts";

it("writes nothing of ambiguous width for a terminal that draws it wide, and keeps other letters", () => {
  const cells = CellBuffer.fromLines(["╭─█● José 山田 ░ж"]);
  expect(toAnsi(cells, { ambiguousWide: true })).toBe("+-#O Jose 山田 ░?");
  const painted = new Painter({ ambiguousWide: true }).paint(cells);
  expect(painted.replace(/\x1b\[[\d;]*\w/g, "")).toBe("+-#O Jose 山田 ░?");
});

it("keeps an emoji of two cells whose first character alone is ambiguous", () => {
  const line = "♥\ufe0f▶\ufe0f|";
  expect(toAnsi(CellBuffer.fromLines([line]), { ambiguousWide: true })).toBe(line);
});
