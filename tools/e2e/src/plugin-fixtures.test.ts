// What was stored of a plug-in must keep its meaning. If one of these fails, mend the code, not the fixture.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { FIXTURES, Home } from "./support/home.ts";
import { press } from "./support/start.ts";

function storedHome(): Home {
  const home = new Home();
  cpSync(join(FIXTURES, "../plugins"), home.path, { recursive: true });
  const list = join(home.path, "games.json");
  const path = JSON.stringify(join(home.path, "sticks.mjs"));
  writeFileSync(list, readFileSync(list, "utf8").replace('"/games/sticks.mjs"', path));
  return home;
}

it("verifies a game that was won and one that was resigned, and finds their results", () => {
  const home = storedHome();
  const [won, resigned] = home.games
    .slice(0, 2)
    .map((path) => home.run(["replay", path, "--verify"]));
  expect(won?.stdout).toMatch(/^OK: .* of Sticks: Ann v Bob, 0-0, 9 steps\.\n$/);
  expect(resigned?.stdout).toMatch(/^OK: .* of Sticks: Ann v random bot, 0-0, 3 steps\.\n$/);
  expect(JSON.parse(home.run(["scores", "--json"]).stdout).results).toMatchObject([
    { game: "sticks", name: "Ann", opponent: "random bot", wins: 0, losses: 1 },
    { game: "sticks", name: "Ann", opponent: "Bob", wins: 1, losses: 0 },
  ]);
});

it("resumes the unfinished game, with its rebound key", async () => {
  const session = storedHome().start(["resume"]);
  await session.waitFor(/16 left.*Ann to play/s);
  await press(session, "x", "Ann played one.");
});
