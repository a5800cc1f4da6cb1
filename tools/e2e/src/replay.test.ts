import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { COMMAND, cleanEnvironment, Emulator } from "./mod.ts";
import { fixture, Home } from "./support/home.ts";
import { IS_WINDOWS, startProgram } from "./support/start.ts";

const PLAIN = readFileSync(fixture("golden-goal-plain"), "utf8");
const HAS_ASCIINEMA = spawnSync("asciinema", ["--version"]).status === 0;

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

  it("names a wrong ending or a missing folder", () => {
    const run = (out: string) => new Home().run(["replay", fixture("pong-solo"), "--export", out]);
    expect(run("game.ballpark").status).toBe(2);
    expect(run("no/out.cast")).toMatchObject({
      status: 1,
      stderr: "ballpark: cannot write no/out.cast: there is no such file or folder.\n",
    });
  });

  it.each(["out.cast", "out.html"])("replaces %s only if it is ours, or by force", (name) => {
    const home = new Home();
    const run = (...flags: string[]) =>
      home.run(["replay", fixture("golden-goal-plain"), "--export", name, ...flags]);
    const file = join(home.path, "theirs");
    const theirs = '{"version":2,"width":80,"height":24}\n[0,"o","<html>"]\n';
    writeFileSync(file, theirs);
    (IS_WINDOWS ? linkSync : symlinkSync)(file, join(home.path, name));
    expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
    expect(readFileSync(file, "utf8")).toBe(theirs);
    expect([run("--force").status, run().status]).toEqual([0, 0]);
    expect(readFileSync(join(home.path, name), "utf8")).toContain("Player 1");
    expect(lstatSync(join(home.path, name)).isSymbolicLink()).toBe(!IS_WINDOWS);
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
