import { expect, it } from "vitest";
import { openApp } from "./browser.ts";
import { paddleGaps } from "./paddles.ts";
import type { Tab } from "./tab.ts";

async function playPong(tab: Tab): Promise<void> {
  await tab.click("Pong  ");
  await tab.see("Hold a key to move; let go to stop.");
  await tab.press("Enter");
  await tab.seeNo("Press any key");
}

/** A browser without a window shows every tab. */
function hide(tab: Tab): Promise<unknown> {
  return tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

it("stops the paddle when its key comes up, and pauses in a hidden tab", async () => {
  const tab = await openApp();
  await playPong(tab);
  await tab.page.keyboard.down("ArrowUp");
  await expect.poll(() => paddleGaps(tab, "right")).toMatchObject({ above: 0 });
  await tab.page.keyboard.up("ArrowUp");
  // Each release comes before the next tick, so only a lost one lets the paddle reach the floor.
  await tab.page.evaluate(() => {
    for (const type of ["keydown", "keyup"])
      dispatchEvent(new KeyboardEvent(type, { key: "ы", code: "KeyS" }));
  });
  await tab.page.mouse.wheel(0, 500);
  const seconds = Number(/Time 00:(\d\d)/.exec(await tab.text())?.[1]);
  await tab.reach(seconds + 2);
  expect([1, 2]).toContain((await paddleGaps(tab, "right")).above);
  await hide(tab);
  await tab.see("Paused");
});

it("pauses a timed Golden Goal in a hidden tab", async () => {
  const tab = await openApp();
  await tab.click("more", "Match");
  await tab.seeNo("first goal wins");
  await tab.click("Play ");
  await tab.see("to play");
  await hide(tab);
  await tab.see("Paused");
});

it("leaves the browser its shortcuts", async () => {
  const tab = await openApp();
  const taken = await tab.page.evaluateHandle(() => {
    const events: Event[] = [];
    for (const type of ["keydown", "wheel"])
      addEventListener(type, (event) => events.push(event), true);
    return events;
  });
  const controls = [..."rlcv=-0f"].map((key) => `Control+${key}`);
  await tab.press(...controls, "Meta+l", "F5", "F12", "Alt+ArrowLeft", "Alt+d", "Tab", "ArrowDown");
  await tab.page.mouse.move(600, 300);
  await tab.page.keyboard.down("Control");
  await tab.page.mouse.wheel(0, 100);
  await expect.poll(() => taken.evaluate((events) => events.at(-1)?.type)).toBe("wheel");
  expect(
    await taken.evaluate((events) =>
      events.flatMap((event) => (event.defaultPrevented ? (event as KeyboardEvent).key : [])),
    ),
  ).toEqual(["ArrowDown"]);
  await tab.see("►   Daily puzzle");
});

it("edits a name in a real input, with the keys that it has", async () => {
  const tab = await openApp();
  await tab.click("Settings", "Name   ");
  const input = tab.page.getByRole("textbox", { name: "Name", exact: true });
  await expect.poll(() => input.inputValue()).toBe("Guest");
  await tab.press("Backspace", "Delete");
  await tab.page.keyboard.type("Zoë");
  await tab.see("Zoë_");
  // What does not fit leaves the input too, or Backspace would seem to do nothing.
  await tab.page.keyboard.insertText("x".repeat(70));
  await expect.poll(() => input.inputValue()).toBe("Zoë".padEnd(64, "x"));
  await tab.press("Backspace");
  await expect.poll(() => input.inputValue()).toHaveLength(63);
  expect(await tab.page.getByRole("main").ariaSnapshot()).toContain("Second name");
});

it("fills a window of any size, in the colours of the look", async () => {
  const tab = await openApp();
  const paper = (): Promise<string> =>
    tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await paper()).toBe("rgb(13, 17, 23)");
  await tab.click("Settings", "Look", "dark");
  await expect.poll(paper).toBe("rgb(251, 250, 245)");
  for (const size of [
    { width: 500, height: 400 },
    { width: 1900, height: 1000 },
  ]) {
    await tab.page.setViewportSize(size);
    const margin = async (): Promise<number> => {
      const { width = 0, height = 0 } = (await tab.page.locator("canvas").boundingBox()) ?? {};
      return Math.max(Math.abs(size.width - width), Math.abs(size.height - height));
    };
    await expect.poll(margin).toBeLessThan(24);
    await tab.see("Second name");
  }
  expect(await tab.buttons()).toEqual([]);
});

it("plays sounds only once sound is on", async () => {
  const tab = await openApp();
  const played = await tab.page.evaluateHandle(() => {
    const contexts: BaseAudioContext[] = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      contexts.push(this.context);
      start.call(this, when);
    };
    return contexts;
  });
  const resign = async (): Promise<void> => {
    await tab.click("Golden Goal");
    await tab.see("to play");
    await tab.resign();
    await tab.see("rematch");
    await tab.press("q");
  };
  await resign();
  expect(await played.evaluate(({ length }) => length)).toBe(0);
  await tab.click("Settings", "Sound");
  await tab.press("Escape");
  await resign();
  await expect.poll(() => played.evaluate(([context]) => context?.state)).toBe("running");
});
