import { expect, it } from "vitest";
import { type Options, open, openApp, PHONE } from "./browser.ts";
import type { Tab } from "./tab.ts";

const LINE = /^Ballpark puzzle [\d-]{10}: it beat me$/;

async function shareDailyPuzzle(tab: Tab): Promise<void> {
  await tab.see(/Daily puzzle +to do/);
  for (const name of [/^Daily puzzle/, "hint", "answer", "share"]) await tab.tapButton(name);
  await tab.see("Tell a friend");
  await tab.tapButton("share");
}

it("hands the line to the share sheet", async () => {
  const prepare: Options["prepare"] = () => {
    navigator.share = async (data) => {
      document.title = data?.text ?? "";
    };
  };
  const tab = await openApp({ ...PHONE, prepare });
  await shareDailyPuzzle(tab);
  await tab.see("Shared.");
  expect(await tab.page.title()).toMatch(LINE);
});

it("copies the line on plain http", async () => {
  const secure = await openApp({ permissions: ["clipboard-read"] });
  const tab = await open(secure.page.url().replace(/\/\/[^:]+/, "//desk.lan"), PHONE);
  expect(await tab.page.evaluate(() => isSecureContext)).toBe(false);
  await shareDailyPuzzle(tab);
  await tab.see("Copied");
  expect(await secure.page.evaluate(() => navigator.clipboard.readText())).toMatch(LINE);
});
