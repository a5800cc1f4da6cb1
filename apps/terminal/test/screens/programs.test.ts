import { expectRestored, press, type Run, runPiped, start } from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import type { MemoryProgram } from "@ballpark/platform/testing";
import { closeHelp } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";

/** A program that plays its first legal input, but only while a test lets it. */
function obedient(isOpen = true) {
  const types: string[] = [];
  const held: (() => void)[] = [];
  const program: MemoryProgram = ({ type, legal }, { onLine }) => {
    types.push(type);
    if (legal) held.push(() => onLine(`${legal[0]}`));
    if (isOpen) held.pop()?.();
  };
  const open = () => {
    isOpen = true;
    held.pop()?.();
  };
  return { types, open, options: { programs: { "/secret/run.sh": program } } };
}

const BOT = "exec:/secret/run.sh";

function replayOf({ platform: { store } }: Run) {
  return parseReplay(store.replays.at(-1) ?? "");
}

describe("a program at Golden Goal", () => {
  const CALL = `golden-goal --p1 ${BOT} --p2 human`;

  it("plays on screen, and its folder stays out of the replay", async () => {
    const { options, types } = obedient();
    const run = start(CALL, options);
    await run.waitFor("run.sh bot dribbles");
    expect(types).toEqual(["start", "act"]);
    expect(replayOf(run).players[0]).toEqual({ name: "run.sh bot", who: "exec:run.sh" });
  });

  it("is named for as long as it is slow, and keys still work", async () => {
    const run = start(CALL, obedient(false).options);
    await run.pass(30_000);
    expect(run.screen.text).toContain(`Waiting for the bot ${BOT}, as player 1 at --p1 2,1`);
    run.send("\x03");
    await run.exit();
    expect(run.status).toBe(130);
    expectRestored(run);
  });

  it("does not move during a pause, and is not asked twice", async () => {
    const { options, open, types } = obedient(false);
    const run = start(CALL, options);
    await run.waitFor(() => types.includes("act"));
    await press(run, "p", "Paused");
    open();
    await run.pass(5000);
    expect(run.platform.store.replays.join()).not.toContain('"move"');
    await press(run, "p", "run.sh bot dribbles");
    expect(types).toEqual(["start", "act"]);
  });

  it("is let go when the match ends while it thinks, and is told of the rematch", async () => {
    const { options, types } = obedient(false);
    const run = start(`golden-goal --p2 ${BOT} --move-time 500`, options);
    await run.waitFor("to play");
    await press(run, "8", "dribbles");
    await run.waitFor(() => types.includes("act"));
    await press(run, "q", "Leave this game?");
    await press(run, "r", "resigned");
    await run.pass(30_000);
    expect([run.status, run.platform.processes?.running.size]).toEqual([undefined, 0]);
    types.length = 0;
    run.send("r");
    await run.waitFor(() => types.includes("act"));
    expect(types).toEqual(["start", "act"]);
  });

  it("ends the command with its position when it runs out of time", async () => {
    const run = start(`${CALL} --move-time 500`, obedient(false).options);
    await run.exit();
    expect([run.status, run.errors]).toEqual([
      1,
      [expect.stringMatching(/run.sh, as player 1 at --p1 2,1 .* no answer in 500 ms/)],
    ]);
    expectRestored(run);
  });

  it("plays in plain play, and is told who has won", async () => {
    const { options, types } = obedient();
    const run = await runPiped(`golden-goal --p2 ${BOT} --json`, "up\nresign\n", options);
    expect(run.json.map(({ winner }) => winner)).toEqual([null, null, null, 2]);
    expect(types).toEqual(["start", "act", "end"]);
  });
});

describe("a program at Pong", () => {
  it("is asked sixty times a second", async () => {
    const { options, types } = obedient();
    const run = start(`pong --versus ${BOT}`, options);
    await run.waitFor("Press any key");
    await closeHelp(run);
    const before = types.length;
    await run.pass(2000);
    expect(Math.abs(types.length - before - 120)).toBeLessThanOrEqual(2);
  });

  it("holds the game while it is slow, which then goes on without a rush", async () => {
    const { options, types, open } = obedient(false);
    const run = start(`pong --versus ${BOT}`, options);
    await run.waitFor("Press any key");
    await press(run, " ", `Waiting for the bot ${BOT}, as player 2 at tick 0`);
    open();
    await run.pass(500);
    expect(types.length).toBeGreaterThan(25);
    expect(types.length).toBeLessThan(40);
  });
});
