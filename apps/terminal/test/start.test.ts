import { expectRestored, KEYS, oneNetwork, press, runPiped, start } from "@ballpark/cli/testing";
import { expect, it } from "vitest";
import { onTerminal } from "./terminal/terminal-run.ts";

it("does the same every time, to the byte", async () => {
  const outputs = [];
  for (const seed of ["a", "a", "b"]) {
    const run = start("pong --ascii", onTerminal({ seed }));
    await run.waitFor("Press any key");
    await press(run, "x", "Time 00:03");
    run.send(KEYS.ctrlC);
    expect(await run.exit()).toBe(130);
    expectRestored(run);
    outputs.push(run.output);
  }
  expect(outputs[1]).toBe(outputs[0]);
  expect(outputs[2]).not.toBe(outputs[0]);
});

it("loads and draws a screen in no time, and passes just the time that is asked for", async () => {
  const run = start("golden-goal");
  await run.waitFor("to play");
  expect(run.platform.time.now()).toBe(0);
  await run.pass(1234);
  expect(run.platform.time.now()).toBe(1234);
});

it("gives up a wait, and shows the screen", async () => {
  const run = start("pong", { patienceMs: 100 });
  await expect(run.waitFor("never")).rejects.toThrow(/Timed out.*never.*Press any key/s);
});

it("lets two runs play each other", async () => {
  const shared = oneNetwork(40);
  const ann = start("host golden-goal --port 1 --code sesame --name Ann", shared);
  await ann.waitFor("--code sesame");
  const bob = start("join 127.0.0.1:1 --code sesame --name Bob", shared);
  await Promise.all([ann, bob].map((run) => run.waitFor("Ann to play")));
  ann.send("6");
  await bob.waitFor("Ann dribbles right");
});

it("ends on an error as the command does", async () => {
  expect(await runPiped("tennis")).toMatchObject({
    status: 2,
    errors: [expect.stringMatching(/^ballpark: unknown command 'tennis'/)],
  });
});
