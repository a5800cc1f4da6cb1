import { expect, it } from "vitest";
import { liveTable, turnTable } from "../test/tables.ts";

it("gives the round by its kind, and names the other kind if asked for the wrong one", async () => {
  const [{ host: byTurns }, { host: live }] = [await turnTable(), await liveTable()];
  expect(byTurns.turns).toBe(byTurns.round);
  expect(live.rollback).toBe(live.round);
  expect(() => byTurns.rollback).toThrow("in-turn is a turn-based game: use turns");
  expect(() => live.turns).toThrow("together is a real-time game: use rollback");
});
