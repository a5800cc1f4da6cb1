import { ballFlies } from "@ballpark/pong-ui/testing/court";
import { expect, it } from "vitest";
import { KEYS } from "./mod.ts";
import {
  expectVerified,
  hostCall,
  joinCall,
  meetForPong,
  meetPiped,
  movesIn,
  portIn,
  says,
  type,
} from "./support/online.ts";
import { Piped } from "./support/piped.ts";
import { Line } from "./support/sockets.ts";
import { IS_WINDOWS } from "./support/start.ts";

it("delivers the last move before the host exits", async () => {
  const { ann, bob, both, homes, line } = await meetPiped("--json", "--max-actions 3");
  line.cutOnceOn('"type":"move","steps":2');
  for (const [step, side] of [ann, bob, ann].entries()) {
    const { legal } = await side.waitFor(() => side.json[step]);
    type(side, (legal as string[]).find((input) => input !== "kick") as string);
  }
  await says(bob, "Reconnecting");
  await bob.waitFor(() => both.every(({ status }) => status === 0));
  expect(both.map(({ json }) => json.at(-1)?.winner)).toEqual(["draw", "draw"]);
  expect(movesIn(homes[1])).toEqual(movesIn(homes[0]));
});

it("joins although the welcome is lost", async () => {
  const ann = new Piped(hostCall("golden-goal"));
  const line = await Line.to(await ann.waitFor(() => portIn(ann.stdout)));
  line.cutOnceOn('"welcome"');
  const bob = new Piped(joinCall(line.port));
  await says(bob, "You are Player 2, Bob.");
  expect(bob.stderr).toContain("Trying again");
});

it("keeps the same steps of Pong after Ctrl+C", async () => {
  const { ann, bob, homes } = await meetForPong("", { oneWayMs: 50 });
  await ballFlies(bob, 3);
  bob.send(KEYS.ctrlC);
  expect(await bob.exit()).toBe(130);
  await ann.waitFor("Bob has left.");
  expect(movesIn(homes[1]).length).toBe(movesIn(homes[0]).length);
  expect(movesIn(homes[1])).toEqual(movesIn(homes[0]));
});

it.skipIf(IS_WINDOWS)("stops waiting for a broken line at a second Ctrl+C", async () => {
  const { bob, homes, line } = await meetForPong("");
  await ballFlies(bob, 3);
  line.cut();
  bob.send(KEYS.ctrlC);
  await bob.waitFor("Ctrl+C stops waiting.");
  bob.send(KEYS.ctrlC);
  expect(await bob.exit()).toBe(130);
  await expectVerified([homes[1]]);
});
