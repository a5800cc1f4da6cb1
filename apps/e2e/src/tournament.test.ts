import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BOTS, python } from "./support/bots.ts";
import { FIXTURES, Home } from "./support/home.ts";
import { Piped } from "./support/piped.ts";

it("gives the same result for a seed at any --jobs", async () => {
  const files = {
    "moody.mjs":
      'export default ({ legal, random }) => (random.float() < 0.003 ? "?" : random.pick(legal))',
  };
  const bots = ["hard", `${BOTS}/golden-goal.mjs`, python("golden-goal"), "./moody.mjs"];
  const call = ["tournament", "golden-goal", ...bots, ..."--games 41 --seed 1 --json".split(" ")];
  const [one, three] = await Promise.all(
    ["1", "3"].map((jobs) => new Piped([...call, "--jobs", jobs], { files }).finish()),
  );
  expect(one?.json[0]?.standings).toMatchObject([
    ...Array(3).fill({ games: 123, forfeits: 0 }),
    { bot: "./moody.mjs", forfeits: expect.toSatisfy((count) => count > 0) },
  ]);
  expect(three?.stdout).toBe(one?.stdout);
});

it("simulates the same games on one core and on several", async () => {
  const call = "simulate golden-goal --p1 easy --p2 medium --games 100000 --seed 1 --jobs";
  const [one, three] = await Promise.all([1, 3].map((n) => new Piped(`${call} ${n}`).finish()));
  expect(one?.stdout).toContain("100000 games");
  expect(three?.stdout).toBe(one?.stdout);
});

describe("--out", () => {
  const CALL = "tournament golden-goal easy medium hard --json".split(" ");

  it("goes on after a kill, and ends as if there had been none", async () => {
    const home = new Home();
    const out = join(home.path, "out");
    const results = join(out, "results.jsonl");
    const killed = new Piped([...CALL, "--games", "1000000", "--out", out]);
    await expect.poll(() => readdirSync(out).length, { timeout: 20_000 }).toBeGreaterThan(20);
    killed.child.kill("SIGKILL");
    await killed.exit();
    const lines = readFileSync(results, "utf8").split("\n");
    truncateSync(results, lines.slice(0, 10).join("\n").length + 9);

    const resumed = home.run([...CALL, "--games", "20", "--out", out]);
    expect(resumed.stderr).toContain("10 of 60 games are in");
    const { seed } = JSON.parse(resumed.stdout);
    expect(resumed.stdout).toBe(home.run([...CALL, "--games", "20", "--seed", seed]).stdout);
    expect(home.run([...CALL, "--games", "20", "--out", out])).toMatchObject({
      stdout: resumed.stdout,
      stderr: expect.stringContaining("60 of 60 games are in"),
    });
  });

  it("keeps replays that verify, also of a forfeit and of a draw at the limit", () => {
    const home = new Home();
    home.run([
      ..."tournament pong easy hard exec:exit --games 1 --max-steps 99 --out .".split(" "),
    ]);
    const results = readFileSync(join(home.path, "results.jsonl"), "utf8").trim().split("\n");
    expect(results.map((line) => JSON.parse(line))).toMatchObject([
      { game: 1, p1: "easy", p2: "hard", winner: "draw", length: 99 },
      { game: 2, winner: 1, forfeit: { seat: 2, cause: expect.stringContaining("exited") } },
      { game: 3, replay: "pong-000003.ballpark" },
    ]);
    for (const name of ["pong-000001.ballpark", "pong-000002.ballpark"])
      expect(home.run(["replay", name, "--verify"]).stdout).toMatch(/^OK/);
  });

  describe("of version 1", () => {
    const withFixture = (): Home => {
      const home = new Home();
      cpSync(join(FIXTURES, "../tournament"), home.path, { recursive: true });
      return home;
    };

    it("opens, and can be extended", () => {
      const home = withFixture();
      const { stdout, stderr } = home.run([...CALL, "--games", "4", "--out", "."]);
      expect(stderr).toContain("6 of 12 games are in");
      expect(stdout).toBe(home.run([...CALL, "--games", "4", "--seed", "kept"]).stdout);
    });

    it("says which line is missing, and plays on from there once", () => {
      const home = withFixture();
      const results = join(home.path, "results.jsonl");
      writeFileSync(results, readFileSync(results, "utf8").replace(/.*"game":3,.*\n/, ""));
      const run = () => home.run([...CALL, "--games", "2", "--out", "."]);
      const [first, second] = [run(), run()];
      expect(first.stderr).toContain("results.jsonl has no sound line for game 3");
      expect(second.stderr.trim()).toBe("ballpark: 6 of 6 games are in . already.");
      expect(second.stdout).toBe(first.stdout);
    });

    it("names results that cannot be read", () => {
      const home = withFixture();
      rmSync(join(home.path, "results.jsonl"));
      mkdirSync(join(home.path, "results.jsonl"));
      const { status, stderr } = home.run([...CALL, "--out", "."]);
      expect([status, stderr]).toEqual([1, expect.stringContaining("go on from results.jsonl")]);
    });

    it.each([
      [["--seed", "other"], 'seed "kept"'],
      [["--skill"], "skill false"],
      [["random"], 'bots ["easy","medium","hard"]'],
    ])("is left alone by a call with %s", (more, difference) => {
      const home = withFixture();
      const before = readdirSync(home.path);
      const { status, stderr } = home.run([...CALL, ...more, "--out", "."]);
      expect([status, readdirSync(home.path)]).toEqual([2, before]);
      expect(stderr).toContain(`holds a tournament with ${difference}.`);
    });
  });
});
