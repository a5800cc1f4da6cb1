import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { COMMAND } from "./mod.ts";
import { isRunning, python } from "./support/bots.ts";
import { Home } from "./support/home.ts";
import { Piped } from "./support/piped.ts";
import { expectRestored, IS_WINDOWS, press, startScript } from "./support/start.ts";

const POSITION = "as player 1 at --p1 2,1 --p2 4,1 --ball 2,1 --turn 1";
const ADVICE =
  "To repeat the game and see the position, add --seed 1 --move-time 2000 to the call.";

function simulate(bot: string, source = "", ...flags: string[]): Piped {
  const call = ["simulate", "golden-goal", "--p1", bot, "--p2", "easy", "--seed", "1", "--json"];
  return new Piped([...call, ...flags], { files: { "bot.mjs": source } });
}

describe("the Python bots", () => {
  it("beat easy at Golden Goal, the same way for a seed", async () => {
    const runs = [1, 2].map(() => simulate(python("golden-goal"), "", "--games", "200").finish());
    const [first, second] = await Promise.all(runs);
    expect(first?.json[0]?.score).toBeGreaterThan(0.65);
    expect(second?.stdout).toBe(first?.stdout);
  });

  it("beat easy at Pong, from either side", async () => {
    const call = ["tournament", "pong", "easy", python("pong"), "--games", "2", "--json"];
    const { json } = await new Piped([...call, "--seed", "1"]).finish();
    expect(json[0]?.standings).toMatchObject([{ bot: python("pong"), wins: 2 }, { forfeits: 0 }]);
  });
});

describe.each([
  ["beside the games", []],
  ["on a clock", ["--move-time", "5000"]],
])("a module %s", (_, flags) => {
  it.each([
    ["export default () => process.exit(0)", `${POSITION}, exited with status 0`],
    [
      'export default ({ legal }) => { setTimeout(() => { throw new Error("boom"); }); return legal[0]; }',
      /bot.mjs, as player 1 at --p1 .*, threw later: boom \(.\/bot.mjs:1\)$/,
    ],
    ['export default ({ legal }) => (Promise.reject("no"), legal[0])', "threw later: 'no'"],
    ["await new Promise(() => {})", "./bot.mjs never finishes loading"],
    ["process.exit(3)", "./bot.mjs exited with status 3"],
  ])("is named when it does this: %s", async (source, cause) => {
    const run = await simulate("./bot.mjs", source, "--games", "100000", ...flags).finish();
    expect([run.status, run.stdout]).toEqual([1, ""]);
    expect(run.errors.at(-1)).toMatch(cause);
  });

  it("gets the same games, whatever it prints or leaves running", async () => {
    const source = `import { writeSync } from "node:fs";
      setInterval(() => {}, 10);
      process.on("exit", () => console.error("saved"));
      const seen = new WeakMap();
      export default ({ legal, random }) => {
        if (!seen.has(random)) writeSync(1, "\\x1b[2Jnew game\\x07\\n"), seen.set(random, true);
        return random.pick(legal);
      }`;
    const [own, builtIn] = await Promise.all([
      simulate("./bot.mjs", source, "--games", "20", ...flags).finish(),
      simulate("random", "", "--games", "20").finish(),
    ]);
    expect(own.stdout.replace("./bot.mjs", "random")).toBe(builtIn.stdout);
    const log = own.errors.filter((line) => !line.includes(" of 20 games"));
    expect(log).toEqual([...Array(20).fill("new game"), "saved"]);
  });
});

it.each([
  ["./bot.rb", "require 'json'"],
  ["./bot", "#include <stdio.h>"],
  ["./bot.js", "process.stdin.resume();"],
])("points to exec: when the program %s is named as a module", async (bot, source) => {
  const call = `simulate golden-goal --p1 ${bot} --p2 easy`;
  const { status, errors } = await new Piped(call, { files: { [bot]: source } }).finish();
  expect([status, errors]).toEqual([1, [expect.stringContaining('"exec:python3 bot.py"')]]);
});

it("drops a flood of output, and still names the bot that ran out of time", async () => {
  const source = 'export default () => { for (;;) console.log("x".repeat(100_000)); }';
  const run = await simulate("./bot.mjs", source, "--move-time", "1500").finish();
  expect(run.stderr.length).toBeLessThan(10_200_000);
  expect(run.errors.at(-1)).toContain(`${POSITION}, gave no answer in 1500 ms`);
});

it("does not hold a slow start against a bot", async () => {
  const wait = "await new Promise((resolve) => setTimeout(resolve, 1500));";
  const files = {
    "bot.mjs": `${wait} export default ({ legal }) => legal[0];`,
    "program.mjs": `import { createInterface } from "node:readline"; ${wait}
      for await (const line of createInterface(process.stdin))
        if (JSON.parse(line).legal) console.log(JSON.parse(line).legal[0]);`,
  };
  const bots = ["./bot.mjs", `exec:"${process.execPath}" program.mjs`];
  const flags = "--games 2 --max-actions 4 --move-time 300 --json".split(" ");
  const run = await new Piped(["tournament", "golden-goal", ...bots, ...flags], { files }).finish();
  expect(run.json[0]?.pairings).toMatchObject([{ games: 2, forfeits: [0, 0] }]);
});

describe.skipIf(IS_WINDOWS)("on a system with signals", () => {
  const LOOP = `import { spawn } from "node:child_process";
    console.log("pid", process.pid, "pid", spawn("sleep", ["100"]).pid);
    process.on("SIGINT", () => {}).on("SIGTERM", () => {});
    export default () => { for (;;); };`;
  const pidsIn = (text: string) => [...text.matchAll(/pid (\d+)/g)].map(([, pid]) => Number(pid));

  it.each([
    ["exec:nothing-of-this-name", "exited with status 127 (command not found)"],
    ["exec:read start; yes banana", "played 'banana', which is not legal"],
    ["exec:cat /dev/zero", "printed a line with no end"],
    ["exec:exec >&-; sleep 100", "closed its output"],
    ["exec:sleep 100 & kill -SEGV $$", "was ended by SIGSEGV"],
  ])("%s is named with its position", async (bot, cause) => {
    const run = await simulate(bot).finish();
    expect([run.status, run.stdout]).toEqual([1, ""]);
    expect(run.errors.at(-1)).toContain(`${bot}, ${POSITION}, ${cause}`);
  });

  it.each([
    ["./bot.mjs", "SIGINT"],
    ["./bot.mjs", "SIGKILL"],
    ["exec:trap '' INT TERM; sleep 100 & echo pid $$ pid $! >&2; wait", "SIGINT"],
  ] as const)("%s is named while it hangs, and %s leaves nothing of it", async (bot, signal) => {
    const run = simulate(bot, LOOP);
    const place = bot === "./bot.mjs" ? `in game 1. ${ADVICE}` : POSITION;
    await run.waitFor(() => run.stderr.includes(`waiting for the bot ${bot}, ${place}`));
    const pids = pidsIn(run.stderr);
    expect(pids.map(isRunning)).toEqual([true, true]);
    run.child.kill(signal);
    await run.exit();
    expect(run.child.signalCode).toBe(signal);
    if (signal === "SIGINT") expect(() => process.kill(pids[0]!, 0)).toThrow("ESRCH");
    await run.waitFor(() => !pids.some(isRunning));
  });

  it("a module that is killed is named, with flags that find its position", async () => {
    const source = 'export default () => process.kill(process.pid, "SIGKILL")';
    const first = await simulate("./bot.mjs", source).finish();
    expect(first.errors.at(-1)).toContain(`the bot ./bot.mjs was ended by SIGKILL. ${ADVICE}`);
    const again = await simulate("./bot.mjs", source, "--move-time", "2000").finish();
    expect(again.errors.at(-1)).toContain(`${POSITION}, was ended by SIGKILL`);
  });

  it.runIf(process.platform === "linux")(
    "a daemon that a bot has started ends with Ballpark",
    async () => {
      const source = `import { spawn } from "node:child_process";
      console.log("pid", spawn("sleep", ["100"], { detached: true, stdio: "ignore" }).pid);
      export default () => { for (;;); };`;
      const run = simulate("./bot.mjs", source);
      const pid = await run.waitFor(() => pidsIn(run.stderr)[0]);
      expect(isRunning(pid)).toBe(true);
      run.child.kill("SIGKILL");
      await run.waitFor(() => !isRunning(pid));
    },
  );

  describe("made to look like Windows", () => {
    const start = (bot: string): Piped => {
      // Its taskkill ends the one process that it is given.
      const { path } = new Home();
      writeFileSync(join(path, "taskkill"), '#!/bin/sh\nkill -9 "$2"', { mode: 0o755 });
      const preload = new URL("preload/windows.js", import.meta.url).href;
      writeFileSync(
        join(path, "as-windows.mjs"),
        `await import("${preload}"); await import(${JSON.stringify(COMMAND)});`,
      );
      const call = [
        "simulate",
        "golden-goal",
        "--p1",
        bot,
        "--p2",
        "easy",
        "--games",
        "2",
        "--json",
      ];
      return new Piped(call, {
        command: join(path, "as-windows.mjs"),
        env: { PATH: `${path}:${process.env.PATH}` },
      });
    };

    it("a program plays, and its status is told", async () => {
      const [good, bad] = await Promise.all(
        [python("golden-goal"), "exec:exit 3"].map((bot) => start(bot).finish()),
      );
      expect([good?.json[0]?.games, bad?.stderr]).toEqual([2, expect.stringContaining("status 3")]);
    });

    it("a program that loops does not outlive a killed Ballpark", async () => {
      const run = start("exec:echo pid $$ pid $PPID >&2; exec sleep 100");
      await run.waitFor(() => pidsIn(run.stderr).length === 2);
      run.child.kill("SIGKILL");
      await run.waitFor(() => !pidsIn(run.stderr).some(isRunning));
    });
  });

  it.each([
    ["a module", "golden-goal --p1 ./bot.mjs", LOOP],
    [
      "a plug-in's bot",
      "play ./bot.mjs --p1 stuck",
      LOOP.replace(/export default (.*);/, (_, stuck) => {
        const game = `id: "g", start: () => 0, seats: () => [1], legal: () => ["go"],
          step: () => ({ state: 0, events: [] }), winner: () => null`;
        return `export default { game: { ${game} }, draw() {}, bots: { stuck: ${stuck} } };`;
      }).replace("console.log", "if (process.argv.length === 2) console.log"),
    ],
  ])("Ctrl+C restores the terminal while %s loops on screen", async (_, call, source) => {
    const session = startScript(`read go; ballpark ${call}; echo "status $?"`);
    writeFileSync(join(session.home, "bot.mjs"), source);
    await press(session, "\r", "Waiting for the bot");
    await press(session, "\x03", "status 130");
    expectRestored(session);
    const pids = pidsIn(session.screen.history);
    expect(pids).toHaveLength(2);
    await session.exit();
    await expect.poll(() => pids.some(isRunning)).toBe(false);
  });
});
