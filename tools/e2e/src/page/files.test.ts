import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GUARD_MS } from "@ballpark/ui";
import type { Route } from "playwright-core";
import { expect, it } from "vitest";
import { FIXTURES, fixture, Home } from "../support/home.ts";
import { IS_WINDOWS } from "../support/start.ts";
import { open, openApp, PHONE } from "./browser.ts";
import type { Tab } from "./tab.ts";

const HOSTILE = ["</script><img/x>", "<!--<script>$&"] as const;

async function openFile(tab: Tab, path: string): Promise<void> {
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.click("Open a file");
  expect(await tab.page.locator("input[type=file]").count()).toBe(1);
  await (await chooser).setFiles(path);
}

function exported(home: Home, replay: string): string {
  expect(home.run(["replay", replay, "--export", "out.html"])).toMatchObject({ status: 0 });
  return pathToFileURL(join(home.path, "out.html")).href;
}

/** How far the replay is, from 0 to 1, by its clock. */
async function shareOf(tab: Tab): Promise<number> {
  const [, ...parts] = /(\d\d):(\d\d)\/(\d\d):(\d\d)/.exec(await tab.text()) ?? [];
  const [minutes = 0, seconds = 0, allMinutes = 0, allSeconds = 0] = parts.map(Number);
  return (minutes * 60 + seconds) / (allMinutes * 60 + allSeconds);
}

it("saves a replay that the terminal verifies", async () => {
  const home = new Home();
  const tab = await openApp();
  await tab.click("Golden Goal");
  await tab.see("to play");
  await tab.press("k");
  await tab.resign();
  await tab.see("rematch");
  await tab.press("q");
  await tab.click("Replays", "Guest resigned");
  await tab.see("leave");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("s")]);
  const name = download.suggestedFilename();
  expect(name).toMatch(/golden-goal.*\.ballpark$/);
  await download.saveAs(join(home.path, name));
  expect(home.run(["replay", name, "--verify"])).toMatchObject({ status: 0, stderr: "" });
});

it("opens a terminal's replay, and says what is wrong with a damaged one", async () => {
  const damaged = join(new Home().path, "damaged.ballpark");
  writeFileSync(damaged, readFileSync(fixture("golden-goal-plain"), "utf8").replace("3,1", "3,0"));
  const tab = await openApp();
  await tab.click("Replays");
  await openFile(tab, damaged);
  await tab.see(/damaged\.ballpark.*line 3/i);
  await openFile(tab, fixture("pong-versus"));
  await tab.see("medium bot");
  await tab.reach(1);
});

it("shows the menu from its first chunk, and says so if the second never comes", async () => {
  const tab = await openApp({ serviceWorkers: "block" });
  const asked = new Promise<Route>((resolve) => void tab.page.route(/rest-.*\.js/, resolve));
  await tab.page.reload();
  await tab.see(/Demo[\s\S]*Settings/);
  await (await asked).abort();
  await tab.see("Only part of Ballpark has arrived");
});

it("has the whole app soon after the menu, with no need of its server", async () => {
  const tab = await openApp();
  await tab.page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("rest-")),
  );
  await tab.page.context().setOffline(true);
  await tab.click("more", "Tutorial");
  await tab.see("Lesson 1");
});

it.each([
  ["Golden Goal", fixture("golden-goal-timed"), "GOAL"],
  ["Pong", fixture("pong-solo"), "Lives"],
  ["the arcade", join(FIXTURES, "../arcade/run.ballpark"), "STAGE"],
])("plays %s from one file, offline, and seeks by key and by mouse", async (_, replay, text) => {
  const tab = await open(exported(new Home(), replay), { offline: true });
  await tab.see(text);
  await tab.press("Space", "End");
  await tab.see(/━█ +End /);
  const end = await tab.placeOf("█  End");
  const start = await tab.placeOf("━");
  await tab.page.waitForTimeout(GUARD_MS);
  await tab.page.mouse.click((start.x + end.x) / 2, end.y);
  await expect.poll(async () => Math.abs((await shareOf(tab)) - 0.5)).toBeLessThan(0.15);
  await tab.press("Home");
  await tab.see("Paused 00:00/");
});

it("seeks under a finger, and offers no way out", async () => {
  const tab = await open(exported(new Home(), fixture("pong-solo")), PHONE);
  await tab.reach(1);
  await tab.tap("Pause");
  await tab.see("Paused");
  const { x, y } = await tab.placeOf("━");
  await tab.drag([x, x + 80, PHONE.viewport.width - 10].map((x) => ({ x, y })));
  await tab.see(/End [\s\S]*━█/);
  expect(await tab.buttons()).toEqual(["take over", "save"]);
});

it("shows names that look like HTML as text", async () => {
  const home = new Home();
  const names = ["--name", HOSTILE[0], "--name2", HOSTILE[1]];
  home.run(
    ["golden-goal", "--plain", "--p2", "human", "--seed", "1", ...names],
    "3,1\n4,0\nkick\n",
  );
  // Windows allows no such name for a file.
  const name = IS_WINDOWS ? "a" : "<!--<script><img src=x onerror=alert(1)>";
  const replay = join(home.path, `${name}.ballpark`);
  copyFileSync(home.games[0] as string, replay);
  const tab = await open(exported(home, replay));
  for (const player of HOSTILE) await tab.see(player);
  expect(await tab.page.locator("img").count()).toBe(0);
});
