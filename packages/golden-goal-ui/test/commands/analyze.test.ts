import { runPiped } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const KICK_OFF = "analyze --p1 2,1 --p2 4,1 --ball 2,1 --turn 1";

it("rates each action in figures and words", async () => {
  const { status, stdout } = await runPiped(KICK_OFF);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Edge \+0.127398: Player 1 is a little ahead.*\n +2,0 +\+0.127398 +best\n/,
  );
  expect(stdout).toMatch(/kick +-0.011568 +weak\n/);
});

it("lists the best first for Player 2, with edges from Player 1's side", async () => {
  const { json } = await runPiped("analyze --p1 {0,1} --p2 (2,1) --ball 2,1 --turn 2 --json");
  const actions = [
    [["2,0", "2,2"], -0.127398],
    [["3,1"], -0.083516],
    [["3,0", "3,2"], -0.06793],
    [["kick"], 0.011568],
    [["1,0", "1,1", "1,2"], 0.104798],
  ] as const;
  expect(json).toEqual([
    {
      edge: -0.127398,
      actions: actions.flatMap(([names, edge]) => names.map((action) => ({ action, edge }))),
    },
  ]);
});

it("takes --skill 0,0 as skill that will grow", async () => {
  const { json } = await runPiped(`${KICK_OFF} --skill 0,0 --json`);
  expect(json).toMatchObject([{ edge: 0.148662 }]);
});

it.each([
  ["analyze --p1 2,1 --p2 4,1 --turn 1", /--ball/],
  [`${KICK_OFF} --ball 5,1`, /--ball.*0,0 to 4,2/],
  [`${KICK_OFF} --skill 6,0`, /--skill.*0,0 to 5,5/],
])("refuses %s", async (call, cause) => {
  const { status, stdout, errors } = await runPiped(call);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(errors).toEqual([expect.stringMatching(cause)]);
});
