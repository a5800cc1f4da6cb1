// Holds the pinned files to the release itself, so that they cannot drift along with the code.
// A missing recording is written from the release, except in CI.
import { join } from "node:path";
import { expect, it } from "vitest";
import { fixtureDigests } from "./digests.ts";
import { expectAccepted, probes } from "./flags.ts";
import { BUILT, PINNED, RELEASED_COMMAND } from "./pin.ts";
import { calls, record, recordingPath } from "./recording.ts";

it.each(probes)("lists flags that the release took in $name", ({ args }) => {
  expectAccepted(RELEASED_COMMAND, args);
});

it.each(calls)("records what the release did in $name", async (call) => {
  const lines = record(RELEASED_COMMAND, call).map((line) => `${JSON.stringify(line)}\n`);
  await expect(lines.join("")).toMatchFileSnapshot(recordingPath(call));
});

it("records the digests of the release's fixtures", async () => {
  const text = `${JSON.stringify(fixtureDigests(BUILT), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(join(PINNED, "digests.json"));
});
