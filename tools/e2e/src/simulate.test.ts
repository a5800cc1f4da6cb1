import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BOTS } from "./support/bots.ts";
import { Piped, type PipedOptions } from "./support/piped.ts";
import { IS_WINDOWS, press, startScript } from "./support/start.ts";

function simulate(flags: string, options?: PipedOptions): Promise<Piped> {
  return new Piped(`simulate golden-goal ${flags}`, options).finish();
}

it("shows progress on a long run, on standard error", async () => {
  const run = new Piped("simulate golden-goal --p1 easy --p2 easy --games 1000000000 --json");
  expect(await run.waitFor(() => run.errors[0])).toMatch(/^\d+ of 1000000000 games/);
  expect(run.stdout).toBe("");
});

describe("a user's bot", () => {
  const withBot = (source: string, flags = ""): Promise<Piped> =>
    simulate(`--p1 ./bot.mjs --p2 easy --seed 1 --json ${flags}`, { files: { "bot.mjs": source } });
  const POSITION = "./bot.mjs, as player 1 at --p1 2,1 --p2 4,1 --ball 2,1 --turn 1";

  it("from the manual has ten lines, and beats easy", async () => {
    const manual = readFileSync(new URL("../../../docs/bots.md", import.meta.url), "utf8");
    const [, source = ""] = /```js\n(.*?)\n```/s.exec(manual) ?? [];
    expect(`${source}\n`).toBe(readFileSync(join(BOTS, "golden-goal.mjs"), "utf8"));
    expect(source.split("\n")).toHaveLength(10);
    expect(JSON.parse((await withBot(source, "--games 200")).stdout).wins[0]).toBeGreaterThan(130);
  });

  it.each([
    ['() => {\n throw new Error("oops"); }', `${POSITION}, threw: oops (./bot.mjs:2)`],
    ["() => { throw { code: 7 }; }", `${POSITION}, threw: { code: 7 }`],
    ['() => "0,0"', `${POSITION}, played '0,0', which is not legal`],
    ["() => [3, 1]", `${POSITION}, played [ 3, 1 ], which is not legal`],
    ['({ legal }) => { legal.push("0,0"); return "0,0"; }', "not legal"],
    ['async () => { throw new Error("late"); }', `${POSITION}, returned a promise`],
    ["42", "./bot.mjs needs a default export"],
    ["(=>", "./bot.mjs could not be loaded"],
  ])("%s fails in one line that names it", async (bot, cause) => {
    const { status, stdout, errors } = await withBot(`export default ${bot}`);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(errors).toEqual([expect.stringContaining(cause)]);
  });

  it.each(["./missing.mjs", "./"])("at %s is a wrong call", async (path) => {
    const { status, stderr } = await simulate(`--p1 ${path} --p2 easy`);
    expect(status).toBe(2);
    expect(stderr).toContain("no bot file");
  });

  it("prints to standard error, and sees the kick-off alternate", async () => {
    const source = `process.stdout.write("loaded\\n");
      export default ({ state, legal }) => {
        console.log("kick-off", state.config.kickoff);
        process.stdout.write("direct\\n");
        return legal[0];
      }`;
    const { json, errors } = await withBot(source, "--games 3 --max-actions 2");
    expect(json).toMatchObject([{ games: 3, draws: 3 }]);
    expect(errors).toEqual(["loaded", ...[1, 2, 1].flatMap((n) => [`kick-off ${n}`, "direct"])]);
  });

  it("changes nothing by writing to what it is shown", async () => {
    const bot = (meddling: string) => `export default ({ state, legal, random }) => {
      const action = random.pick(legal); ${meddling}; return action; }`;
    const meddling =
      "state.ball[0] = 4; state.score[0] = 9; state.config.maxActions = 1; legal.pop()";
    const [honest, meddler] = await Promise.all([
      withBot(bot(""), "--games 30"),
      withBot(bot(meddling), "--games 30"),
    ]);
    expect(meddler.json).toMatchObject([{ games: 30 }]);
    expect(meddler.stdout).toBe(honest.stdout);
  });

  it.skipIf(IS_WINDOWS)("keeps its log off a game on screen until the end", async () => {
    const session = startScript("read go; ballpark golden-goal --p1 ./bot.mjs --p2 human");
    const source = 'export default () => { console.log("thinking"); return "2,0"; }';
    writeFileSync(join(session.home, "bot.mjs"), source);
    await press(session, "\r", "dribbles up");
    expect(session.output).not.toContain("thinking");
    session.send("\x03");
    await session.exit();
    expect(session.screen.history).toContain("thinking");
  });
});
