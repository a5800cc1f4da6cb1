import { type Options, runPiped } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const SLOW = { timeout: 120_000 };
const MEDIUM = { kickingOff: -0.624441, receiving: -0.633423 };

interface View {
  state: { ball: number[] };
  legal: string[];
  random: { pick(items: string[]): string };
}

function choicesOfMedium({ state: { ball }, legal }: View): string[] {
  if (legal.includes("kick")) return ["kick"];
  const gap = (move: string) =>
    Math.max(...move.split(",").map((part, axis) => Math.abs(Number(part) - ball[axis]!)));
  return legal.filter((move) => gap(move) === Math.min(...legal.map(gap)));
}

const modules: Options["modules"] = {
  "./lowest.mjs": (view: View) => choicesOfMedium(view)[0],
  "./any.mjs": (view: View) => view.random.pick(choicesOfMedium(view)),
  "./faulty.mjs": () => {
    throw new Error("threw: oops");
  },
};

function grade(call: string) {
  return runPiped(`grade ${call}`, "", { modules });
}

async function figures(call: string) {
  return JSON.parse((await grade(`${call} --json`)).stdout);
}

it.each([
  ["perfect", { kickingOff: 0.127398, receiving: -0.127398 }, 0],
  ["medium", MEDIUM, 0.628932],
  ["random", { kickingOff: -0.774766, receiving: -0.836549 }, 0.805657],
])("follows all the chance of %s", SLOW, async (bot, edges, exploitability) => {
  const result = await figures(bot);
  expect(result).toMatchObject({ worstCase: [edges, edges], exploitability, exact: true });
  expect([result.bestShare === 1, result.mistakes.length]).toEqual(
    bot === "perfect" ? [true, 0] : [false, 10],
  );
});

it("is exact for a module that depends only on the position", SLOW, async () => {
  expect(await figures("./lowest.mjs")).toMatchObject({
    worstCase: [{ kickingOff: -0.626528, receiving: -0.632835 }, {}],
    exact: true,
    method: "fixed",
    margin: 0,
  });
});

it("samples a module that uses chance, says so, and repeats from a seed", SLOW, async () => {
  const call = "./any.mjs --samples 4 --seed 1";
  const { worstCase, exact, samples, margin, exploitability } = await figures(call);
  expect(exact).toBe(false);
  expect(samples / 5966).toBeCloseTo(4, 2);
  expect(margin).toBeLessThan(0.01);
  for (const seat of worstCase) {
    expect(Math.abs(seat.kickingOff - MEDIUM.kickingOff)).toBeLessThan(margin);
    expect(Math.abs(seat.receiving - MEDIUM.receiving)).toBeLessThan(margin);
  }
  const { stdout } = await grade(call);
  expect(stdout).toContain(`${exploitability.toFixed(4)} +/- ${margin.toFixed(4)}`);
  expect(stdout).toMatch(/Not exact: .* with seed 1\./);
});

it("shows each habit on the field, with a call that confirms it", SLOW, async () => {
  const { stdout } = await grade("medium");
  expect(stdout).toContain(`
1. Costs 0.077 a game
   |1o  .  .  .  . |  Player 1 kicks.
   [ .  .  .  .  2 ]  Best is 1,1; it loses 0.110.
   | .  .  .  .  . |  Comes 0.703 times a game, with 3 mirror images.
`);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  const { stdout: analysis } = await runPiped(`${/ballpark (analyze .*)/.exec(stdout)![1]} --json`);
  const { edge, actions } = JSON.parse(analysis);
  const kick = actions.find(({ action }: { action: string }) => action === "kick");
  expect([actions[0].action, (edge - kick.edge).toFixed(3)]).toEqual(["1,1", "0.110"]);
});

it("ends at a fault, naming the bot and the position", SLOW, async () => {
  const { status, stdout, errors } = await grade("./faulty.mjs --json");
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(errors).toEqual([expect.stringMatching(/faulty\.mjs.*--p1 \d,\d .*--turn 1.*oops/)]);
});

it("holds a program to --move-time, and leaves nothing running", SLOW, async () => {
  const types: string[] = [];
  const run = await runPiped("grade exec:mute --move-time 50", "", {
    programs: { mute: ({ type }) => void types.push(type) },
  });
  expect([run.status, run.stdout]).toEqual([1, ""]);
  // The questions of one game go out together, and nothing follows the fault.
  expect(types.join(" ")).toMatch(/^start( act){1,50}$/);
  expect(run.errors.at(-1)).toMatch(/exec:mute, as player 1 at --p1 .* no answer in 50 ms/);
  expect(run.platform.processes?.running.size).toBe(0);
});

it.each([
  ["", /bot/],
  ["human", /no bot called 'human'/],
  ["medium easy", /too many/],
  ["medium --samples 1", /--samples.*from 4/],
])("refuses grade %s", async (call, cause) => {
  const { status, stdout, errors } = await grade(call);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(errors).toEqual([expect.stringMatching(cause)]);
});
