import { describe, expect, it } from "vitest";
import {
  bothShow,
  expectVerified,
  hostCall,
  joinCall,
  meetPiped,
  movesIn,
  portIn,
  says,
  type,
} from "./support/online.ts";
import type { JsonLine, Piped } from "./support/piped.ts";
import { IS_WINDOWS, press, start } from "./support/start.ts";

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
});
