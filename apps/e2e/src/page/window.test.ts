import { expect, it } from "vitest";
import { openApp, PHONE } from "./browser.ts";

it("has buttons on a phone", async () => {
  const tab = await openApp(PHONE);
  await tab.tap("Settings");
  await tab.see("Sound");
  await tab.tapButton("back");
  await tab.seeNo("Sound");
});

it("has no buttons on a desk", async () => {
  const tab = await openApp();
  await tab.click("Settings");
  await tab.see("Sound");
  expect(await tab.buttons()).toEqual([]);
});
