import {
  answer,
  bothShow,
  choose,
  expectVerified,
  hostCall,
  KEYS,
  meet,
  meetPiped,
  oneNetwork,
  portIn,
  press,
  resultsIn,
  runPiped,
  SMALL,
  says,
  select,
  start,
} from "@ballpark/cli/testing";
import { describe, expect, it } from "vitest";

const LOOPBACK = "127.0.0.1";

describe("Golden Goal on two screens", () => {
  it("takes turns, pauses, agrees a draw, plays again and resigns", async () => {
    const { ann, bob, both, stores } = await meet("golden-goal", { bob: SMALL, oneWayMs: 20 });
    await ann.waitFor("Your turn");
    await bob.waitFor("You are Player 2");
    await press(bob, "p", "Paused");
    await ann.waitFor("Bob has paused the game.");
    bob.send("p");
    await ann.waitFor("Your turn");
    await press(ann, "c", "A network match has no coach.");
    ann.send("6");
    await bob.waitFor(/Bob to play.*Your turn/s);
    await press(bob, "8", /Ann to play.*You are Player 2/s);
    await ann.waitFor("Your turn");

    await answer(bob, "qd", "You have offered a draw");
    await ann.waitFor("Bob offers a draw. To agree: q, then d.");
    await answer(ann, "qd");
    await bothShow(both, "A draw, by agreement.");
    await press(bob, "r", "Waiting for Ann");
    await ann.waitFor("Bob wants a rematch.");
    ann.send("r");
    await bothShow(both, "Bob to play, on the ball");
    await answer(ann, "qr");
    await bothShow(both, "Bob wins: Ann resigned.");
    ann.send("q");
    await bob.waitFor(/v review +q leave +Ann has left\./);
    bob.send("q");
    expect([await ann.exit(), await bob.exit()]).toEqual([0, 0]);
    await expectVerified(stores);
    expect(await resultsIn(stores[1])).toMatchObject([
      { name: "Bob", opponent: "Ann", wins: 1, losses: 0, draws: 1 },
    ]);
  });

  it("is hosted and joined from the menu", async () => {
    const shared = oneNetwork();
    const busyPort = 5000;
    await start(`host golden-goal --port ${busyPort}`, shared).waitFor("--code");
    const ann = start("--ascii --name Ann", shared);
    const bob = start("--ascii --name Bob", { ...shared, ...SMALL });
    await choose(ann, "Host a game", "Listen on");
    await select(ann, "Listen on");
    await press(ann, LOOPBACK, `${LOOPBACK}_`);
    await select(ann, "Port");
    await press(ann, `${"\x7f".repeat(4)}${busyPort}`, ` ${busyPort}_`);
    await choose(ann, "Golden Goal", "Host Golden Goal");
    await press(ann, KEYS.enter, `Port ${busyPort} is already in use. Choose another with "Port".`);
    await press(ann, KEYS.escape, "Listen on");
    // Forgetting it would open the next match to the whole network.
    expect(ann.screen.text).toMatch(/Listen on +127\.0\.0\.1/);
    await select(ann, "Port");
    await press(ann, `${"\x7f".repeat(5)}0`, " 0_");
    await choose(ann, "Golden Goal", "Host Golden Goal");
    ann.send(KEYS.enter);
    const port = await ann.waitFor(() => portIn(ann.screen.text));
    const [, code = ""] = /--code (\w{4}-\w{4})/.exec(ann.screen.text) ?? [];

    await bob.waitFor("Ballpark");
    await choose(bob, "Join a game", "Address");
    await press(bob, `${LOOPBACK}:${port}\r\r\r`, "Give the code");
    await press(bob, `${KEYS.up}x\r\r`, /That is not the host's\s+code/);
    bob.send(`${KEYS.up}\x7f${code.toLowerCase()}\r\r`);
    await bothShow([ann, bob], "Ann to play");
    await answer(bob, "qy", "Join a game");
    await ann.waitFor("Bob has left.");
    await press(ann, "q", "Listen on");
  });
});

describe("Golden Goal in plain play", () => {
  it("runs the host's clock for both, and pauses", async () => {
    const { ann, bob, both } = await meetPiped("--plain", "--time 1s");
    await Promise.all(both.map((side) => says(side, "Level at full time")));
    expect(bob.stdout).toContain("Waiting for Ann.");
    bob.type("hint");
    await says(bob, "A network match has no coach, hints or undo.");
    bob.type("pause");
    await says(ann, "Bob has paused the game.");
    ann.type("3,1");
    bob.type("pause");
    await says(bob, "Ann dribbles right to 3,1.");
    expect(ann.errors).toEqual(["Bob has paused the game.", "Play goes on."]);
  });

  it.each(["--coach", "--seed 1"])("refuses %s", async (flag) => {
    const run = await runPiped(`${hostCall("golden-goal")} ${flag}`);
    expect(run).toMatchObject({ status: 2, stdout: "" });
    expect(run.errors).toEqual([
      expect.stringMatching(`^ballpark: ${flag.split(" ")[0]} would .*network match`),
    ]);
  });

  it("stops the clock in a local game too, until the next line", async () => {
    const run = start("golden-goal --json --p2 human --time 1s", { piped: true });
    run.type("pause");
    await says(run, "Paused.");
    await run.pass(5000);
    expect(run.json).toHaveLength(1);
    run.type("3,1");
    await says(run, "extra-time");
    expect(run.json.map(({ events }) => events[0]?.type)).toEqual([
      "kick-off",
      "dribble",
      "extra-time",
    ]);
  });
});
