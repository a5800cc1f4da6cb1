/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { textWidth } from "@ballpark/ascii-renderer";
import { GUARD_MS } from "@ballpark/ui";
import type { BrowserContext, Page } from "playwright-core";
import { expect } from "vitest";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Ballpark in a tab, as a player sees and handles it. */
export class Tab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  static async open(context: BrowserContext, url: string): Promise<Tab> {
    const page = await context.newPage();
    await page.goto(url);
    return new Tab(page);
  }

  /** The same address in a second tab, which shares this one's storage. */
  another(): Promise<Tab> {
    return Tab.open(this.page.context(), this.page.url());
  }

  /** The rows of the screen, and then the card if it is up. */
  async text(): Promise<string> {
    const rows = await this.page.locator("#text > div, #card[open]").allTextContents();
    return rows.map((row) => row.trimEnd()).join("\n");
  }

  see(text: string | RegExp): Promise<void> {
    return expect.poll(() => this.text()).toMatch(text);
  }

  /** Waits until the first clock on the screen has got so far. A busy machine may skip any one second. */
  reach(seconds: number): Promise<void> {
    const shown = async (): Promise<number> => {
      const [, minutes, rest] = /(\d\d):(\d\d)/.exec(await this.text()) ?? [];
      return 60 * Number(minutes) + Number(rest);
    };
    return expect.poll(shown).toBeGreaterThanOrEqual(seconds);
  }

  seeNo(text: string | RegExp): Promise<void> {
    return expect.poll(() => this.text()).not.toMatch(text);
  }

  /** Keys have Playwright's names, such as `Enter`, `ArrowUp` and `q`. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Answers a question, which takes no answer that destroys something in its first moments. */
  async confirm(question: string, key = "y"): Promise<void> {
    await this.see(question);
    await this.page.waitForTimeout(GUARD_MS);
    await this.press(key);
  }

  async resign(): Promise<void> {
    await this.press("q");
    await this.confirm("resign", "r");
  }

  /** Waits for a text, and gives the middle of its first character. */
  async placeOf(text: string): Promise<Point> {
    let place: Point | undefined;
    await expect
      .poll(async () => {
        place = await this.#find(text);
        return place ? text : this.text();
      })
      .toBe(text);
    return place as Point;
  }

  /** Each row has a character for every cell, so a place in the text is a place on the canvas. */
  async #find(text: string): Promise<Point | undefined> {
    const { rows, box } = await this.page.evaluate(() => ({
      rows: [...document.querySelectorAll("#text > div")].map((row) => row.textContent ?? ""),
      box: document.querySelector("canvas")?.getBoundingClientRect().toJSON() as DOMRect,
    }));
    const y = rows.findIndex((row) => row.includes(text));
    const row = rows[y];
    if (row === undefined) return undefined;
    const x = textWidth(row.slice(0, row.indexOf(text)));
    return {
      x: box.x + (box.width * (x + 0.5)) / textWidth(row),
      y: box.y + (box.height * (y + 0.5)) / rows.length,
    };
  }

  /** The colours in a rectangle of the window, as the display gets them, with a row for each of its rows of pixels. */
  async pixels(clip: Point & { width: number; height: number }): Promise<number[][]> {
    const png = await this.page.screenshot({ clip });
    return this.page.evaluate(decode, [...png]);
  }

  /** What has only just appeared cannot be pressed. */
  async #aimAt(text: string): Promise<Point> {
    await this.placeOf(text);
    await this.page.waitForTimeout(GUARD_MS);
    return this.placeOf(text);
  }

  /** Clicks each text in turn, a moment after it shows. */
  async click(...texts: string[]): Promise<void> {
    for (const text of texts) {
      const { x, y } = await this.#aimAt(text);
      await this.page.mouse.click(x, y);
    }
  }

  async tap(...texts: string[]): Promise<void> {
    for (const text of texts) {
      const { x, y } = await this.#aimAt(text);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** Draws a finger along each path, all at once. The paths have as many points each. */
  async drag(...paths: readonly (readonly Point[])[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (const index of paths[0]?.keys() ?? []) {
      const touchPoints = paths.map((path, id) => ({ id, ...(path[index] as Point) }));
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** The labels of the buttons that a touch screen has for keys. */
  buttons(): Promise<string[]> {
    return this.page.locator("#buttons button:visible").allTextContents();
  }

  /** Taps one of those, a target or a button on the card, a moment after it shows. */
  async tapButton(name: string | RegExp): Promise<void> {
    const button = this.page.getByRole("button", { name, exact: true }).first();
    await button.waitFor();
    await this.page.waitForTimeout(GUARD_MS);
    await button.tap();
  }
}

/** Runs in the page, which has a decoder for PNG. */
async function decode(png: number[]): Promise<number[][]> {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context?.drawImage(image, 0, 0);
  return Array.from({ length: height }, (_, y) => [
    ...new Uint32Array(context?.getImageData(0, y, width, 1).data.buffer as ArrayBuffer),
  ]);
}
