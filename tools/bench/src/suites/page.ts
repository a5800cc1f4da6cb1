// The page as `ballpark web` serves it, in headless Chromium.
/// <reference lib="dom" />
import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { CHROMIUM_FLAGS, COMMAND, cleanEnvironment, findChromium } from "@ballpark/e2e";
import { type Browser, type CDPSession, chromium, type Page } from "playwright-core";
import { median } from "../statistics.ts";
import { A_FRAME, type Figure } from "../suite.ts";

const DESK = { viewport: { width: 1280, height: 720 } };
const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
/** 1.6 Mbit/s and 150 ms. */
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
/** As on a home network, where a browser asks for gzip and not for brotli. */
const HOME_NAME = "desk.lan";
const ROUNDS = 3;
/** Short enough for a paddle that nobody moves to have lives left. */
const WATCHED_MS = 4000;
/** The ball flies by then. */
const WARM_UP_MS = 3500;

type Sample = Record<"bytes" | "menu" | "frame", number>;

export async function run(): Promise<Figure[]> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, `--host-resolver-rules=MAP ${HOME_NAME} 127.0.0.1`],
  });
  const server = spawn(process.execPath, [COMMAND, "web", "--port", "0"], {
    env: cleanEnvironment(tmpdir()),
  });
  const samples: Sample[] = [];
  try {
    const url = /http\S+/.exec(await once(server.stdout, "data").then(String))?.[0] ?? "";
    for (let round = 0; round < ROUNDS; round++)
      samples.push({ ...(await load(browser, url)), frame: await play(browser, url) });
  } finally {
    server.kill();
    await browser.close();
  }
  const middle = (key: keyof Sample): number => median(samples.map((sample) => sample[key]));
  const download = SLOW_LINE.latency + (1000 * middle("bytes")) / SLOW_LINE.downloadThroughput;
  const line = {
    name: `its ${Math.round(middle("bytes") / 1000)} kB on that line`,
    value: download,
  };
  return [
    { name: "menu on a slow phone", value: middle("menu"), unit: "ms", beside: line },
    { name: "arcade: main thread a frame", value: middle("frame"), unit: "ms", beside: A_FRAME },
  ];
}

/** From the start of navigation, with nothing cached, on a processor at a quarter of its speed. */
async function load(browser: Browser, url: string): Promise<Pick<Sample, "bytes" | "menu">> {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url.replace("127.0.0.1", HOME_NAME), { waitUntil: "commit" });
  const menu = await shown(page, "Settings");
  const bytes = await page.evaluate(
    (time) =>
      (performance.getEntries() as PerformanceResourceTiming[])
        .filter(({ responseEnd }) => responseEnd <= time)
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    menu,
  );
  await page.close();
  return { bytes, menu };
}

/** Waits for a text, and gives the page's age at the frame that has it. */
async function shown(page: Page, text: string): Promise<number> {
  const age = await page.waitForFunction(
    (wanted) =>
      document.querySelector("#screen")?.textContent?.replaceAll("\u00a0", " ").includes(wanted) &&
      performance.now(),
    text,
  );
  return Number(await age.jsonValue());
}

/** The main thread's processor time, which counts scripts, layout and painting, and not the machine's load. */
async function play(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage(DESK);
  await page.goto(url);
  await shown(page, "Settings");
  await pressUntil(page, "ArrowDown", "► Pong arcade");
  await pressUntil(page, "Enter", "any key");
  await page.keyboard.press("Enter");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await page.waitForTimeout(WARM_UP_MS);
  const before = await clocksOf(session);
  await page.waitForTimeout(WATCHED_MS);
  const after = await clocksOf(session);
  await page.close();
  // The game draws 60 frames a second, however many the browser shows.
  return (1000 * (after.busy - before.busy)) / (after.now - before.now) / 60;
}

async function pressUntil(page: Page, key: string, text: string): Promise<void> {
  for (let presses = 0; presses < 20; presses++) {
    await page.keyboard.press(key);
    await page.waitForTimeout(400);
    if ((await page.textContent("#screen"))?.replaceAll("\u00a0", " ").includes(text)) return;
  }
  throw new Error(`${key} does not lead to "${text}".`);
}

/** In seconds. */
async function clocksOf(session: CDPSession): Promise<{ now: number; busy: number }> {
  const { metrics } = await session.send("Performance.getMetrics");
  const read = (wanted: string): number =>
    Number(metrics.find(({ name }) => name === wanted)?.value);
  return { now: read("Timestamp"), busy: read("ThreadTime") };
}
