import { expect, it } from "vitest";
import { type Count, counting, onlineMatch } from "../../test/matches.ts";

it("names the module when the two sides' games come to differ", async () => {
  let calls = 0;
  const step = (state: Count) => ({
    state: { ...state, called: null, calls: calls++ },
    events: [],
  });
  const { time, games } = await onlineMatch(counting(false, { step, needsRoll: () => false }));
  for (const { connection } of games) connection.pause(false);
  time.advance(500);
  games[0].connection.turns.ask({ p1: "wait" });
  time.advance(500);
  for (const { failure } of games)
    expect(failure?.message).toMatch(/games differ.* Is count\.mjs the same on both sides\?/);
});
