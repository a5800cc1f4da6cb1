import { expect, it } from "vitest";
import { openApp } from "./browser.ts";
import type { Tab } from "./tab.ts";

/** Starts a game of two people, so that only the test moves, and makes its first move. */
async function startGame(tab: Tab): Promise<void> {
  await tab.click("more", "Player 2");
  await tab.see(/Player 2 +◄ a person/);
  await tab.click("Play ", "3,1");
  await tab.see("Player 2 to play");
}

async function resign(tab: Tab): Promise<void> {
  await tab.resign();
  await tab.see("rematch");
  await tab.press("q");
  // Going back in the history would abort a reload.
  await tab.page.waitForFunction(() => !history.state?.isInside);
}

it("keeps a name, a game in play and its result through reloads", async () => {
  const tab = await openApp();
  await tab.click("Settings", "Name   ");
  await tab.press("Delete", "Shift+A", "d", "a", "Escape");
  await startGame(tab);
  await tab.page.reload();
  await tab.click("Resume");
  await tab.see(/Ada dribbles right[\s\S]*Player 2 to play/);
  await resign(tab);
  await tab.page.reload();
  await tab.click("Replays");
  await tab.see(/Golden Goal .*Ada/);
  expect((await tab.text()).match(/Golden Goal/g)).toHaveLength(1);
});

it("keeps a game of Pong that is reloaded in the middle of a rally", async () => {
  const tab = await openApp();
  await tab.click("Pong  ");
  await tab.see("Press any key");
  await tab.press("Enter");
  await tab.reach(1);
  await tab.page.reload();
  await tab.click("Resume");
  await tab.see("Lives");
  await tab.reach(1);
});

it("lets a second tab go on with a game only once the first has closed", async () => {
  const first = await openApp();
  await startGame(first);
  const second = await first.another();
  await second.see("Settings");
  expect(await second.text()).not.toContain("Resume");
  await first.page.goto("about:blank");
  await expect
    .poll(async () => {
      await second.click("Records");
      await second.see("No records yet");
      await second.press("Escape");
      await second.see("Settings");
      return second.text();
    })
    .toMatch("Resume");
  await second.click("Resume");
  await second.see("Guest dribbles right");
});

it("plays on where storage is refused, says so, and keeps games until the tab closes", async () => {
  const tab = await openApp({
    prepare: () => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied for this document.", "SecurityError");
          },
        });
    },
  });
  await tab.click("Settings", "Sound");
  await tab.see(/Sound +◄ on[\s\S]*sav/);
  await tab.press("Escape");
  await startGame(tab);
  await tab.press("q");
  await tab.confirm("It could not be saved, and may be lost.");
  await tab.click("Replays");
  await tab.see(/Golden Goal +Guest/);
});
