import { expect, it } from "vitest";
import { PitchLayout } from "./pitch-layout.ts";

it("fits pitch and text into every window from 60 × 10 and 40 × 20 up", () => {
  const misfits = [];
  for (let width = 40; width <= 260; width++) {
    for (let height = width < 60 ? 20 : 10; height <= 90; height++) {
      const { grass, commentaryRows, isUpright } = new PitchLayout({ width, height });
      const rows = grass.y + grass.height + commentaryRows + 2;
      if (
        grass.x < 0 ||
        grass.x + grass.width > width ||
        grass.width < (isUpright ? 40 : 59) ||
        rows > height
      )
        misfits.push([width, height]);
    }
  }
  expect(misfits).toEqual([]);
});

it("fills most of a big window", () => {
  const { grass } = new PitchLayout({ width: 200, height: 60 });
  expect(grass.width * grass.height).toBeGreaterThan(200 * 60 * 0.75);
});

it.each([
  [[], [0, 1]],
  [[1], [0, 1]],
  [[2], [4, 1]],
  [
    [1, 2],
    [0, 1],
  ],
] as const)("on a phone, gives people in seats %j the goal %j at the bottom", (people, goal) => {
  const layout = new PitchLayout({ width: 40, height: 40 }, people);
  const { field } = layout;
  const { y, height } = layout.rectOf(goal);
  expect(y + height).toBe(field.y + field.height);
  expect(field.width * field.height).toBeGreaterThan(40 * 40 * 0.6);
});
