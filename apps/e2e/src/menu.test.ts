import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { KEYS, type Session } from "./mod.ts";
import { HELP } from "./support/pong.ts";
import { expectRestored, press, start } from "./support/start.ts";

async function openMenu(): Promise<Session> {
  const session = start(["--ascii", "--name", "Ann"]);
  await session.waitFor("Quit");
  return session;
}

/** Arrows down to a row, wherever it is in the list, and chooses it. */
async function choose(session: Session, label: string): Promise<void> {
  const selected = () => /> (\w.*?)( {2}| \|)/.exec(session.screen.text)?.[1];
  await session.waitFor(new RegExp(`[> ] ${label}  `));
  while (selected() !== label) {
    const before = selected();
    session.send(KEYS.down);
    await session.waitFor(() => selected() !== before);
  }
  session.send(KEYS.enter);
}

it("leads to Golden Goal and back", async () => {
  const session = await openMenu();
  await choose(session, "Golden Goal");
  await choose(session, "Play");
  await session.waitFor("Ann to play");
  expect(session.screen.text).toContain("medium");
  await press(session, "q", "Leave");
  await press(session, "y", "Quit");
});

it("leads to Pong, and after it to Quit", async () => {
  const session = await openMenu();
  await choose(session, "Pong");
  await choose(session, "Play");
  await session.waitFor(HELP);
  await press(session, "x", "Time 00:01");
  await press(session, "q", "Leave");
  await press(session, "y", "Quit");
  await choose(session, "Quit");
  expect(await session.exit()).toBe(0);
  expectRestored(session);
});

it("takes clicks, and Escape goes back", async () => {
  const session = await openMenu();
  session.click(session.screen.find("  Pong  ")!);
  await session.waitFor("Handball");
  await press(session, KEYS.escape, "Quit");
});

it("counts Escape and a letter that soon follows it as two keys", { retry: 2 }, async () => {
  const session = start();
  await session.waitFor("Quit");
  await press(session, KEYS.enter, "Player 2");
  session.send(KEYS.escape);
  // The gap is the stimulus: long enough for two reads, and shorter than the wait for a sequence.
  await sleep(80);
  await press(session, "s", "Real time");
});

it("shows the end of a long name while it is typed, and clears it with Delete", async () => {
  const session = start([], { width: 60, height: 24 });
  session.click(await session.waitFor(() => session.screen.find("Settings")));
  session.click(await session.waitFor(() => session.screen.find("Second name")));
  await press(session, `${"a".repeat(45)}end`, "aend_");
  await press(session, "\x1b[3~Bo", /Second name +Bo_/);
});
