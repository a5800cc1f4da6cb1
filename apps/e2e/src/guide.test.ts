import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { KEYS } from "./keys.ts";
import { Session } from "./session.ts";

const guide = readFileSync(new URL("../../../docs/guide.md", import.meta.url), "utf8");
const source = [...guide.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code).join("\n");

test("the guide's game is under 100 lines", () => {
  expect(source.split("\n").length).toBeLessThan(100);
});

test("the guide's game plays to its end, and its replay retells it", {
  timeout: 60_000,
}, async () => {
  // Inside this package, so that the program finds the libraries.
  const built = fileURLToPath(new URL("../dist", import.meta.url));
  mkdirSync(built, { recursive: true });
  const program = join(mkdtempSync(join(built, "guide-")), "shootout.mjs");
  writeFileSync(program, source);
  const game = new Session(process.execPath, [program]);
  onTestFinished(async () => {
    await game.close();
    rmSync(join(program, ".."), { recursive: true });
  });

  await game.waitFor("Shoot: left, up or right");
  game.send(KEYS.left);
  await game.waitFor(/(Goal|Saved|Wide)![\s\S]*Dive: /);
  // A round stays level at most 55 times in 100, so 200 kicks are as good as certain to do.
  game.send(KEYS.right.repeat(200));
  expect(await game.exit()).toBe(0);
  expect(game.screen.modes.alternateScreen).toBe(false);
  const score = /Final score (\d+-\d+)/.exec(game.screen.text)![1];

  const retold = execFileSync(process.execPath, [program, join(game.home, "shootout.ballpark")], {
    encoding: "utf8",
  })
    .trim()
    .split("\n");
  expect(retold.length).toBeGreaterThanOrEqual(6);
  expect(retold.at(-1)).toMatch(new RegExp(`! ${score}$`));
});
