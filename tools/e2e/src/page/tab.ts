/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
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
    const rows = await this.page.locator(".xterm-rows > div, #card[open]").allTextContents();
    return rows.map((row) => row.replaceAll("\u00a0", " ").trimEnd()).join("\n");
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

  /** Waits for a text, and gives the middle of its first character. */
  async placeOf(text: string): Promise<Point> {
    let place: Point | undefined;
    await expect
      .poll(async () => {
        place = await this.page.evaluate(findText, text);
        return place ? text : this.text();
      })
      .toBe(text);
    return place as Point;
  }

  /** Clicks each text in turn, as soon as it shows. */
  async click(...texts: string[]): Promise<void> {
    for (const text of texts) {
      const { x, y } = await this.placeOf(text);
      await this.page.mouse.click(x, y);
    }
  }

  async tap(...texts: string[]): Promise<void> {
    for (const text of texts) {
      const { x, y } = await this.placeOf(text);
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

  /** Taps one of those, or one on the card. */
  tapButton(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).tap();
  }
}

/** Runs in the page. */
function findText(text: string): Point | undefined {
  for (const row of document.querySelectorAll(".xterm-rows > div")) {
    let index = (row.textContent ?? "").replaceAll("\u00a0", " ").indexOf(text);
    for (const { firstChild } of index < 0 ? [] : row.children) {
      const { length } = firstChild as Text;
      if (index < length) {
        const range = new Range();
        range.setStart(firstChild as Text, index);
        range.setEnd(firstChild as Text, index + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }
      index -= length;
    }
  }
  return undefined;
}
