import { ZONES } from "@ballpark/golden-goal";
import { expect, it } from "vitest";
import { PitchLayout } from "./pitch-layout.ts";

it("fits pitch and text into every window from 60 × 10 up", () => {
  const misfits = [];
  for (let width = 60; width <= 260; width++) {
    for (let height = 10; height <= 90; height++) {
      const { grass, commentaryRows } = new PitchLayout({ width, height });
      const rows = grass.y + grass.height + commentaryRows + 2;
      if (grass.x < 0 || grass.x + grass.width > width || grass.width < 59 || rows > height)
        misfits.push([width, height]);
    }
  }
  expect(misfits).toEqual([]);
});

it("fills most of a big window", () => {
  const { grass } = new PitchLayout({ width: 200, height: 60 });
  expect(grass.width * grass.height).toBeGreaterThan(200 * 60 * 0.75);
});

it("finds each zone under its own corners, and none outside", () => {
  const layout = new PitchLayout({ width: 80, height: 24 });
  for (const zone of ZONES) {
    const { x, y, width, height } = layout.rectOf(zone);
    expect([layout.zoneAt(x, y), layout.zoneAt(x + width - 1, y + height - 1)]).toEqual([
      zone,
      zone,
    ]);
  }
  expect(layout.zoneAt(layout.field.x - 1, layout.field.y)).toBeUndefined();
});
