// The page as `ballpark web` serves it, in headless Chromium.
/// <reference lib="dom" />
import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { CHROMIUM_FLAGS, COMMAND, cleanEnvironment, findChromium } from "@ballpark/e2e";
import { type Browser, chromium, type Page } from "playwright-core";
import { percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const VIEWPORT = { width: 1280, height: 720 };
const ROUNDS = 9;
/** Short enough for a paddle that nobody moves to have lives left. */
const WATCHED_MS = 5000;
/** The ball flies by then. */
const WARM_UP_MS = 3500;

export async function run(): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  const server = spawn(process.execPath, [COMMAND, "web", "--port", "0"], {
    env: cleanEnvironment(tmpdir()),
  });
  try {
    const url = /http\S+/.exec(await once(server.stdout, "data").then(String))?.[0] ?? "";
    return [
      ...(await sizes(url)),
      await firstFrame(browser, url),
      ...(await frames(browser, url, "Pong", 1)),
      ...(await frames(browser, url, "Pong arcade", 2)),
    ];
  } finally {
    server.kill();
    await browser.close();
  }
}

async function sizes(url: string): Promise<Figure[]> {
  const sent = async (name: string): Promise<number> =>
    Number(
      (
        await fetch(url + name, { method: "HEAD", headers: { "Accept-Encoding": "gzip" } })
      ).headers.get("Content-Length"),
    ) / 1000;
  const page = (await sent("")) + (await sent("ballpark.css")) + (await sent("ballpark.js"));
  const size = { unit: "kB", aim: { atMost: 400 } };
  return [
    { name: "compressed", value: page, ...size },
    { name: "compressed, with WebGL", value: page + (await sent("webgl.js")), ...size },
  ];
}

/** From the start of navigation, with nothing cached. */
async function firstFrame(browser: Browser, url: string): Promise<Figure> {
  const samples: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.goto(url, { waitUntil: "commit" });
    samples.push(await shown(page, "Settings"));
    await page.close();
  }
  return { name: "first frame", value: percentile(samples, 50), unit: "ms", aim: { atMost: 1000 } };
}

/** Waits for a text, and gives the page's age at the frame that has it. */
async function shown(page: Page, text: string): Promise<number> {
  const age = await page.waitForFunction(
    (wanted) =>
      document.querySelector(".xterm-rows")?.textContent?.includes(wanted) && performance.now(),
    text,
  );
  return Number(await age.jsonValue());
}

async function frames(browser: Browser, url: string, game: string, row: number): Promise<Figure[]> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(url);
  await shown(page, "Settings");
  for (let down = 0; down < row; down++) await page.keyboard.press("ArrowDown");
  for (const next of ["► Play", "any key"]) {
    await page.keyboard.press("Enter");
    await shown(page, next);
  }
  await page.keyboard.press("Enter");
  await page.waitForTimeout(WARM_UP_MS);
  const { all, changed } = await page.evaluate(countFrames, WATCHED_MS);
  await page.close();
  return [
    { name: `${game}: frames`, value: Math.round(all), unit: "a second", aim: { atLeast: 60 } },
    { name: `${game}: frames with a change`, value: changed, unit: "a second" },
  ];
}

/** Runs in the page. It gives the browser's frames a second, and those in which cells were drawn. */
async function countFrames(ms: number): Promise<{ all: number; changed: number }> {
  const counts = { all: 0, changed: 0 };
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  let hasChanged = false;
  new MutationObserver(() => {
    hasChanged = true;
  }).observe(document.querySelector(".xterm-rows") as Element, { childList: true, subtree: true });
  const start = await nextFrame();
  let now = start;
  while (now - start < ms) {
    now = await nextFrame();
    counts.all++;
    counts.changed += Number(hasChanged);
    hasChanged = false;
  }
  const seconds = (now - start) / 1000;
  return { all: counts.all / seconds, changed: counts.changed / seconds };
}
