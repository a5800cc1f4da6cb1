import { expect, it } from "vitest";
import { CellBuffer, changedCells } from "./mod.ts";

const at = (x: number, y: number, width = 1) => ({ x, y, width, height: 1 });

it("gives the cells whose text or style has changed, and a wide character whole", () => {
  const shown = CellBuffer.fromLines(["ab山", "田ef"]);
  const frame = CellBuffer.fromLines(["ab川", "c ef"]);
  frame.text(3, 1, "f", { bold: true });
  expect(changedCells(frame, shown)).toEqual([at(2, 0, 2), at(0, 1), at(1, 1), at(3, 1)]);
  shown.copy(0, 0, frame);
  expect(changedCells(frame, shown)).toEqual([]);
});

it("gives every cell if the sizes differ", () => {
  expect(changedCells(new CellBuffer(2, 1), new CellBuffer(1, 2))).toEqual([at(0, 0), at(1, 0)]);
});
