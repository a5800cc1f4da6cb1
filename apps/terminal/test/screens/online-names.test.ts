import {
  bothShow,
  expectVerified,
  KEYS,
  meet,
  movesIn,
  type Run,
  SMALL,
} from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import { ballFlies, meetForPong } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

const DELETE = "\x1b[3~";

async function typeName(side: Run, name: string): Promise<void> {
  side.send("p");
  await side.waitFor("n name");
  side.send("n");
  await side.waitFor("Your name");
  side.send(DELETE);
  await side.waitFor(/Name +_/);
  side.send(name);
  await side.waitFor(`${name}_`);
}

async function flyingPong() {
  const friends = await meetForPong("", { bob: SMALL });
  await ballFlies(friends.bob, 3);
  return friends;
}

it.each([
  ["Golden Goal", () => meet("golden-goal", { bob: SMALL })],
  ["Pong", flyingPong],
])("takes a new name in %s to the other side, the settings and both replays", async (_, start) => {
  const { ann, bob, both, stores } = await start();
  await typeName(bob, "Rob");
  bob.send(KEYS.enter);
  await bob.waitFor("Enter choose");
  bob.send(KEYS.enter);
  await ann.waitFor("Rob has paused");
  await bob.waitFor("Paused");
  bob.send("p");
  await bothShow(both, "Rob");
  await ann.waitFor(() => !ann.screen.text.includes("has paused"));
  ann.send("q");
  await ann.waitFor(/y leave/);
  ann.send("y");
  await bob.waitFor("Ann has left.");
  await ann.exit();

  await expectVerified(stores);
  expect(movesIn(stores[1])).toEqual(movesIn(stores[0]));
  for (const { replays } of stores)
    expect(replays.map(parseReplay)).toMatchObject([
      { players: [{ name: "Ann" }, { name: "Rob" }], tags: ["network"] },
    ]);
  expect(JSON.parse(stores[1].settings.text).name).toBe("Rob");
});

it("changes nothing on Esc", async () => {
  const { bob, stores } = await meet("golden-goal");
  await typeName(bob, "Rob");
  bob.send(KEYS.escape);
  await bob.waitFor("Paused");
  expect(bob.screen.text + stores[1].settings.text).not.toContain("Rob");
});
