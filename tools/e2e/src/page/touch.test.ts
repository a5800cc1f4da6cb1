import { expect, it } from "vitest";
import { openApp, PHONE, PHONE_ON_ITS_SIDE } from "./browser.ts";
import { paddleGaps } from "./paddles.ts";

it.each([
  ["upright", PHONE],
  ["on its side", PHONE_ON_ITS_SIDE],
])("plays a lesson by tapping zones on a phone that is %s", async (_, phone) => {
  const tab = await openApp(phone);
  await tab.tapButton("tutorial");
  await tab.see("Lesson 1");
  for (const button of await tab.page.locator("#buttons button").all()) {
    const { x = -1, y = -1, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
    expect(
      Math.min(x, y, phone.viewport.width - x - width, phone.viewport.height - y - height),
    ).toBeGreaterThanOrEqual(0);
  }
  await tab.tap("1,0");
  await tab.see(/→6[\s\S]*↙1/);
  await tab.tap("2,0");
  await tab.tapButton("next lesson");
  await tab.see("Lesson 2");
  await tab.tapButton("leave");
  await tab.see("Settings");
});

it("follows a finger with the paddle, and pauses when the phone is turned", async () => {
  const tab = await openApp(PHONE);
  await tab.tap("Pong  ", "Play", "Tap to go on");
  await tab.seeNo("Tap to go on");
  const { y } = await tab.placeOf("drag here");
  await tab.drag([200, 100, 10].map((x) => ({ x, y })));
  await tab.see(/^│█{8}/m);
  await tab.drag([200, 300, 380].map((x) => ({ x, y: 200 })));
  await tab.see(/█{8}│$/m);

  await tab.page.setViewportSize(PHONE_ON_ITS_SIDE.viewport);
  await tab.see("Paused");
  await expect.poll(async () => (await tab.text()).split("\n").length).toBeLessThan(30);
  await tab.tapButton("go on");
  await tab.seeNo("Paused");
});

it("gives each of two fingers its own paddle", async () => {
  const tab = await openApp(PHONE_ON_ITS_SIDE);
  await tab.tap("Pong  ", "Mode");
  await tab.tapButton("←");
  await tab.tapButton("←");
  await tab.tap("Play");
  await tab.see("Each player has half the screen");
  await tab.tapButton("go on");
  await tab.seeNo("Tap to go on");
  await tab.drag(
    [170, 100, 10].map((y) => ({ x: 100, y })),
    [170, 250, 330].map((y) => ({ x: 600, y })),
  );
  await expect.poll(() => paddleGaps(tab, "left")).toMatchObject({ above: 0 });
  await expect.poll(() => paddleGaps(tab, "right")).toMatchObject({ below: 0 });
});

it("takes a name from a phone's keyboard, which it calls up only when asked", async () => {
  const tab = await openApp(PHONE);
  const field = tab.page.locator("input:focus");
  await tab.tap("Settings", "Name   ");
  await tab.tapButton("clear");
  expect(await field.getAttribute("inputmode")).toBe("none");
  await tab.tapButton("keyboard");
  expect(await field.getAttribute("inputmode")).toBe("text");

  await tab.page.keyboard.insertText("Marie ");
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const text of ["y", "やま"])
    await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await tab.page.keyboard.insertText("山田");
  await tab.see("Marie 山田_");

  // A word that is still being composed is part of the name.
  await session.send("Input.imeSetComposition", { text: "go", selectionStart: 2, selectionEnd: 2 });
  await tab.see("Marie 山田go_");
  await tab.tapButton("back");
  await expect.poll(() => field.getAttribute("inputmode")).toBe("none");
});
