import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HELP, RETURNED, statusOf } from "@ballpark/pong-ui/testing/court";
import { describe, expect, it } from "vitest";
import { KEYS, type Session } from "./mod.ts";
import { lineUpShot, playGoldenGoal, SCORES } from "./support/golden-goal.ts";
import { Home } from "./support/home.ts";
import { Piped } from "./support/piped.ts";
import { playPong } from "./support/pong.ts";
import { answer, IS_WINDOWS, press, startScript } from "./support/start.ts";

const TWO_PEOPLE = ["golden-goal", "--p2", "human", "--json"];
const firstLine = (output: string): unknown => JSON.parse(output.split("\n")[0] as string);

type Ending = { how: string; end: (session: Session) => unknown; losesSeconds: number };
const ENDINGS: Ending[] = [
  { how: "q", end: (session) => answer(session, "qy"), losesSeconds: 0 },
  { how: "Ctrl+C", end: (session) => session.send(KEYS.ctrlC), losesSeconds: 0 },
  { how: "a closed terminal", end: (session) => session.hangUp(), losesSeconds: 0 },
  { how: "kill -9", end: (session) => session.signal("SIGKILL"), losesSeconds: 2 },
];

describe.each(IS_WINDOWS ? ENDINGS.slice(0, 2) : ENDINGS)("after $how", ({ end, losesSeconds }) => {
  it("Pong goes on where it was", async () => {
    const home = new Home();
    const before = await playPong([...RETURNED, "--level", "2"], { env: home.env });
    const seconds = losesSeconds + 1;
    await before.waitFor(() => statusOf(before).seconds >= seconds);
    await end(before);
    await before.exit();

    const after = home.start(["resume", "--ascii"]);
    await after.waitFor(HELP);
    await after.waitFor("Level 2");
    expect(statusOf(after).seconds).toBeGreaterThanOrEqual(seconds - losesSeconds);
    expect(home.games).toHaveLength(1);
  });

  it("a timed match goes on with every action, its luck and its clock", async () => {
    const home = new Home();
    const before = await playGoldenGoal([...SCORES, "--time", "2m"], { env: home.env });
    await before.waitFor("01:59");
    await lineUpShot(before);
    await end(before);
    await before.exit();

    const { stdout } = home.run(["resume", "--json"], "kick\nresign");
    const timeLeft = expect.toSatisfy((seconds) => seconds > 60 && seconds < 120);
    expect(firstLine(stdout)).toMatchObject({ p1: [3, 1], p2: [4, 0], timeLeft });
    expect(home.run(["replay", "--verify"]).stdout).toContain("Ann v Bob, 1-0, 4 steps");
    expect(home.run(["resume"]).stderr).toContain("there is no unfinished game");
  });
});

it("drops a line that a crash cut short, and passes over a damaged game without touching it", () => {
  const home = new Home();
  for (const moves of ["2,0\n4,0", "2,2"]) home.run(TWO_PEOPLE, moves);
  const [cut, damaged] = home.games as [string, string];
  const text = home.latest.replace('"2,2"', '"2,0"');
  writeFileSync(damaged, text);
  writeFileSync(cut, readFileSync(cut).subarray(0, -20));

  const { stdout, stderr } = home.run(["resume", "--json"], "resign");
  expect(stderr).toContain(`${damaged} is damaged at line 2`);
  expect(firstLine(stdout)).toMatchObject({ p1: [2, 0], p2: [4, 1] });
  expect(readFileSync(damaged, "utf8")).toBe(text);
  expect(home.run(["replay", "--verify"]).status).toBe(0);
});

it("leaves a game of Pong alone when there is no terminal to resume it in", () => {
  const home = Home.fromFixture();
  home.run(["resume"], "resign");
  const { games } = home;
  expect(home.run(["resume"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Pong"),
  });
  expect(home.games).toEqual(games);
});

it("never loads a bot that a file names", async () => {
  const home = new Home();
  const mark = join(home.path, "loaded");
  writeFileSync(
    join(home.path, "bot.mjs"),
    `(await import("node:fs")).writeFileSync(${JSON.stringify(mark)}, "");
     export default ({ legal }) => legal[0];`,
  );
  home.run(["golden-goal", "--p2", join(home.path, "bot.mjs")], "2,0");
  expect(home.latest).toContain('"who":"./bot.mjs"');
  rmSync(mark);

  const viewer = home.start(["replay"]);
  cpSync(join(home.path, "bot.mjs"), join(viewer.home, "bot.mjs"));
  await viewer.waitFor("take over");
  const { games, latest } = home;
  const { stderr, status } = home.run(["resume"], "resign");
  expect([status, home.games, home.latest]).toEqual([1, games, latest]);
  const { stdout } = home.run(["resume", "--p2", "medium"], "resign");
  await press(viewer, "t", "medium bot");
  expect(stderr).toContain("never loaded");
  expect(stdout).toContain("medium bot wins");
  expect(existsSync(mark)).toBe(false);
});

it("leaves a file and its name alone, as an editor saved it, until a step is taken", () => {
  const home = new Home();
  home.run(TWO_PEOPLE, "2,0");
  const { games, latest } = home;
  const saved = `\uFEFF${latest.replaceAll("\n", "\r\n")}`;
  writeFileSync(games[0] as string, saved);
  expect(home.run(["resume"]).status).toBe(0);
  expect([home.games, home.latest]).toEqual([games, saved]);
  home.run(["resume"], "4,0\nresign");
  expect(home.run(["replay", "--verify"]).stdout).toContain("3 steps");
});

describe("two Ballparks at once", () => {
  it("keep both games, and a game in play cannot be resumed", async () => {
    const home = new Home();
    const both = [1, 2].map(() => new Piped(TWO_PEOPLE.join(" "), { env: home.env }));
    for (const game of both) game.child.stdin.write("2,0\n");
    await Promise.all(both.map((game) => game.waitFor(() => game.json.length === 2)));
    expect(home.run(["resume"]).stderr).toContain("there is no unfinished game");
    await Promise.all(both.map((game) => game.finish("resign\n")));
    expect(home.run(["scores"]).stdout).toContain("won 2, lost 0");
  });

  it("never resume the same game", async () => {
    const home = new Home();
    for (const move of ["2,0", "2,2"]) home.run(TWO_PEOPLE, move);
    const all = [1, 2, 3].map(() => new Piped("resume --json", { env: home.env }));
    await Promise.all(
      all.map((game) => game.waitFor(() => game.json.length > 0 || game.status === 1)),
    );
    expect(all.map(({ json }) => `${json[0]?.p1 ?? "none"}`).sort()).toEqual([
      "2,0",
      "2,2",
      "none",
    ]);
    expect(all.flatMap(({ errors }) => errors)).toEqual([expect.stringContaining("no unfinished")]);
  });
});

describe("when saving fails", () => {
  it("says so once, and plays on", () => {
    const home = new Home();
    writeFileSync(home.replays, "in the way");
    const { status, stdout, stderr } = home.run([...TWO_PEOPLE, ...SCORES], "3,1\n4,0\nkick");
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr: `ballpark: Games cannot be saved in ${home.replays}: a file is in the way. Play goes on.\n`,
    });
    expect(stdout).toContain('"winner":1');
  });

  it("does not promise to keep a game that cannot be saved", async () => {
    const session = await playGoldenGoal([], { env: { BALLPARK_HOME: process.execPath } });
    await press(session, "q", "It could not be saved");
  });

  // A limit of one block stands in for a full disk: a write is cut short, and the next one fails.
  const withNoRoom = (home: Home, call: string): Session =>
    startScript(`ulimit -f 1; ballpark ${call}`, { env: home.env });

  it.skipIf(IS_WINDOWS)("plays Pong to its end on a disk that fills up", async () => {
    const home = new Home();
    // The name takes up most of the room, so that a short game runs out of it.
    const session = withNoRoom(
      home,
      `pong --seed 2 --lives 3 --countdown 0 --name ${"n".repeat(64)}`,
    );
    await session.waitFor(HELP);
    await press(session, "x", "Games cannot be saved");
    await session.waitFor("Game over");
    session.send("n");
    expect(await session.exit()).toBe(0);
    expect(session.screen.history).not.toContain("cannot be saved");
    expect(home.run(["replay", "--verify"]).stderr).toContain("is unfinished");
  });

  it.skipIf(IS_WINDOWS)("keeps all of a game that is resumed on a full disk", async () => {
    const home = new Home();
    home.run(TWO_PEOPLE, "2,0\n4,0\n2,1\n4,1\n".repeat(8));
    const saved = home.latest;
    const session = withNoRoom(home, "resume --plain");
    await session.waitFor("Legal");
    await press(session, "2,0\r", "Games cannot be saved");
    session.send("quit\r");
    expect(await session.exit()).toBe(0);
    expect(home.latest).toBe(saved);
    expect(readdirSync(home.replays)).toHaveLength(1);
  });
});
