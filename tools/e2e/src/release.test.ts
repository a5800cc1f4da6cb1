// What the release did must stay so. If one of these fails, mend the code, not the fixture.
// `toMatchObject` lets an object gain fields, and holds a list to its length and order.
import { expect, it } from "vitest";
import { COMMAND } from "./mod.ts";
import { fixtureDigests } from "./release/digests.ts";
import { expectAccepted, probes } from "./release/flags.ts";
import { ROOT, readPinned } from "./release/pin.ts";
import { calls, readRecording, record } from "./release/recording.ts";
import { Home } from "./support/home.ts";

it.each(probes)("takes the released flags of $name", ({ args }) => {
  expectAccepted(COMMAND, args);
});

it.each(["--version", "-V", "--help", "pong -h", "help pong"])("answers %s", (call) => {
  const stdout = expect.stringMatching(/-V|--version/.test(call) ? /^\d+\.\d+\.\d+/ : /--seed/);
  expect(new Home().run(call.split(" "))).toMatchObject({ status: 0, stdout });
});

it.each(calls)("does what the release did in $name", (call) => {
  const released = readRecording(call);
  // Sentences are for people, and new ones may stand between them.
  const kept = record(COMMAND, call).filter(
    (line) => typeof line !== "string" || released.includes(line),
  );
  expect(kept).toMatchObject(released);
});

it("has the release's fixtures, byte for byte", () => {
  expect(fixtureDigests(ROOT)).toMatchObject(readPinned<object>("digests.json"));
});
