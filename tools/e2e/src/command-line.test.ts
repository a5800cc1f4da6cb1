import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { tmpdir } from "node:os";
import { describe, expect, it } from "vitest";
import { COMMAND, cleanEnvironment } from "./mod.ts";
import { IS_WINDOWS, startScript } from "./support/start.ts";

const env = cleanEnvironment(tmpdir());
const ONE_OR_TWO_LINES = /^(.+\n){1,2}$/;

function run(...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { env, encoding: "utf8" });
}

it.each([
  ["tennis", "tennis"],
  ["pong --bogus", "See ballpark pong --help"],
])("answers the wrong call %j with its cause and status 2", (call, cause) => {
  const { status, stdout, stderr } = run(...call.split(" "));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(ONE_OR_TWO_LINES);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain("\x1b");
});

it.each([
  ["--help", /golden-goal.*pong/s],
  ["pong --help", /--level/],
  ["--version", /^\d+\.\d+\.\d+\n$/],
])("answers %s without a terminal", (call, answer) => {
  const { status, stdout, stderr } = run(...call.split(" "));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(answer);
});

it("exits quietly when its output is already closed", async () => {
  const child = spawn(process.execPath, [COMMAND, "--help"], { env });
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect({ status, errors }).toEqual({ status: 0, errors: [] });
});

describe.skipIf(IS_WINDOWS)("in a shell", () => {
  it("is quiet under head -1", async () => {
    const session = startScript("ballpark --help | head -1");
    await session.exit();
    expect(session.screen.history).toMatch(/^Usage: .*$/);
  });

  it.each([
    ["ballpark pong </dev/null", "input is not a terminal"],
    ["ballpark pong >/dev/null", "output is not a terminal"],
    ["export TERM=dumb; ballpark", "dumb"],
  ])("says why `%s` cannot run, with status 1", async (script, reason) => {
    const session = startScript(script, { width: 200 });
    expect(await session.exit()).toBe(1);
    expect(session.screen.history).toContain(reason);
    expect(session.output).not.toContain("\x1b");
  });
});

it.skipIf(process.platform !== "linux")("fails when its output cannot be written", () => {
  const full = openSync("/dev/full", "w");
  const args = "analyze --p1 2,1 --p2 4,1 --ball 2,1 --turn 1".split(" ");
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    env,
    encoding: "utf8",
    stdio: ["ignore", full, "pipe"],
  });
  closeSync(full);
  expect([status, stderr]).toEqual([1, expect.stringContaining("cannot write the output: ENOSPC")]);
});
