import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { COMMAND, cleanEnvironment, Emulator, KEYS } from "./mod.ts";
import { fixture, Home } from "./support/home.ts";
import { HELP, statusOf } from "./support/pong.ts";
import { IS_WINDOWS, press, startProgram } from "./support/start.ts";

const PLAIN = readFileSync(fixture("golden-goal-plain"), "utf8");
const HAS_ASCIINEMA = spawnSync("asciinema", ["--version"]).status === 0;
const [HOME, END] = ["\x1b[H", "\x1b[F"];

describe("the viewer", () => {
  it("pauses, seeks, changes speed and plays to the end", async () => {
    const session = new Home().start(["replay", fixture("pong-solo"), "--ascii"]);
    await session.waitFor("/00:37 x1");
    await press(session, ` ${HOME}`, "Paused 00:00");
    await press(session, KEYS.right, "Paused 00:05");
    await press(session, ",", "Paused 00:04");
    await press(session, "5", "Paused 00:18");
    await session.waitFor("Level 4");
    await press(session, "0", "Level 1");
    await press(session, "h", "verified, a whole game");
    await press(session, `x9${KEYS.up.repeat(4)}`, "x16");
    await press(session, " ", "End 00:37");
    await session.waitFor(() => statusOf(session).lives === 0);
    session.send("q");
    expect(await session.exit()).toBe(0);
  });

  it("steps through Golden Goal, reviews it, and takes over as a game that does not count", async () => {
    const home = new Home();
    const session = home.start(["replay", fixture("golden-goal-plain"), "--name", "Ann"]);
    await session.waitFor("take over");
    await press(session, `.${END}`, "Player 1 wins with the golden goal");
    await press(session, "v", "Match review");
    await press(session, "v", "End 00:03");
    await press(session, ",,", "Paused 00:01");
    await press(session, "t", "Player 2 to play");
    await press(session, "qr", "Ann wins: Player 2 resigned");
    expect(home.run(["replay", "--verify"]).stdout).toContain("Ann v Player 2, 0-0, 2 steps");
    expect(home.run(["scores"]).stdout).toContain("No records yet");
  });

  it("takes over Pong where it stands", async () => {
    const session = new Home().start(["replay", fixture("pong-solo"), "--ascii"]);
    await session.waitFor("take over");
    await press(session, " 5", "Paused 00:18");
    await session.waitFor("Level 4");
    const status = statusOf(session);
    await press(session, "t", HELP);
    await session.waitFor("Level 4");
    expect(statusOf(session)).toEqual(status);
  });

  it("is reached from the menu's replays and records, and comes back", async () => {
    const session = Home.fromFixture().start();
    const choose = async (row: string, shows: string): Promise<void> => {
      session.click(await session.waitFor(() => session.screen.find(row)));
      await session.waitFor(shows);
    };
    await choose("Replays", "unfinished");
    await choose("Player 1 lost to hard bot", "/00:32");
    await press(session, "q", "unfinished");
    await press(session, "q", "Quit");
    await choose("Records", "Player 1 v Player 2: won 1, lost 0, drew 1");
    await choose("#1, 12 points by Player 1", "/01:10");
    await press(session, "q", "#1, 12 points by Player 1");
    await press(session, "q", "Quit");
    await choose("Resume", "Player 1 to play");
  });
});

describe("--verify", () => {
  it.each([
    ["is damaged at line 4: its checksum does not match.", PLAIN.replace("4,0", "4,2")],
    ["is unfinished: its 2 steps check out", PLAIN.slice(0, PLAIN.indexOf("kick", 200))],
    [
      "is from a newer Ballpark (format version 2). Upgrade",
      '{"format":"ballpark-replay","version":2}',
    ],
    ["is not a Ballpark replay", "\x1b[2J"],
    ["is empty.", ""],
  ])("exits 1 and says that a file %s", (message, text) => {
    const home = new Home();
    writeFileSync(join(home.path, "game"), text);
    const { status, stdout, stderr } = home.run(["replay", "game", "--verify"]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain(`ballpark: game ${message}`);
  });

  it("passes a file that Windows has saved again, and refuses one past the size limit", () => {
    const home = new Home();
    const path = join(home.path, "game");
    writeFileSync(path, `\uFEFF${PLAIN.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(home.run(["replay", path, "--verify"]).status).toBe(0);
    truncateSync(path, 33554433);
    expect(home.run(["replay", path, "--verify"]).stderr).toContain("over the limit of 33554432");
  });

  it.each(["pong", "golden-goal"])("passes what simulate %s --record writes", (game) => {
    const home = new Home();
    const bots = ["--p1", "easy", "--p2", "medium", "--games", "3", "--seed", "1"];
    const { stdout } = home.run(["simulate", game, ...bots, "--json", "--record", "replays"]);
    expect(home.run(["simulate", game, ...bots, "--json"]).stdout).toBe(stdout);
    const lengths = home.games.map((path) =>
      Number(/^OK.* (\d+) steps/.exec(home.run(["replay", path, "--verify"]).stdout)?.[1]),
    );
    expect(lengths).toHaveLength(3);
    expect(JSON.parse(stdout).length).toMatchObject({
      min: Math.min(...lengths),
      max: Math.max(...lengths),
    });
  });
});

describe("--export", () => {
  function exported(home: Home, ...args: string[]) {
    expect(home.run(["replay", ...args, "--export", "out.cast"]).status).toBe(0);
    const text = readFileSync(join(home.path, "out.cast"), "utf8");
    const [header, ...events] = text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    return { header, events, output: events.map(([, , data]) => data).join("") };
  }

  // https://docs.asciinema.org/manual/asciicast/v2/
  it.each([
    ["pong-solo", 39.83, /Lives 0 +Score 6 +Level 4/],
    ["golden-goal-timed", 12, /2 - 1.*Player 1 wins/s],
  ])("writes %s as asciicast v2, which plays to the last frame", async (name, seconds, last) => {
    const { header, events, output } = exported(new Home(), fixture(name));
    expect(header).toEqual({
      version: 2,
      width: 80,
      height: 24,
      timestamp: expect.toSatisfy(Number.isInteger),
      duration: expect.closeTo(seconds, 1),
      title: expect.stringContaining("Player 1 v "),
      env: { TERM: "xterm-256color" },
    });
    for (const event of events)
      expect(event).toEqual([expect.any(Number), "o", expect.any(String)]);
    const times = events.map(([time]) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect([times[0], times.at(-1)]).toEqual([0, header.duration]);

    const screen = new Emulator({ width: 80, height: 24, kitty: false, answer: () => {} });
    screen.write(output);
    expect(screen.text).toMatch(last);
    expect(screen.modes).toMatchObject({ cursorHidden: false, wrapping: true });
  });

  it.skipIf(!HAS_ASCIINEMA)("is played by asciinema, where that is installed", async () => {
    const home = new Home();
    exported(home, fixture("golden-goal-plain"));
    const session = startProgram("asciinema", ["play", "-s", "20", join(home.path, "out.cast")]);
    expect(await session.exit()).toBe(0);
    expect(session.screen.text).toContain("Player 1 wins with the golden goal");
  });

  it("gives the same file from the viewer's e", async () => {
    const home = new Home();
    exported(home, fixture("pong-solo"));
    const session = home.start(["replay", fixture("pong-solo")]);
    await session.waitFor("take over");
    await press(session, "e", "Wrote");
    expect(readFileSync(join(session.home, "pong-solo.cast"), "utf8")).toBe(
      readFileSync(join(home.path, "out.cast"), "utf8"),
    );
  });

  it("names a wrong ending or a missing folder", () => {
    const run = (out: string) => new Home().run(["replay", fixture("pong-solo"), "--export", out]);
    expect(run("game.ballpark").status).toBe(2);
    expect(run("no/out.cast")).toMatchObject({
      status: 1,
      stderr: "ballpark: cannot write no/out.cast: there is no such file or folder.\n",
    });
  });

  it.skipIf(IS_WINDOWS)("leaves no file behind when it is interrupted", async () => {
    const home = new Home();
    const bots = ["--p1", "hard", "--p2", "hard", "--games", "1", "--seed", "1"];
    home.run(["simulate", "pong", ...bots, "--record", "replays"]);
    const options = { cwd: home.path, env: cleanEnvironment(home.path) };
    const child = spawn(process.execPath, [COMMAND, "replay", "--export", "out.cast"], options);
    await vi.waitUntil(() => readdirSync(home.path).length > 1, { timeout: 20_000, interval: 5 });
    child.kill("SIGINT");
    expect((await once(child, "close"))[0]).toBe(130);
    expect(readdirSync(home.path)).toEqual(["replays"]);
  });
});

it("shows a hostile name as text in every output", async () => {
  const home = new Home();
  const name = "E\x1b]0;x\x07\x9b2J\r\u202ev";
  const live = /\x1b\]|[\x07\x9b\u202e]/;
  const names = ["--name", name, "--name2", name];
  home.run(["golden-goal", "--p2", "human", ...names], "2,0\nresign");
  home.run(["golden-goal", "--p2", "human", ...names], "2,0");
  const calls = ["scores", "scores --json", "resume", "replay --export out.cast"];
  const outputs = calls.map((call) => home.run(call.split(" ")).stdout);
  outputs[3] = readFileSync(join(home.path, "out.cast"), "utf8").replace(/^.+$/gm, (line) =>
    Object.values(JSON.parse(line)).join(),
  );
  outputs.push(home.run(["replay", home.games[0]!, "--verify"]).stdout, home.latest);

  const session = home.start();
  for (const [row, opens] of [
    ["Replays", "0-0"],
    ["Records", "won 1"],
  ] as const) {
    session.click(await session.waitFor(() => session.screen.find(row)));
    session.click(await session.waitFor(() => session.screen.find(opens)));
    await session.waitFor("take over");
    await press(session, END, "wins");
    await press(session, "v", "Match review");
    await press(session, "qqq", "Quit");
  }
  session.click(session.screen.find("Resume")!);
  await session.waitFor("to play");
  for (const output of [...outputs, session.output]) {
    expect(output).toContain("]0;x");
    expect(output).not.toMatch(live);
  }
});

it("lifts the bots' action limit when a person takes their match over", async () => {
  const home = new Home();
  home.run(
    "simulate golden-goal --p1 easy --p2 hard --games 1 --seed 1 --record replays".split(" "),
  );
  const session = home.start(["replay"]);
  await session.waitFor(/wins +\d+ left/);
  await press(session, "0t", "Arrows pick");
  expect(session.screen.lines[0]).not.toContain("left");
});
