// An author's loop, on real files. The screens of --watch are tested in memory.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { KEYS } from "./keys.ts";
import { Home } from "./support/home.ts";
import { IS_WINDOWS, press } from "./support/start.ts";

const TSC = fileURLToPath(new URL("../../../node_modules/typescript/bin/tsc", import.meta.url));

function newGame(): { home: Home; folder: string } {
  const home = new Home();
  expect(home.run(["games", "new", "dots"]).stdout).toContain("cd dots\n");
  return { home, folder: join(home.path, "dots") };
}

describe("games new", () => {
  it("gives a game that plays, type-checks and passes its test, wherever it is moved", () => {
    const { home, folder } = newGame();
    for (const name of ["dots", "dots/game.ts"])
      expect(home.run(["play", name, "--p2", "human"], "B2\n").stdout).toContain("played B2");
    const cwd = join(home.path, "moved #1");
    renameSync(folder, cwd);
    const run = (command: string) => spawnSync(command, { cwd, shell: true, encoding: "utf8" });
    expect(run(`node "${TSC}"`)).toMatchObject({ status: 0, stdout: "" });
    expect(run("npm test")).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 3") });

    const game = join(cwd, "game.ts");
    writeFileSync(game, readFileSync(game, "utf8").replace("? 2 : 1", "? 3 : 1"));
    expect(run(`node "${TSC}"`).stdout).toContain("is not assignable to type 'Seat'");
    expect(run("npm test").status).toBe(1);
  });

  it.each([
    ["deep/Café_$& it's", "cafe-it-s", "Café $& It's"],
    ["象棋", "my-game", "象棋"],
    ["pong", "my-pong", "Pong"],
  ])("names the game in %s", (folder, id, title) => {
    const home = new Home();
    const made = JSON.parse(home.run(["games", "new", folder, "--json"]).stdout);
    const added = JSON.parse(home.run(["games", "add", made.path, "--json"]).stdout);
    expect([made, added]).toMatchObject(Array(2).fill({ id, title }));
  });

  it("refuses a folder with a file in it", () => {
    const home = new Home();
    const folder = join(home.path, "dots");
    mkdirSync(folder);
    writeFileSync(join(folder, "game.ts"), "mine");
    const { status, stderr } = home.run(["games", "new", "dots"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("has files in it")]);
    expect(readdirSync(folder)).toEqual(["game.ts"]);
    expect(readFileSync(join(folder, "game.ts"), "utf8")).toBe("mine");
  });
});

it("follows each file of a game under --watch, however it is saved", async () => {
  const { home, folder } = newGame();
  const [game, words] = [join(folder, "game.ts"), join(folder, "words.ts")];
  const session = home.start(["play", folder, "--watch", "--p2", "random"]);
  await session.waitFor("to play");
  await press(session, KEYS.enter, "random bot played");
  const board = () => session.screen.lines.slice(2, -3);
  const before = board();

  const source = readFileSync(game, "utf8").replace('title: "Dots"', "title");
  writeFileSync(game, `import { title } from "./words.ts";\n${source}`);
  await session.waitFor("game.ts:1");
  writeFileSync(words, "\nexport const title = ;");
  await session.waitFor("words.ts:2");
  writeFileSync(join(folder, "types.ts"), "export type title = string;");
  writeFileSync(words, 'export { title } from "./types.ts";');
  await session.waitFor(/"export\s+type"/);
  writeFileSync(`${words}~`, 'export const title = "Renamed";');
  renameSync(`${words}~`, words);
  await session.waitFor("Renamed");
  rmSync(game);
  await session.waitFor("no game file");
  writeFileSync(game, "");
  writeFileSync(game, `const title = "Twice";\n${source}`);
  await session.waitFor("Twice");
  expect([board(), home.games]).toEqual([before, []]);
});

it("follows a bot's file too under --watch", async () => {
  const { home, folder } = newGame();
  const bot = join(folder, "bot.ts");
  writeFileSync(bot, "export default ;");
  const session = home.start(["play", folder, "--watch", "--p2", bot]);
  await session.waitFor("The game has a fault");
  writeFileSync(bot, 'export default () => "B2";');
  await session.waitFor("to play");
  await press(session, KEYS.enter, "played B2");
});

it.skipIf(IS_WINDOWS)("shows how far a long games check is, and stops at Ctrl+C", async () => {
  const { home, folder } = newGame();
  const game = join(folder, "game.ts");
  const slowly = "legal: ({ board }) => Atomics.wait(slow, 0, 0, 5) &&";
  const source = readFileSync(game, "utf8").replace("legal: ({ board }) =>", slowly);
  writeFileSync(game, `const slow = new Int32Array(new SharedArrayBuffer(4));\n${source}`);
  const session = home.start(["games", "check", folder]);
  await session.waitFor(/\d+ of \d+ matches \(/);
  session.send("\x03");
  expect(await session.exit()).toBe(130);
});
