import { GUARD_MS } from "@ballpark/ui";
import { expect, it } from "vitest";
import { open, openApp, PHONE, PHONE_ON_ITS_SIDE } from "./browser.ts";
import { host } from "./host.ts";
import { paddleGaps } from "./paddles.ts";

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

it.each([
  ["upright", PHONE],
  ["on its side", PHONE_ON_ITS_SIDE],
])("plays a lesson by tapping zones on a phone that is %s", async (_, phone) => {
  const tab = await openApp(phone);
  await tab.tapButton("Tutorial");
  await tab.see("Lesson 1");
  for (const button of await tab.page.locator("#buttons button").all()) {
    const { x = -1, y = -1, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
    expect(
      Math.min(x, y, phone.viewport.width - x - width, phone.viewport.height - y - height),
    ).toBeGreaterThanOrEqual(0);
  }
  await tab.tap("1,0");
  await tab.page.getByRole("button", { name: /to 2,0/ }).waitFor();
  await tab.tap("2,0");
  await tab.tapButton("next lesson");
  await tab.see("Lesson 2");
  await tab.tapButton("leave");
  await tab.see("Golden Goal");
});

it("follows a finger with the paddle, and pauses when the phone is turned", async () => {
  const tab = await openApp(PHONE);
  await tab.tap("Pong  ", "Tap to go on");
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
  await tab.tapButton("More: Pong");
  await tab.tapButton("Previous Mode");
  await tab.tapButton("Play");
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

it("takes a name from a phone's keyboard, which a tap on its row calls up", async () => {
  const tab = await openApp(TALL_PHONE);
  const field = tab.page.locator("input:focus");
  await tab.tapButton("Settings");
  await tab.see("Second name");
  expect(await tab.text()).not.toContain("Keys");
  expect(await field.getAttribute("inputmode")).toBe("none");
  await tab.tapButton("Name");
  await tab.tapButton("clear");
  await tab.see(/Name +_/);
  expect(await field.getAttribute("inputmode")).toBe("text");

  await tab.page.keyboard.insertText("Marie ");
  await tab.see("Marie _");
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const text of ["y", "やま"])
    await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await tab.page.keyboard.insertText("山田");
  await tab.see("Marie 山田_");

  // A word that is still being composed is part of the name.
  await session.send("Input.imeSetComposition", { text: "go", selectionStart: 2, selectionEnd: 2 });
  await tab.see("Marie 山田go_");
  await tab.tapButton("Second name");
  await tab.see(/Marie 山田go [\s\S]*Player 2_/);
  await tab.tapButton("back");
  await expect.poll(() => field.getAttribute("inputmode")).toBe("none");
});

it("saves a name that the keyboard is still composing", async () => {
  const { ann, link } = await host("golden-goal --kickoff 2");
  const tab = await open(link("join"), PHONE);
  for (const name of ["pause", "name", "Name", "clear"]) await tab.tapButton(name);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", {
    text: "Mateo",
    selectionStart: 5,
    selectionEnd: 5,
  });
  await tab.tapButton("Save");
  await ann.waitFor("Mateo");
});

it("scrolls a long menu by a swipe, and has targets of 44 pixels", async () => {
  const tab = await openApp(TALL_PHONE);
  await tab.tapButton("Settings");
  await tab.page.setViewportSize({ width: 320, height: 480 });
  await tab.see(/↓ \d+ more/);
  for (const button of await tab.page.getByRole("button").all()) {
    const { width = 0, height = 0 } = (await button.boundingBox()) ?? {};
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await tab.drag([400, 350, 300, 250, 200, 150, 100, 50].map((y) => ({ x: 60, y })));
  await tab.see("back to the top");
});

it("goes back a screen by the browser's Back, asks in a match, and leaves from home", async () => {
  const tab = await openApp(TALL_PHONE);
  const back = (): Promise<void> => tab.page.evaluate(() => history.back());
  const expectInside = (isInside: boolean): Promise<void> =>
    expect.poll(() => tab.page.evaluate(() => !!history.state?.isInside)).toBe(isInside);
  await tab.tapButton("Settings");
  await tab.see("Second name");
  await back();
  await tab.seeNo("Second name");
  await tab.tap("Golden Goal");
  await tab.see("to play");
  await expectInside(true);
  await back();
  await tab.confirm("Leave this game?");
  await tab.see("Settings");
  await expectInside(false);
  await tab.page.goBack();
  expect(tab.page.url()).toBe("about:blank");
});

it("lets a screen reader press what it names, keeps its focus, and tells it the news", async () => {
  const tab = await openApp();
  const button = (name: string) => tab.page.getByRole("button", { name, exact: true });
  const activate = async (name: string): Promise<void> => {
    await button(name).focus();
    await tab.page.waitForTimeout(GUARD_MS);
    await tab.press("Enter");
  };
  const focused = () => tab.page.locator(":focus").getAttribute("aria-label");
  const news = () => tab.page.locator("[aria-live=polite]").textContent();
  await activate("Settings");
  await expect.poll(focused).toBe("Look");
  await expect.poll(news).toContain("Second name");
  await activate("Sound");
  await expect.poll(news).toMatch(/^► Sound ◄ on ►\n.*$/);
  expect(await focused()).toBe("Sound");

  await tab.press("Escape");
  // A bot might score, and so end the game.
  for (const name of ["More: Golden Goal", "Player 2", "Play"]) await activate(name);
  await activate("Dribble to 3,1, right");
  await expect.poll(news).toContain("Player 2 to play");
  await expect.poll(focused).toContain("3,1");
});

it("follows a browser that is light, or that asks for less motion", async () => {
  const tab = await openApp({ colorScheme: "light" });
  const paper = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await paper()).toBe("rgb(251, 250, 245)");
  await tab.see("Demo");
  await tab.page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect.poll(paper).toBe("rgb(13, 17, 23)");
  await tab.seeNo("Demo");
});
