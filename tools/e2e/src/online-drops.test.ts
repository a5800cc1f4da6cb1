import { ballFlies, closeHelp, HELP } from "@ballpark/pong-ui/testing/court";
import { expect, it } from "vitest";
import { KEYS } from "./mod.ts";
import { bothShow, hostCall, joinCall, meetPiped, portIn, says, type } from "./support/online.ts";
import { IS_WINDOWS, press, start, startProgram } from "./support/start.ts";

const RECONNECTING = "Connection lost. Reconnecting";

it("delivers a Golden Goal action that was lost on the way", async () => {
  const { ann, bob, both, line } = await meetPiped("--json");
  line.silence();
  type(ann, "3,1");
  await ann.waitFor(() => ann.json.length === 2);
  line.cut();
  await Promise.all(both.map((side) => says(side, RECONNECTING)));
  expect(bob.json).toHaveLength(1);
  line.restore();
  await says(bob, "Play goes on.");
  await bob.waitFor(() => bob.json.length === 2);
  expect(bob.json).toEqual(ann.json);
});

it.skipIf(IS_WINDOWS)(
  "pauses for Ctrl+Z, and goes on after fg even if the line fell silent",
  async () => {
    const ann = startProgram("bash", ["--norc", "--noprofile", "-i"], {
      env: { PS1: "ready> ", HISTFILE: "" },
    });
    await ann.waitFor("ready>");
    ann.send(`"$NODE" "$BALLPARK" ${hostCall("pong")} --ascii\r`);
    const port = await ann.waitFor(() => portIn(ann.screen.text));
    const bob = start(`${joinCall(port)} --ascii`.split(" "));
    await bothShow([ann, bob], HELP);
    await Promise.all([ann, bob].map(closeHelp));
    await ballFlies(bob, 3);

    await press(ann, KEYS.ctrlZ, /Stopped.*ready>\s*$/s);
    await bob.waitFor("Ann has paused the game.");
    await bob.waitFor(RECONNECTING);
    await press(ann, "fg\r", "Paused");
    await bob.waitFor("Ann has paused the game.");
    ann.send("p");
    await Promise.all([ann, bob].map((side) => ballFlies(side, 3)));
  },
);
