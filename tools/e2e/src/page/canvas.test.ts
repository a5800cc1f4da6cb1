// What reaches the display, pixel by pixel.
import { expect, it } from "vitest";
import { DESKTOP, openApp } from "./browser.ts";

it.each([1, 1.25, 2.625, 3])("is sharp and has no seams at a pixel ratio of %d", async (ratio) => {
  const tab = await openApp({ viewport: { width: 803, height: 611 }, deviceScaleFactor: ratio });
  // The logo is made of blocks, so any third colour is a blurred edge or a seam.
  const [top, bottom] = [await tab.placeOf("█▀▄"), await tab.placeOf("█▄▀ █ █ █▄▄")];
  const logo = await tab.pixels({ ...top, width: 240, height: bottom.y - top.y });
  expect(new Set(logo.flat()).size).toBe(2);
  // The top of the window's frame is one line, so each row of pixels has one colour.
  const { x, y } = await tab.placeOf("─");
  const frame = await tab.pixels({ x, y: y - 5, width: 700, height: 10 });
  expect(frame.filter((row) => new Set(row).size > 1)).toEqual([]);
  expect(new Set(frame.flat()).size).toBe(2);
});

it("keeps wide letters and marks in their cells, and leaves nothing of them behind", async () => {
  const tab = await openApp({ ...DESKTOP, permissions: ["clipboard-write"] });
  await tab.click("Settings", "Name   ");
  await tab.press("Delete");
  await tab.see(/Name +_/);
  await tab.page.mouse.click(1, 1);
  const row = await tab.placeOf("Name   ");
  const corner = await tab.placeOf("╮");
  const border = { x: corner.x - 8, y: row.y - 40, width: 30, height: 200 };
  const around = { x: row.x, y: row.y - 30, width: corner.x - row.x, height: 60 };
  const [straight, empty] = [await tab.pixels(border), await tab.pixels(around)];
  for (const name of ["山田🙂é", "👩‍👩‍👧", "🇳🇿❤️👍🏽", "Z\u0351\u0357\u0316\u0317﷽"]) {
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), name);
    await tab.press("ControlOrMeta+v");
    await tab.see(`${name}_`);
    expect(await tab.pixels(border), name).toEqual(straight);
    expect(await tab.pixels(around), name).not.toEqual(empty);
    await tab.press("Delete");
    await tab.seeNo(name);
    expect(await tab.pixels(around), name).toEqual(empty);
  }
});

it("paints the demo as it moves", async () => {
  const canvas = (await openApp()).page.locator("canvas");
  const first = await canvas.screenshot();
  await expect.poll(async () => first.equals(await canvas.screenshot())).toBe(false);
});
