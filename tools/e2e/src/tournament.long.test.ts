import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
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

/** Kicks at once until it has made 300 decisions, and then leaves all to `Math.random`. */
const CHANGING = `let decisions = Math.floor(50 * Math.random());
  export default ({ legal }) =>
    decisions++ < 300 && legal.includes("kick") ? "kick" : legal[Math.floor(legal.length * Math.random())];`;
const LAST = "export default ({ legal }) => legal.at(-1);";

function homeWith(files: Record<string, string>): Home {
  const home = new Home();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home.path, name)), { recursive: true });
    writeFileSync(join(home.path, name), text);
  }
  return home;
}

describe("a bot that remembers, and uses Math.random,", () => {
  const run = (home: Home, call: string) => home.run(`${call} --seed 1 --json`.split(" ")).stdout;

  it("gets one table at any --jobs, and in a run that is extended", () => {
    const home = homeWith({ "bot.mjs": CHANGING });
    const call = "tournament golden-goal ./bot.mjs easy random --games";
    const whole = run(home, `${call} 130 --jobs 1 --out whole`);
    expect(JSON.parse(whole).pairings[0].games).toBe(130);
    run(home, `${call} 31 --out parts`);
    expect(run(home, `${call} 130 --jobs 3 --out parts`)).toBe(whole);
    const results = (out: string) => readFileSync(join(home.path, out, "results.jsonl"), "utf8");
    expect(results("parts")).toBe(results("whole"));
  });

  it.each([
    ["", "--jobs 3 --move-time 5000"],
    [" --block 40 --jobs 1", "--block 40 --jobs 3"],
  ])("gets one simulation with '%s' and with '%s'", (one, other) => {
    const home = homeWith({ "bot.mjs": CHANGING });
    const call = "simulate golden-goal --p1 ./bot.mjs --p2 easy --games 120";
    const first = run(home, call + one);
    expect(JSON.parse(first).games).toBe(120);
    expect(run(home, `${call} ${other}`)).toBe(first);
  });
});

it("names every bot that cannot start, and stores nothing", () => {
  const slow = `await new Promise((resolve) => setTimeout(resolve, 60_000)); ${LAST}`;
  const home = homeWith({ "syntax.mjs": "(=>", "bare.mjs": "", "slow.mjs": slow });
  const bots = "./syntax.mjs ./bare.mjs ./slow.mjs exec:/no/such easy";
  const { status, stdout, stderr } = home.run(
    `tournament golden-goal ${bots} --start-time 500 --jobs 4 --out c`.split(" "),
  );
  expect([status, stdout, existsSync(join(home.path, "c"))]).toEqual([1, "", false]);
  expect(stderr).toMatch(
    /syntax.mjs could not be loaded.*bare.mjs needs a default.*slow.mjs is still loading after 1.5 s.*--start-time.*no.such exited/s,
  );
});

describe("a folder knows its code:", () => {
  const CALL = "--games 4 --seed 1 --json".split(" ");
  const PYTHON = python("golden-goal").split(" ")[0];
  const PROGRAM = `import json, sys, plan
for line in sys.stdin:
    legal = json.loads(line).get("legal")
    if legal: print(legal[plan.PICK])`;
  const GAME = `import { size } from "./size.mjs";
    export default { draw() {}, game: { id: "take", start: () => ({ left: size, turn: 1 }),
      seats: ({ left, turn }) => (left > 0 ? [turn] : []), legal: () => ["1", "2"],
      step: ({ left, turn }, { p1, p2 }) => ({ state: { left: left - (p1 ?? p2), turn: 3 - turn }, events: [] }),
      winner: ({ left, turn }) => (left > 0 ? null : turn) } };`;
  const FILES = {
    "bot.mjs": `import { pick } from "./plan.mjs"; import { appendFileSync } from "node:fs";
      export default ({ legal }) => (appendFileSync("log.txt", "."), legal.at(pick));`,
    "plan.mjs": "export const pick = -1;",
    "bot.py": PROGRAM,
    "plan.py": "PICK = -1",
    "game.mjs": GAME,
    "size.mjs": "export const size = 7;",
  };

  it.each([
    ["golden-goal", "./bot.mjs", "plan.mjs", "export const pick = 0;", "4 of 12 games are in"],
    ["golden-goal", `${PYTHON} bot.py`, "plan.py", "PICK = 0", "4 of 12 games are in"],
    [
      "./game.mjs",
      "./bot.mjs",
      "size.mjs",
      "export const size = 12;",
      "every game is played again",
    ],
  ])("in %s, %s plays again when %s changes", (game, bot, file, text, told) => {
    const home = homeWith(FILES);
    const rivals = game === "golden-goal" ? ["easy", "hard"] : ["random"];
    const run = (...more: string[]) =>
      home.run(["tournament", game, bot, ...rivals, ...CALL, ...more]);
    const before = run("--out", "c").stdout;
    expect(run("--out", "c").stderr).toMatch(/^ballpark: (\d+) of \1 games are in c already/);
    writeFileSync(join(home.path, file), text);
    const after = run("--out", "c");
    expect(after.stderr).toContain(told);
    expect(after.stdout).not.toBe(before);
    expect(after.stdout).toBe(run().stdout);
    const lines = readFileSync(join(home.path, "c/results.jsonl"), "utf8").trim().split("\n");
    expect(lines).toHaveLength(rivals.length === 2 ? 12 : 4);
  });

  it("a bot that is edited during a run stops it", () => {
    const edit = `import { appendFileSync } from "node:fs";
      export default ({ legal }) => (appendFileSync("bot.mjs", " "), legal[0]);`;
    const { status, stderr } = homeWith({ "bot.mjs": edit }).run([
      "tournament",
      "golden-goal",
      "./bot.mjs",
      "easy",
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("bot.mjs was changed while")]);
  });

  it("version 1 keeps only the games of built-in bots, under rules that still fit its replays", () => {
    const home = homeWith(FILES);
    const run = () =>
      home.run([
        "tournament",
        "./game.mjs",
        "./bot.mjs",
        "random",
        "search",
        ...CALL,
        "--out",
        "c",
      ]);
    const terms = join(home.path, "c/tournament.json");
    const asVersion1 = () => {
      const { code, gameCode, block, blockGrowth, ...rest } = JSON.parse(
        readFileSync(terms, "utf8"),
      );
      writeFileSync(terms, JSON.stringify({ ...rest, version: 1 }));
    };
    const { stdout } = run();
    asVersion1();
    expect(run()).toMatchObject({
      stdout,
      stderr: expect.stringContaining("4 of 12 games are in"),
    });
    asVersion1();
    writeFileSync(join(home.path, "size.mjs"), "export const size = 12;");
    expect(run().stderr).toContain("every game is played again");
  });
});

describe("a class's folder", () => {
  const ANY =
    "const skip = Math.floor(9 * Math.random()); export default ({ legal, random }) => legal[(skip + random.int(0, 99)) % legal.length];";
  const FILES = { "class/bo.mjs": ANY, "class/cy/bot.mjs": ANY, "class/di.mjs": LAST };
  const CALL = "easy --games 4 --seed 1 --json".split(" ");

  it("plays only the games of an entry that is late, changed or mended, and keeps those of one that leaves", () => {
    const home = homeWith(FILES);
    const at = (name: string) => join(home.path, name);
    const check = (kept: string, folder = "class") => {
      const call = ["tournament", "golden-goal", folder, ...CALL];
      const { stdout, stderr } = home.run([...call, "--out", "out"]);
      expect(stderr).toContain(kept);
      expect(stdout).toBe(home.run(call).stdout);
      const lines = readFileSync(at("out/results.jsonl"), "utf8").trim().split("\n");
      const results = lines.map((line) => JSON.parse(line));
      expect(results).toHaveLength(4 * JSON.parse(stdout).pairings.length);
      for (const { p1, p2, replay } of results)
        expect(readFileSync(at(`out/${replay}`), "utf8")).toMatch(
          new RegExp(`"${p1} bot".*"${p2} bot"`),
        );
    };
    check("");
    writeFileSync(at("class/al.mjs"), ANY);
    check("24 of 40 games are in");
    writeFileSync(at("class/bo.mjs"), "(=>");
    check("24 of 24 games are in");
    writeFileSync(at("class/di.mjs"), ANY);
    check("12 of 24 games are in");
    writeFileSync(at("class/bo.mjs"), ANY);
    check("36 of 40 games are in");
    renameSync(at("class"), at("moved"));
    check("40 of 40 games are in", at("moved"));
    expect(readdirSync(at("out")).filter((name) => name.endsWith(".ballpark"))).toHaveLength(40);
  });

  it("does not count one bot's games for another that takes its name", () => {
    const home = homeWith({ "bot.mjs": LAST });
    const run = (bot: string) =>
      home.run(["tournament", "golden-goal", bot, "medium", ...CALL, "--out", "out"]).stderr;
    run("hard=./bot.mjs");
    for (const bot of ["hard", "hard=random"]) expect(run(bot)).toContain("4 of 12 games are in");
  });

  it("stores a failed trial, until the bot is mended", () => {
    const broken = `import { appendFileSync } from "node:fs";
      export default () => appendFileSync("asked" + ".txt", ".");`;
    const home = homeWith({ "class/al.mjs": broken });
    const run = (games: number) =>
      home.run(`tournament golden-goal class easy --games ${games} --out out`.split(" "));
    const asked = () => readFileSync(join(home.path, "asked.txt"), "utf8");
    expect(run(12).stderr).toContain("failed in 5 of 5 trial games");
    // Its grade adds to those five, by as many questions as were sent ahead of its first fault.
    const inFirstRun = asked();
    expect(run(14).stderr).toContain("the bot al forfeits its games unplayed");
    expect(asked()).toBe(inFirstRun);
    writeFileSync(join(home.path, "class/al.mjs"), LAST);
    expect(run(14).stderr).not.toContain("forfeit");
  });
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

  it("takes one tournament at a time", async () => {
    const out = join(new Home().path, "out");
    const runs = [1, 2].map(
      () => new Piped([...CALL, "--games", "1000000", "--jobs", "1", "--out", out]),
    );
    const refused = await Promise.race(runs.map((run) => run.exit()));
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining("is in use")]);
    const other = runs.find((run) => run !== refused) as Piped;
    await other.waitFor(() => readdirSync(out).length > 10);
    other.child.kill("SIGKILL");
    await other.exit();
  });

  it("gives replays the names of the table", () => {
    const home = homeWith({ "old/bot.mjs": LAST, "new/bot.mjs": LAST });
    home.run("tournament golden-goal old/bot.mjs new/bot.mjs --games 1 --out .".split(" "));
    const { stdout } = home.run(["replay", "golden-goal-000001.ballpark", "--verify"]);
    expect(stdout).toContain("old/bot.mjs bot v new/bot.mjs bot");
  });

  it("opens a folder of version 2, with every game", () => {
    const home = new Home();
    cpSync(join(FIXTURES, "../tournament-2"), home.path, { recursive: true });
    const call =
      "tournament golden-goal ./bot.mjs ./broken.mjs ./broken.mjs easy --opening 2 --json --games 4".split(
        " ",
      );
    const { stdout, stderr } = home.run([...call, "--out", "."]);
    expect(stderr).toContain("12 of 24 games are in");
    expect(stdout).toBe(home.run([...call, "--seed", "kept"]).stdout);
  });

  it("keeps replays that verify, also of a forfeit and of a draw at the limit", () => {
    const home = homeWith({ "bot.mjs": "export default () => process.exit(0)" });
    home.run([
      ..."tournament pong easy hard ./bot.mjs --games 1 --max-steps 99 --out .".split(" "),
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

    it("keeps its games when a bot is put at the head of the list", () => {
      const home = withFixture();
      const call = "tournament golden-goal random hard easy medium --games 4 --json".split(" ");
      const { stdout, stderr } = home.run([...call, "--out", "."]);
      expect(stderr).toContain("6 of 24 games are in");
      const fresh = home.run([...CALL, "random", "--games", "4", "--seed", "kept"]);
      expect(JSON.parse(stdout).standings).toEqual(JSON.parse(fresh.stdout).standings);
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

    it("refuses a line that is too long to be a result", () => {
      const home = withFixture();
      truncateSync(join(home.path, "results.jsonl"), 300e6);
      const { status, stderr } = home.run([...CALL, "--out", "."], "", {
        NODE_OPTIONS: "--max-old-space-size=256",
      });
      expect([status, stderr]).toEqual([1, expect.stringContaining("a line is over the limit")]);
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
      [["--opening", "2"], "no opening"],
    ])("is left alone by a call with %s", (more, difference) => {
      const home = withFixture();
      const before = readdirSync(home.path);
      const { status, stderr } = home.run([...CALL, ...more, "--out", "."]);
      expect([status, readdirSync(home.path)]).toEqual([2, before]);
      expect(stderr).toContain(`holds a tournament with ${difference}.`);
    });
  });
});
