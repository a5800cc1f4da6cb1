import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { Home } from "../support/home.ts";
import { openPage, PHONE } from "./browser.ts";

const pageIn = (home: Home, options?: typeof PHONE) =>
  openPage(pathToFileURL(join(home.path, "out/index.html")).href, options);

async function watch(page: Page, text: string): Promise<void> {
  await page.locator("#cross a").first().click();
  await page.locator("#games a").last().click();
  await page.frameLocator("iframe").getByText(text).first().waitFor({ state: "attached" });
}

it("hands out standings, grades, faults as text and games, and grades a bot once", async () => {
  const home = new Home();
  const at = (name: string) => join(home.path, name);
  writeFileSync(
    at("=é&.mjs"),
    'export default () => { throw new Error("</script><img> " + import.meta.url); };',
  );
  const call = [
    "tournament",
    "golden-goal",
    "medium",
    at("=é&.mjs"),
    "--games",
    "2",
    "--out",
    "out",
  ];
  expect(home.run(call).status).toBe(0);
  expect(readFileSync(at("out/index.html"), "utf8")).not.toContain(home.path);
  expect(readFileSync(at("out/standings.csv"), "utf8")).toMatch(
    /,0\.628932,.*\r\n2,"'=é&\.mjs",-\d/,
  );

  const page = await pageIn(home, PHONE);
  const text = await page.locator("main").innerText();
  expect(text).toMatch(/0\.629.*2 forfeits: it threw: <\/script><img>.*Not graded: it threw/s);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
  await watch(page, "medium");
  await page.getByRole("button", { name: "Games" }).click();
  await page.getByRole("button", { name: "Table" }).click();
  await page.locator("#list").waitFor({ state: "hidden" });

  const graded = statSync(at("out/index-grades.json")).mtimeMs;
  writeFileSync(at("out/index.html"), "mine");
  rmSync(at("out/standings.csv"));
  expect(home.run(call).stderr).toContain("index.html is not as Ballpark wrote it");
  expect(readFileSync(at("out/index.html"), "utf8")).toBe("mine");
  expect(readFileSync(at("out/standings.csv"), "utf8")).toContain("0.628932");
  expect(statSync(at("out/index-grades.json")).mtimeMs).toBe(graded);
});

it("shows a plug-in's games, and reads those that it has no room for from beside it", async () => {
  const home = new Home();
  // Its inputs do not compress, so a few games fill the page.
  writeFileSync(
    join(home.path, "noise.mjs"),
    `const noise = (n) => (BigInt(n + 2000) ** 109n).toString(36);
    export default {
      game: {
        id: "noise",
        start: () => ({ turn: 0 }),
        seats: ({ turn }) => (turn < 2000 ? [1 + (turn % 2)] : []),
        legal: ({ turn }) => [noise(turn)],
        step: ({ turn }) => ({ state: { turn: turn + 1 }, events: [] }),
        winner: ({ turn }) => (turn < 2000 ? null : 1),
      },
      draw({ cells }) { cells.text(0, 0, "All noise"); },
    };`,
  );
  expect(
    home.run("tournament ./noise.mjs random random --games 20 --out out".split(" ")),
  ).toMatchObject({ status: 0 });
  expect(statSync(join(home.path, "out/index.html")).size).toBeLessThan(8e6);
  const page = await pageIn(home);
  await watch(page, "All noise");
  rmSync(join(home.path, "out/index-games"), { recursive: true });
  await page.reload();
  await page.getByText("the folder index-games must be beside it").waitFor();
});
