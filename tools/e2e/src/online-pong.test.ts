import { expect, it } from "vitest";
import { expectVerified, meetForPong, resultsIn } from "./support/online.ts";
import { IS_WINDOWS } from "./support/start.ts";

it.skipIf(IS_WINDOWS)("reports a closed terminal as leaving", async () => {
  const { ann, bob, homes } = await meetForPong("--countdown 60", { oneWayMs: 20 });
  await ann.waitFor(() => !ann.screen.text.includes("Waiting for"));
  ann.hangUp();
  await bob.waitFor("Ann has left.");
  expect(bob.screen.text).toContain("Bob wins: Ann resigned.");
  bob.send("q");
  expect([await ann.exit(), await bob.exit()]).toEqual([129, 0]);
  await expectVerified(homes);
  expect(await resultsIn(homes[1])).toMatchObject([{ opponent: "Ann", wins: 1 }]);
});
