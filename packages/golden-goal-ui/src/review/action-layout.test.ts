import type { Rect } from "@ballpark/ascii-renderer";
import { expect, test } from "vitest";
import { actionLayout } from "./action-layout.ts";

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("in every window, the pitch, the plot, the words and the keys are in view and apart", () => {
  const faults: string[] = [];
  for (let width = 40; width <= 220; width++) {
    for (let height = width < 60 ? 20 : 10; height <= 70; height++) {
      const { grass, plot, words, page } = actionLayout({ width, height });
      const parts = [grass, plot, words, { ...page, y: page.y + page.height - 1, height: 1 }];
      const isSound = parts.every(
        (part) =>
          Math.min(part.x, part.y) >= 0 &&
          part.x + part.width <= width &&
          part.y + part.height <= height &&
          parts.every((other) => other === part || !overlap(part, other)),
      );
      if (!isSound || plot.height % 2 === 0) faults.push(`${width} x ${height}`);
    }
  }
  expect(faults).toEqual([]);
});
