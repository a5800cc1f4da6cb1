import { describe, expect, it } from "vitest";
import { KEYS } from "./mod.ts";
import {
  bothShow,
  expectVerified,
  hostCall,
  joinCall,
  meet,
  meetForPong,
  meetPiped,
  movesIn,
  portIn,
  resultsIn,
  SMALL,
  says,
  type,
} from "./support/online.ts";
import { ballFlies, closeHelp, HELP } from "./support/pong.ts";
import {
  expectRestored,
  IS_WINDOWS,
  preloading,
  press,
  start,
  startProgram,
} from "./support/start.ts";

const RECONNECTING = "Connection lost. Reconnecting";
const GAVE_UP = "ballpark: The connection was lost, and did not come back within a minute.";

describe("a connection that drops", () => {
  it.each(["cut", "silence"] as const)("pauses Pong after a %s, and goes on", async (fail) => {
    const { ann, bob, both, homes, line } = await meetForPong("", { oneWayMs: 20 });
    await ballFlies(bob, 3);
    line[fail]();
    bob.send(KEYS.up);
    await bothShow(both, RECONNECTING);
    line.restore();
    await Promise.all(
      both.map((side) => side.waitFor(() => !side.screen.text.includes(RECONNECTING))),
    );
    await Promise.all(both.map((side) => ballFlies(side, 5)));
    ann.send("qy");
    await bob.waitFor("Ann has left.");
    await ann.exit();
    await expectVerified(homes);
    // The leaver does not wait for the last ticks.
    const moves = movesIn(homes[0]).slice(0, -1);
    expect(movesIn(homes[1]).slice(0, moves.length)).toEqual(moves);
  });

  it("delivers a Golden Goal action that was lost on the way", async () => {
    const { ann, bob, both, line } = await meetPiped("--json");
    line.silence();
    type(ann, "3,1");
    await ann.waitFor(() => ann.json.length === 2);
    line.cut();
    await Promise.all(both.map((side) => says(side, RECONNECTING)));
    expect(bob.json).toHaveLength(1);
    line.restore();
    await says(bob, "Play goes on.");
    await bob.waitFor(() => bob.json.length === 2);
    expect(bob.json).toEqual(ann.json);
  });

  it("lets a player give up waiting, at no cost in the records", async () => {
    const { bob, homes, line } = await meet("golden-goal", { bob: SMALL });
    line.cut();
    await bob.waitFor(RECONNECTING);
    bob.send("qy");
    expect(await bob.exit()).toBe(0);
    await expectVerified([homes[1]]);
    expect(await resultsIn(homes[1])).toEqual([]);
  });
});

describe.skipIf(IS_WINDOWS)("a connection that never comes back", () => {
  const waiting = { ann: preloading("long-wait", SMALL), bob: preloading("long-wait") };

  it("ends Pong with a message, status 1, and replays that do not count", async () => {
    const { bob, both, homes, line } = await meetForPong("", waiting);
    await ballFlies(bob, 3);
    line.cut();
    await bothShow(both, RECONNECTING);
    for (const side of both) side.signal("SIGUSR2");
    await bothShow(both, /The match is over.*was lost.*does not count/s);
    for (const side of both) {
      side.send(KEYS.enter);
      expect(await side.exit()).toBe(1);
      expect(side.output).toContain(GAVE_UP);
      expectRestored(side);
    }
    await expectVerified(homes);
    expect(await Promise.all(homes.map(resultsIn))).toEqual([[], []]);
  });

  it("ends plain play with no winner", async () => {
    const { both, homes, line } = await meetPiped("--json", "", waiting);
    line.cut();
    await Promise.all(both.map((side) => says(side, RECONNECTING)));
    for (const side of both) side.child.kill("SIGUSR2");
    for (const side of both) {
      await side.exit();
      expect([side.status, side.errors.at(-1)]).toEqual([1, GAVE_UP]);
      expect(side.json).toMatchObject([{ winner: null }]);
    }
    await expectVerified(homes);
  });
});

it.skipIf(IS_WINDOWS)(
  "pauses for Ctrl+Z, and goes on after fg even if the line fell silent",
  async () => {
    const ann = startProgram("bash", ["--norc", "--noprofile", "-i"], {
      env: { PS1: "ready> ", HISTFILE: "" },
    });
    await ann.waitFor("ready>");
    ann.send(`"$NODE" "$BALLPARK" ${hostCall("pong")} --ascii\r`);
    const port = await ann.waitFor(() => portIn(ann.screen.text));
    const bob = start(`${joinCall(port)} --ascii`.split(" "));
    await bothShow([ann, bob], HELP);
    await Promise.all([ann, bob].map(closeHelp));
    await ballFlies(bob, 3);

    await press(ann, KEYS.ctrlZ, /Stopped.*ready>\s*$/s);
    await bob.waitFor("Ann has paused the game.");
    await bob.waitFor(RECONNECTING);
    await press(ann, "fg\r", "Paused");
    await bob.waitFor("Ann has paused the game.");
    ann.send("p");
    await Promise.all([ann, bob].map((side) => ballFlies(side, 3)));
  },
);
