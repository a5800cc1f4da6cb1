import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { Home } from "./support/home.ts";
import { IS_WINDOWS } from "./support/start.ts";

const MODULE = "export default ({ legal }) => legal.at(-1);";
const PYTHON = `import json, sys
for line in sys.stdin:
    legal = json.loads(line).get("legal")
    if legal: print(legal[-1])
`;
const QUICK = "--games 2 --max-actions 6 --seed 1".split(" ");

/** Every file is executable, as it is from a FAT disk. */
function homeWith(files: Record<string, string>, mode = 0o755): Home {
  const home = new Home();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home.path, name)), { recursive: true });
    writeFileSync(join(home.path, name), text, { mode });
  }
  return home;
}

function league(home: Home, ...words: string[]) {
  const run = home.run(["tournament", "golden-goal", ...words, ...QUICK, "--json"]);
  const { standings = [], excluded = [] } = JSON.parse(run.stdout || "{}");
  return {
    ...run,
    forfeits: Object.fromEntries(standings.map(({ bot, forfeits }) => [bot, forfeits])),
    excluded: Object.fromEntries(excluded.map(({ bot, cause }) => [bot, cause])),
  };
}

describe.skipIf(IS_WINDOWS)("a bot that is named", () => {
  const ODD = `a 'b' "c" $(touch x) $HOME.py`;
  const simulate = (home: Home, bot: string, ...flags: string[]) =>
    home.run(["simulate", "golden-goal", "--p1", bot, "--p2", "easy", ...QUICK, ...flags]);

  it.each([
    [
      "bot.py",
      "bot.py",
      { "bot.py": `\uFEFF#!/usr/bin/env python3\n${PYTHON}`.replaceAll("\n", "\r\n") },
      0o644,
    ],
    [ODD, ODD, { [ODD]: PYTHON }, 0o644],
    ["mine", "./mine", { mine: `#!/usr/bin/env python3\n${PYTHON}` }, 0o755],
    ["bot.js", "bot.js", { "bot.js": `#!/usr/bin/env node\n${MODULE}` }, 0o755],
    ["lr=1/bot.ts", "lr=1/bot.ts", { "lr=1/bot.ts": `type A = 1; ${MODULE}` }, 0o644],
    ["Ann Lee=a=b.py", "Ann Lee", { "a=b.py": PYTHON }, 0o644],
    ["exec:X=1 python3 b.py", "exec:X=1 python3 b.py", { "b.py": PYTHON }, 0o644],
    ["ann=exec:X=1 python3 b.py", "ann", { "b.py": PYTHON }, 0o644],
    [
      "ann=ann",
      "ann",
      { "ann/bot.mjs": `if (!process.cwd().endsWith("ann")) throw 1; ${MODULE}` },
      0o644,
    ],
  ])("as %s plays as %s", (bot, name, files, mode) => {
    const { stdout, stderr } = simulate(homeWith(files, mode), bot, "--json");
    expect(stdout, stderr).toContain(`"bots":${JSON.stringify([name, "easy"])}`);
  });

  it("has its name in a replay", () => {
    const home = new Home();
    simulate(home, "Ann=hard", "--record", "games");
    const [file = ""] = readdirSync(join(home.path, "games"));
    expect(readFileSync(join(home.path, "games", file), "utf8")).toContain(
      '"Ann bot","who":"hard"',
    );
  });

  it("stops a league if it cannot start", () => {
    const home = homeWith({ "c/a.mjs": MODULE, "c/b.mjs": MODULE, "bad.py": "import nothing" });
    const { status, stdout, stderr } = league(home, "c", "bad.py");
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain("(ModuleNotFoundError: No module named 'nothing', at bad.py:1)");
  });
});

describe.skipIf(IS_WINDOWS)("a folder of bots", () => {
  it("enters what can play, sets aside other attempts, and passes over the rest", () => {
    const clutter =
      "README.md notes.pdf .DS_Store __MACOSX/._ann.py __pycache__/a.pyc node_modules/a/index.js old/tournament.json";
    const home = homeWith({
      ...Object.fromEntries(clutter.split(" ").map((name) => [`c/${name}`, "text"])),
      "c/ann.py": `import shared\n${PYTHON}`,
      "c/ann.mjs": MODULE,
      "c/shared.py": "",
      "c/=Zoe\u0308\u0007.ts": MODULE,
      "c/bo b/bot.mjs": `import { readFileSync } from "node:fs"; readFileSync("weights.json"); ${MODULE}`,
      "c/bo b/weights.json": "1",
      "c/cy/bot": `#!/usr/bin/env python3\nopen("bot.c")\n${PYTHON}`,
      "c/cy/bot.c": "",
      "c/both/bot.py": PYTHON,
      "c/both/bot.js": MODULE,
      "c/java/Bot.java": "",
      "c/late.zip": "",
      "c/saved.py.txt": PYTHON,
      "c/syntax.py": "\ndef (",
      "c/throws.py": "import json\njson.loads('')",
    });
    symlinkSync("nowhere", join(home.path, "c/gone.py"));
    const { status, forfeits, excluded } = league(home, "c", "easy");
    expect(status).toBe(0);
    expect(forfeits).toEqual({
      "=Zoë\uFFFD": 0,
      "ann.mjs": 0,
      "ann.py": 0,
      "bo b": 0,
      cy: 0,
      easy: 0,
    });
    expect(Object.entries(excluded)).toEqual(
      [
        ["both", /has bot.js and bot.py/],
        ["gone", /broken link/],
        ["java", /It has Bot.java/],
        ["late", /late.zip is not a module/],
        ["saved.py", /saved.py.txt is not a module/],
        ["syntax", /SyntaxError: .*, at syntax.py:2/],
        ["throws", /JSONDecodeError: .*, at throws.py:2/],
      ].map(([name, cause]) => [name, expect.stringMatching(cause as RegExp)]),
    );
  });

  it("prints who was set aside, and needs two that are left", () => {
    const home = homeWith({ "c/a.mjs": MODULE, "c/b.mjs": "" });
    const { stdout } = home.run(["tournament", "golden-goal", "c", "easy", ...QUICK]);
    expect(stdout).toMatch(/Set aside\nb: .*needs a default export/);
    const { status, stderr } = league(home, "c");
    expect(status).toBe(1);
    expect(stderr).toMatch(/b is set aside: .*at least two bots, and only a can play/s);
  });

  it("takes no file's name for a command", () => {
    const home = homeWith({ "exec:exit 1;.py": PYTHON, "exec:exit 2;/bot.py": PYTHON });
    expect(league(home, ".").forfeits).toEqual({ "exec:exit 1;": 0, "exec:exit 2;": 0 });
  });

  it("is one bot if it has an index", () => {
    const home = homeWith({ "c/index.mjs": MODULE, "c/other.mjs": MODULE });
    expect(league(home, "c", "easy").forfeits).toEqual({ "./c": 0, easy: 0 });
  });

  it("waits side by side for bots that are slow to start, and sets aside one that hangs", () => {
    const waitFor = (name: string) =>
      `import os, time\nwhile not os.path.exists("${name}"): time.sleep(0.01)\n${PYTHON}`;
    const home = homeWith({
      "c/a.py": waitFor("begun"),
      "c/b.py": `open("begun", "w")\n${waitFor("never")}`,
    });
    const { forfeits, excluded } = league(home, ..."c easy --jobs 1 --start-time 1000".split(" "));
    expect(forfeits).toEqual({ a: 0, easy: 0 });
    expect(excluded).toEqual({ b: expect.stringContaining("gave no first answer in 2 s") });
  });
});
