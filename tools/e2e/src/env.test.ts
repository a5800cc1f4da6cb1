import { expect, it } from "vitest";
import { isRunning } from "./support/bots.ts";
import { Piped } from "./support/piped.ts";

const RESET = '{"type":"reset","games":3,"seed":1}\n';
const STEP = '{"type":"step","actions":[0,0,0]}\n';

/** It ends if it is asked about any tick but the next, and outlives its input. */
const REMEMBERS = `
console.error(process.pid);
setInterval(() => {}, 1000);
let ticks;
require("readline").createInterface(process.stdin).on("line", (line) => {
  const { type, state, legal, observation, actions } = JSON.parse(line);
  if (type === "start") ticks = 0;
  if (type !== "act") return;
  if (state.ticks !== Math.max(0, ticks++ - 1) || observation.length !== 26) process.exit(1);
  console.log(legal[actions.indexOf(2)]);
});`;

const againstProgram = (source: string): Piped =>
  new Piped(
    ["env", "pong", "--countdown", "0", "--max-steps", "5", "--opponent", "exec:node bot.cjs"],
    {
      files: { "bot.cjs": source },
    },
  );

async function expectBotsGone(run: Piped): Promise<void> {
  const pids = run.errors.map((line) => Number(/\d+/.exec(line)));
  expect(new Set(pids).size).toBe(3);
  await run.waitFor(() => !pids.some(isRunning));
}

it("answers each line, however it ends, and goes on after a bad one", async () => {
  const input = `\uFEFF${STEP}\r\n{\n${"x".repeat(3_000_000)}\n${RESET.trim()}`;
  const { json, status, stderr } = await new Piped("env pong --arcade").finish(input);
  expect([status, stderr]).toEqual([0, ""]);
  expect(json).toMatchObject([
    { game: "pong-arcade", observationSize: 50 },
    { error: expect.stringContaining("no games yet") },
    { error: expect.stringContaining("not JSON") },
    { error: "a line may have 1000000 characters at most" },
    { seats: [1, 1, 1] },
  ]);
});

it("gives each game its own copy of a program, and ends them with its input", async () => {
  const run = await againstProgram(REMEMBERS).finish(RESET + STEP.repeat(10));
  expect([run.status, run.json.at(-1)?.truncated]).toEqual([0, [true, true, true]]);
  await expectBotsGone(run);
});

it("ends them when its output is closed", async () => {
  const run = againstProgram(REMEMBERS);
  run.child.stdin.write(RESET + STEP);
  await run.waitFor(() => run.json.length === 3 && run.errors.length === 3);
  run.child.stdout.destroy();
  run.child.stdin.write(STEP);
  expect((await run.exit()).status).toBe(0);
  await expectBotsGone(run);
});

it("tells the caller of a bot's fault, and ends", async () => {
  const { status, json } = await againstProgram("process.exit(3)").finish(RESET + STEP);
  expect([status, json.at(-1)]).toEqual([
    1,
    { error: expect.stringContaining("bot.cjs"), fatal: true },
  ]);
});
