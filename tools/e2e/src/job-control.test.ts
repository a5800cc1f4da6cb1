import { ballFlies, closeHelp, frameOf, HELP } from "@ballpark/pong-ui/testing/court";
import { describe, expect, it } from "vitest";
import { KEYS, kittyKey, type Options, type Session } from "./mod.ts";
import { answer, expectRestored, IS_WINDOWS, press, startProgram } from "./support/start.ts";

const DIRECTLY = `"$NODE" "$BALLPARK" pong --ascii`;
/** As under `npm start`, where a parent waits for the game in the same job. */
const THROUGH_PARENT = `sh -c '${DIRECTLY}; exit $?'`;

async function playInShell(line: string, options: Options = {}): Promise<Session> {
  // Its line editor would set modes of its own.
  const session = startProgram("bash", ["--norc", "--noprofile", "--noediting", "-i"], {
    ...options,
    env: { PS1: "ready> ", HISTFILE: "" },
  });
  await session.waitFor("ready>");
  await press(session, `${line}\r`, HELP);
  await closeHelp(session);
  return session;
}

async function suspend(session: Session, keys: string = KEYS.ctrlZ): Promise<void> {
  await press(session, keys, /Stopped.*ready>\s*$/s);
  expectRestored(session);
}

describe.skipIf(IS_WINDOWS)("Ctrl+Z", () => {
  it.each([
    { how: "directly", line: DIRECTLY, kitty: false },
    { how: "through a parent", line: THROUGH_PARENT, kitty: false },
    { how: "under the kitty protocol", line: DIRECTLY, kitty: true },
  ])("gives a usable shell, and fg a paused game, $how", async ({ line, kitty }) => {
    const session = await playInShell(line, { kitty });
    if (kitty) await session.waitFor(() => session.screen.modes.kittyFlags);
    const chord = kittyKey("z", "press", { ctrl: true }) + kittyKey("z", "release", { ctrl: true });
    await suspend(session, kitty ? chord : KEYS.ctrlZ);
    await press(session, "echo $((6 * 7))\r", /ready> echo.*\n42\n/);

    await press(session, "fg\r", "Paused");
    expect(frameOf(session)).toMatchObject({ width: 80, height: 24 });
    if (kitty) await session.waitFor(() => session.screen.modes.kittyFlags);
    // With no Enter, this only arrives in raw mode.
    session.send("p");
    await ballFlies(session, 3);
    await answer(session, "qy", /fg\n.*ready>\s*$/s);
    expectRestored(session);
  });

  it("works twice, and notices a resize made meanwhile", async () => {
    const session = await playInShell(DIRECTLY);
    await suspend(session);
    await press(session, "clear; fg\r", "Paused");
    await suspend(session);
    session.resize(100, 30);
    await press(session, "fg\r", "Paused");
    await session.waitFor(() => frameOf(session)?.x === 10);
  });

  it("leaves a job that bg keeps off the screen until fg", async () => {
    const session = await playInShell(DIRECTLY);
    await suspend(session);
    await press(session, "clear; bg; wait %1; echo $((6 * 7))\r", /^42$/m);
    expectRestored(session);
    await press(session, "fg\r", "Paused");
    session.send("p");
    await ballFlies(session, 3);
  });

  it("leaves a job that kill can end", async () => {
    const session = await playInShell(DIRECTLY);
    await suspend(session);
    const untilGone = "while kill -0 $pid 2>/dev/null; do sleep 0.1; done";
    await press(session, `pid=$(jobs -p); kill %1; ${untilGone}; echo $((6 * 7))\r`, /^42$/m);
    expectRestored(session);
  });
});
