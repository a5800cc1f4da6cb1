import {
  answer,
  bothShow,
  expectRestored,
  expectVerified,
  KEYS,
  meet,
  meetPiped,
  movesIn,
  resultsIn,
  SMALL,
  says,
} from "@ballpark/cli/testing";
import { ballFlies, meetForPong } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";

const RECONNECTING = "Connection lost. Reconnecting";
const GAVE_UP = "ballpark: The connection was lost, and did not come back within a minute.";

describe("a connection that drops", () => {
  it.each(["cut", "silence"] as const)("pauses Pong after a %s, and goes on", async (fail) => {
    const { ann, bob, both, stores, line } = await meetForPong("", { oneWayMs: 20 });
    await ballFlies(bob, 3);
    line[fail]();
    bob.send(KEYS.up);
    await bothShow(both, RECONNECTING);
    line.restore();
    await Promise.all(
      both.map((side) => side.waitFor(() => !side.screen.text.includes(RECONNECTING))),
    );
    await Promise.all(both.map((side) => ballFlies(side, 5)));
    await answer(ann, "qy");
    await bob.waitFor("Ann has left.");
    await ann.exit();
    await expectVerified(stores);
    expect(movesIn(stores[1])).toEqual(movesIn(stores[0]));
  });

  it("lets a player give up waiting, at no cost in the records", async () => {
    const { bob, stores, line } = await meet("golden-goal", { bob: SMALL });
    line.cut();
    await bob.waitFor(RECONNECTING);
    await answer(bob, "qy");
    expect(await bob.exit()).toBe(0);
    await expectVerified([stores[1]]);
    expect(await resultsIn(stores[1])).toEqual([]);
  });
});

describe("a connection that never comes back", () => {
  it("lets both call Pong off, with replays that do not count", async () => {
    const { bob, both, stores, line } = await meetForPong("", { ann: SMALL });
    await ballFlies(bob, 3);
    line.cut();
    await bothShow(both, RECONNECTING);
    await bob.pass(59_000);
    await bothShow(both, RECONNECTING);
    await bothShow(both, /cannot be reached.*c claim the win +q call it off/s);
    for (const side of both) {
      side.send("q");
      await side.waitFor(/The match is over.*called off.*does not count/s);
      side.send(KEYS.enter);
      expect(await side.exit()).toBe(0);
      expectRestored(side);
    }
    await expectVerified(stores);
    expect(await Promise.all(stores.map(resultsIn))).toEqual([[], []]);
  });

  it("ends plain play with no winner", async () => {
    const { both, stores, line } = await meetPiped("--json");
    line.cut();
    await Promise.all(both.map((side) => says(side, RECONNECTING)));
    for (const side of both) {
      await side.exit();
      expect([side.status, side.errors.at(-1)]).toEqual([1, GAVE_UP]);
      expect(side.json).toMatchObject([{ winner: null }]);
    }
    await expectVerified(stores);
  });
});
