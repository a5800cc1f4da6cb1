// What only a real process shows of a plug-in. The rest is tested in memory, beside the code.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GUARD_MS } from "@ballpark/ui/testing";
import { describe, expect, it, vi } from "vitest";
import { KEYS, kittyKey } from "./keys.ts";
import { Home } from "./support/home.ts";
import { hostCall, joinCall, portIn } from "./support/online.ts";
import { Piped } from "./support/piped.ts";
import { expectRestored, IS_WINDOWS, press, startScript } from "./support/start.ts";

/** A game of three turns. `inStep` runs in each step after the first, and is on line 6. */
function source({ onLoad = "", inStep = "", inDraw = "" } = {}): string {
  return `${onLoad}
export default { title: "Count", players: 2, keys: { go: "g" }, game: { id: "count", start: () => 0,
  seats: (n) => (n < 3 ? [n === 0 ? 1 : 2] : []),
  legal: () => ["go"],
  winner: (n) => (n < 3 ? null : 1),
  step(n) { if (n > 0) { ${inStep} } return { state: n + 1, events: [] }; } },
  draw({ cells, state }) { ${inDraw}; cells.text(0, 0, "At " + state); } };`;
}

function homeWith(code: string): { home: Home; path: string } {
  const home = new Home();
  const path = join(home.path, "count.mjs");
  writeFileSync(path, code);
  return { home, path };
}

const PLAY = ["play", "count.mjs", "--p2", "human", "--json"];
const ALL_TURNS = "go\ngo\ngo\n";

describe("a module that cannot be loaded", () => {
  it.each([
    ["export default {", "Expected identifier but found end of file (count.mjs:1)."],
    ['throw new Error("boom");', "it could not be loaded: boom (count.mjs:1)."],
    ["process.exit(0);", "it could not be loaded: it called process.exit (count.mjs:1)."],
    ["export const game = {};", "it needs a default export such as { game, draw }, but has none."],
  ])("is named with the cause: %s", (code, cause) => {
    const { status, stdout, stderr } = homeWith(code).home.run(PLAY);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^ballpark: count\.mjs: [^\n]*\n$/);
    expect(stderr).toContain(cause);
  });

  it("is a wrong call if it is missing, or a folder", () => {
    const home = new Home();
    const refusal = (words: RegExp) => ({ status: 2, stderr: expect.stringMatching(words) });
    expect(home.run(PLAY)).toMatchObject(refusal(/no game file at .*count\.mjs/));
    mkdirSync(join(home.path, "count.mjs"));
    expect(home.run(PLAY)).toMatchObject(refusal(/count\.mjs\. That is a folder/));
  });

  it("holds up neither the screen nor the way out while it waits", async () => {
    const { home, path } = homeWith(source());
    home.run(["games", "add", path]);
    const sign = join(home.path, "loading");
    writeFileSync(
      path,
      `(await import("node:fs")).writeFileSync(${JSON.stringify(sign)}, ""); await new Promise(() => {});`,
    );
    const session = home.start(["--ascii", "--reduced-motion"]);
    await session.waitFor("Count");
    await press(session, KEYS.down.repeat(5), "> Count");
    session.send(KEYS.enter);
    await session.waitFor(() => existsSync(sign));
    session.resize(60, 10);
    await session.waitFor("(6 of ");
    session.signal("SIGTERM");
    expect(await session.exit()).toBe(143);
    expectRestored(session);
  });
});

it("keeps JSON pure, and ends, whatever a module prints or leaves running", () => {
  const noise = 'console.log("logged"); process.stdout.write("written\\n");';
  const { home } = homeWith(
    source({ onLoad: `${noise} setInterval(() => {}, 1000);`, inStep: noise }),
  );
  const { status, stdout, stderr } = home.run(PLAY, ALL_TURNS);
  const lines = stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).state)).toEqual([0, 1, 2, 3]);
  expect([status, stderr]).toEqual([0, "logged\nwritten\n".repeat(3)]);
});

it.each([
  [{ inStep: 'throw new Error("boom");' }, "step threw at line 6: boom."],
  [{ inStep: "process.exit(0);" }, "step threw at line 6: it called process.exit."],
  [{ inStep: 'setTimeout(() => { throw new Error("boom"); });' }, "it threw at line 6: boom."],
  [{ inDraw: 'if (state > 1) cells.text(0, -1, "x")' }, "draw went out of bounds: 0,-1"],
])("restores the terminal and keeps the game after %j", async (fault, cause) => {
  const { home, path } = homeWith(source(fault));
  const session = home.start(["play", path, "--p2", "human"], { width: 200 });
  await session.waitFor("At 0");
  await press(session, "g", "At 1");
  await session.pass(GUARD_MS);
  session.send("g");
  expect(await session.exit()).toBe(1);
  expect(session.screen.text).toContain(`ballpark: ${path}: ${cause}`);
  expectRestored(session);
  expect(home.games).toEqual([expect.stringContaining(".unfinished.")]);
  expect(home.latest).toContain('"p1":"go"');
});

it("shows a module's words as text, in help and in its log", () => {
  const evil = JSON.stringify("a\x1b]0;x\x07b\u202ec");
  const { home } = homeWith(
    source({ inStep: `console.log(${evil}); process.stderr.write(${evil});` }).replace(
      "players: 2,",
      `players: 2, options: { size: { choices: [${evil}], about: ${evil} } },`,
    ),
  );
  const { stdout } = home.run(["play", "count.mjs", "--help"]);
  expect(stdout).toMatch(/--size <choice> +a\ufffd]0;x\ufffdbc: /);
  expect(stdout).not.toMatch(/[\x07\x1b\u202e]/);
  expect(home.run(PLAY, ALL_TURNS).stderr).toBe("abc\nabc".repeat(2));
});

describe.skipIf(IS_WINDOWS)("a module that never returns", () => {
  const LOOP = "for (;;);";
  const sign = (home: Home) => join(home.path, "stuck");

  /** Plays in a shell until the module is stuck. `fault` gets code that marks the moment. */
  async function stuck(fault: (mark: string) => Parameters<typeof source>[0], options = {}) {
    const home = new Home();
    const mark = `process.getBuiltinModule("fs").writeFileSync(${JSON.stringify(sign(home))}, "" + process.pid);`;
    writeFileSync(join(home.path, "count.mjs"), source(fault(mark)));
    const session = startScript(
      `cd "$BALLPARK_HOME"; trap '' HUP; stty -g >before; ballpark play count.mjs --p2 human
      status=$?; stty -a >settings; stty -g >after; echo $status >s; mv s status; exit $status`,
      { env: home.env, ...options },
    );
    await session.waitFor("At 0");
    await press(session, "g", "At 1");
    await session.pass(GUARD_MS);
    session.send("g");
    const read = (name: string) => readFileSync(join(home.path, name), "utf8");
    const pid = await session.waitFor(() => existsSync(sign(home)) && Number(read("stuck")));
    return { home, session, read, pid };
  }

  it.for([
    ["Ctrl+C", KEYS.ctrlC, 130, (mark: string) => ({ inStep: mark + LOOP })],
    [
      "kitty's Ctrl+C",
      kittyKey("c", "press", { ctrl: true }),
      130,
      (mark: string) => ({ inDraw: `if (state > 1) { ${mark} ${LOOP} }` }),
    ],
    [
      "SIGTERM",
      undefined,
      143,
      (mark: string) => ({ inStep: `setTimeout(() => { ${mark} ${LOOP} });` }),
    ],
  ] as const)(
    "is ended by %s, with the terminal restored and the game kept",
    async ([, key, status, fault]) => {
      const { home, session, read, pid } = await stuck(fault, { kitty: true });
      if (key) session.send(key);
      else process.kill(pid, "SIGTERM");
      expect(await session.exit()).toBe(status);
      expectRestored(session);
      expect(read("after")).toBe(read("before"));
      expect(session.screen.history).toMatch(/in the middle of the game \(count\.mjs:[67]\)\./);
      expect(home.games).toEqual([expect.stringContaining(".unfinished.")]);
      expect(home.latest).toContain('"p1":"go"');
    },
  );

  it("is ended by a closed terminal", async () => {
    const { home, session, read } = await stuck((mark) => ({ inStep: mark + LOOP }));
    session.hangUp();
    await vi.waitUntil(() => existsSync(join(home.path, "status")), 20_000);
    expect(read("status")).toBe("129\n");
    expect(home.games).toEqual([expect.stringContaining(".unfinished.")]);
  });

  it("is killed if it waits in a call to the system", async () => {
    const wait =
      'process.getBuiltinModule("child_process").execSync("while kill -0 $PPID; do sleep 0.1; done");';
    const { home, session, read } = await stuck((mark) => ({ inStep: mark + wait }));
    session.send(KEYS.ctrlC);
    expect(await session.exit()).toBe(137);
    expectRestored(session);
    expect(read("settings")).toMatch(/\secho\s/);
    expect(home.latest).toContain('"p1":"go"');
  });

  it("loses no key that was typed, if it does return", async () => {
    const slow = "if (n === 1) for (const end = Date.now() + 1200; Date.now() < end; );";
    const { session } = await stuck((mark) => ({ inStep: mark + slow }));
    await press(session, "g", "At 3");
  });

  it("is ended without a screen too, even if it has taken the signal", async () => {
    const onLoad = 'process.on("SIGTERM", () => {});';
    const files = { "count.mjs": source({ onLoad, inStep: `console.log("stuck"); ${LOOP}` }) };
    const run = new Piped(PLAY, { files });
    run.child.stdin.write(ALL_TURNS);
    await run.waitFor(() => run.stderr.includes("stuck"));
    run.child.kill("SIGTERM");
    expect((await run.exit()).child.signalCode).toBe("SIGTERM");
  });
});

it("fails with the cause when a module throws in a network match through pipes", async () => {
  const files = { "count.mjs": source({ inStep: 'throw new Error("boom");' }) };
  const ann = new Piped(`${hostCall("count.mjs")} --json`, { files });
  const port = await ann.waitFor(() => portIn(ann.stderr));
  const bob = new Piped(`${joinCall(port)} --game count.mjs --json`, {
    files: { "count.mjs": source() },
  });
  for (const { child } of [ann, bob]) child.stdin.write(ALL_TURNS);
  await ann.exit();
  expect(ann.errors.at(-1)).toBe("ballpark: count.mjs: step threw at line 6: boom.");
  expect(ann.status).toBe(1);
  expect((await bob.exit()).stderr).toContain("called off on Ann's side");
});

it("adds a game for later runs, and keeps its replays when it has gone and is removed", () => {
  const { home, path } = homeWith(source());
  expect(home.run(["games", "add", "count.mjs"]).stdout).toContain("ballpark play count");
  expect(home.run(["play", "count", "--plain"], ALL_TURNS).stdout).toMatch(/ wins\.\n$/);

  rmSync(path);
  expect(JSON.parse(home.run(["games", "--json"]).stdout).at(-1)).toMatchObject({
    id: "count",
    problem: expect.stringMatching(/no game file at .*count\.mjs.*games remove count/),
  });
  expect(home.run(["games", "remove", "count"]).status).toBe(0);
  expect(home.run(["replay", "--verify"]).stderr).toContain("Give its module with --game PATH");

  writeFileSync(path, source());
  expect(home.run(["replay", "--verify", "--game", "count.mjs"]).stdout).toMatch(/^OK: /);
});
