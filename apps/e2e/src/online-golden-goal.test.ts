import { describe, expect, it } from "vitest";
import { KEYS, type Session } from "./mod.ts";
import {
  bothShow,
  expectVerified,
  hostCall,
  joinCall,
  meet,
  meetPiped,
  movesIn,
  portIn,
  resultsIn,
  SMALL,
  says,
  type,
} from "./support/online.ts";
import { type JsonLine, Piped } from "./support/piped.ts";
import { LOOPBACK, serve } from "./support/sockets.ts";
import { IS_WINDOWS, press, start } from "./support/start.ts";

describe("Golden Goal on two screens", () => {
  it("takes turns, pauses, agrees a draw, plays again and resigns", async () => {
    const { ann, bob, both, homes } = await meet("golden-goal", { bob: SMALL, oneWayMs: 20 });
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

    await press(bob, "qd", "You have offered a draw");
    await ann.waitFor("Bob offers a draw. To agree: q, then d.");
    ann.send("qd");
    await bothShow(both, "A draw, by agreement.");
    await press(bob, "r", "Waiting for Ann");
    await ann.waitFor("Bob wants a rematch.");
    ann.send("r");
    await bothShow(both, "Bob kicks off.");
    ann.send("qr");
    await bothShow(both, "Bob wins: Ann resigned.");
    ann.send("q");
    await bob.waitFor(/v review +q leave +Ann has left\./);
    bob.send("q");
    expect([await ann.exit(), await bob.exit()]).toEqual([0, 0]);
    await expectVerified(homes);
    expect(await resultsIn(homes[1])).toMatchObject([
      { name: "Bob", opponent: "Ann", wins: 1, losses: 0, draws: 1 },
    ]);
  });

  async function select(session: Session, label: string): Promise<void> {
    const selected = (): string | undefined => /\| > (\w+( \w+)*)/.exec(session.screen.text)?.[1];
    await session.waitFor(label);
    for (let before = selected(); before !== label; before = selected()) {
      session.send(KEYS.down);
      await session.waitFor(() => selected() !== before);
    }
  }

  async function choose(session: Session, label: string, shows: string | RegExp): Promise<void> {
    await select(session, label);
    await press(session, KEYS.enter, shows);
  }

  it("is hosted and joined from the menu", async () => {
    const [ann, bob] = [
      start(["--ascii", "--name", "Ann"]),
      start(["--ascii", "--name", "Bob"], SMALL),
    ];
    const busy = await serve();
    await choose(ann, "Host a game", "Listen on");
    await select(ann, "Listen on");
    await press(ann, LOOPBACK, `${LOOPBACK}_`);
    await select(ann, "Port");
    await press(ann, `${"\x7f".repeat(4)}${busy.port}`, ` ${busy.port}_`);
    await choose(ann, "Golden Goal", "Host Golden Goal");
    await press(
      ann,
      KEYS.enter,
      `Port ${busy.port} is already in use. Choose another with "Port".`,
    );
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
    await press(bob, KEYS.down.repeat(4) + KEYS.enter, "Address");
    await press(bob, `${LOOPBACK}:${port}\r\r\r`, "Give the code");
    await press(bob, `${KEYS.up}x\r\r`, /That is not the host's\s+code/);
    bob.send(`${KEYS.up}\x7f${code.toLowerCase()}\r\r`);
    await bothShow([ann, bob], "Ann to play");
    await press(bob, "qy", "Join a game");
    await ann.waitFor("Bob has left.");
    await press(ann, "q", "Listen on");
  });
});

describe("Golden Goal in plain play", () => {
  it("gives both the same lines and the same dice, with the host's options", async () => {
    const { ann, bob, both, homes } = await meetPiped(
      "--json",
      "--kickoff 2 --skill --max-actions 3 --time 2m",
      { oneWayMs: 20 },
    );
    // From the middle, a kick cannot score past a keeper, and Ann's lines wait for her turn.
    type(ann, "0,0");
    type(bob, "kick");
    await bob.waitFor(() => bob.json.length === 3);
    const { legal } = bob.json[2] as JsonLine;
    type(bob, (legal as string[])[0] as string);
    await Promise.all(both.map((side) => side.exit()));
    expect([ann.status, bob.status]).toEqual([0, 0]);
    const untimed = (side: Piped) => side.json.map(({ timeLeft, ...line }) => line);
    expect(untimed(bob)).toEqual(untimed(ann));
    expect(bob.json[0]).toMatchObject({ turn: 2, timeLeft: expect.closeTo(119, -1) });
    expect(bob.json[1]?.skill).not.toEqual([0, 0]);
    expect(bob.json[3]?.events.at(-1)).toMatchObject({ type: "end", ending: "action-limit" });
    await expectVerified(homes);
    expect(movesIn(homes[1])).toEqual(movesIn(homes[0]));
    expect(movesIn(homes[0])[0]).toMatchObject({ p2: "kick", key: expect.any(String) });
  });

  it("runs the host's clock for both, and pauses", async () => {
    const { ann, bob, both } = await meetPiped("--plain", "--time 1s");
    await Promise.all(both.map((side) => says(side, "Level at full time")));
    expect(bob.stdout).toContain("Waiting for Ann.");
    type(bob, "hint");
    await says(bob, "A network match has no coach, hints or undo.");
    type(bob, "pause");
    await says(ann, "Bob has paused the game.");
    type(ann, "3,1");
    type(bob, "pause");
    await says(bob, "Ann dribbles right to 3,1.");
    expect(ann.errors).toEqual(["Bob has paused the game.", "Play goes on."]);
  });

  it("keeps a draw that the guest accepts on its last line", async () => {
    const { ann, bob, homes } = await meetPiped("--json", "--kickoff 2", { oneWayMs: 50 });
    type(ann, "draw");
    await says(ann, "You have offered a draw");
    await says(bob, "Ann offers a draw. Type draw to agree.");
    await Promise.all([bob.finish("draw\n"), ann.exit()]);
    expect([ann, bob].map(({ json }) => json.at(-1)?.winner)).toEqual(["draw", "draw"]);
    expect(movesIn(homes[1])).toEqual(movesIn(homes[0]));
  });

  it("takes the end of input for leaving", async () => {
    const { ann, bob } = await meetPiped("--plain");
    await Promise.all([ann.finish(), bob.exit()]);
    expect(bob).toMatchObject({ status: 0, stderr: "Ann has left.\n" });
    expect(bob.stdout).toContain("Bob wins: Ann resigned.");
  });

  it.skipIf(IS_WINDOWS)(
    "answers a person at once, offers a rematch, and says goodbye when the terminal closes",
    async () => {
      const ann = start(`${hostCall("golden-goal")} --plain`.split(" "));
      const bob = start(
        `${joinCall(await ann.waitFor(() => portIn(ann.screen.text)))} --plain`.split(" "),
      );
      await bob.waitFor("Waiting for Ann.");
      await press(bob, "3,1\r", "It is not your turn.");
      bob.send("resign\r");
      await bothShow([ann, bob], "Type rematch");
      await press(bob, "what\r", /what\nType rematch/);
      bob.send("rematch\r");
      await ann.waitFor("Bob wants a rematch.");
      ann.send("rematch\r");
      await bothShow([ann, bob], "Bob kicks off.");
      bob.hangUp();
      await ann.waitFor("Bob has left.");
      expect(await ann.exit()).toBe(0);
      // The end of input and the hang-up signal race each other.
      expect([0, 129]).toContain(await bob.exit());
    },
  );

  it.each(["--coach", "--seed 1"])("refuses %s", async (flag) => {
    const run = await new Piped(`${hostCall("golden-goal")} ${flag}`).finish();
    expect(run).toMatchObject({ status: 2, stdout: "" });
    expect(run.errors).toEqual([
      expect.stringMatching(`^ballpark: ${flag.split(" ")[0]} would .*network match`),
    ]);
  });

  it("stops the clock in a local game too, until the next line", async () => {
    const run = new Piped("golden-goal --json --p2 human --time 1s");
    type(run, "pause");
    await says(run, "Paused.");
    // A second game that starts later and reaches full time shows that the first had time to.
    const later = new Piped("golden-goal --plain --p2 human --time 1s");
    await says(later, "Level at full time");
    expect(run.json).toHaveLength(1);
    type(run, "3,1");
    await says(run, "extra-time");
    expect(run.json.map(({ events }) => events[0]?.type)).toEqual([
      "kick-off",
      "dribble",
      "extra-time",
    ]);
  });
});
