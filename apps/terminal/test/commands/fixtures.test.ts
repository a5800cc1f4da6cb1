// What version 1 wrote must keep its meaning. If one of these fails, mend the code, not the fixture.

import { runPiped, storeWith } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

it.each([
  ["golden-goal-plain", "Golden Goal: Player 1 v Player 2, 1-0, 3 steps"],
  ["golden-goal-timed", "Golden Goal: Player 1 v Player 2, 2-1, 10 steps"],
  ["golden-goal-skill", "Golden Goal: medium bot v easy bot, 1-0, 9 steps"],
  ["golden-goal-action-limit", "Golden Goal: perfect bot 1 v perfect bot 2, 0-0, 5 steps"],
  ["golden-goal-coached", "Golden Goal: Player 1 v Player 2, 1-0, 3 steps"],
  ["golden-goal-network", "Golden Goal: Player 1 v Player 2, 1-0, 3 steps"],
  ["pong-network", "Pong: Player 1 v Player 2, 4-11, 2438 steps"],
  ["pong-solo", "Pong: Player 1 v the machine, 6-0, 2270 steps"],
  ["pong-versus", "Pong: Player 1 v medium bot, 0-11, 2162 steps"],
])("verifies %s", async (name, summary) => {
  const { status, stdout } = await runPiped("replay --verify", "", { store: storeWith(name) });
  expect([status, stdout]).toEqual([0, `OK: ${name}.ballpark is a whole game of ${summary}.\n`]);
});
