import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { closeHelp, HELP } from "@ballpark/pong-ui/testing/court";
import { describe, expect, it, vi } from "vitest";
import { KEYS, type Options, type Session } from "./mod.ts";
import { Home } from "./support/home.ts";
import { clog } from "./support/stall.ts";
import { expectRestored, IS_WINDOWS, preloading, press, startScript } from "./support/start.ts";

/** Plays with every mode on, in a shell that looks at the terminal before and after. */
async function playInShell(options: Options = {}): Promise<Session> {
  const session = startScript(
    `echo earlier; stty -g >before
    sh -c 'echo $$ >pid; exec "$NODE" "$BALLPARK" pong --controls mouse --countdown 0'
    status=$?; stty -g >after; stty -a >settings; exit $status`,
    { kitty: true, ...options },
  );
  await session.waitFor(HELP);
  await closeHelp(session);
  await session.waitFor(
    () => session.screen.modes.mouse === "any" && session.screen.modes.kittyFlags,
  );
  return session;
}

function read({ home }: Session, file: string): string {
  return readFileSync(join(home, file), "utf8");
}

function signal(session: Session, name: NodeJS.Signals): void {
  process.kill(Number(read(session, "pid")), name);
}

async function expectAsItWas(session: Session, status: number, history = /^earlier$/) {
  expect(await session.exit()).toBe(status);
  expectRestored(session);
  expect(read(session, "settings")).toMatch(/\secho\s/);
  expect(read(session, "after")).toBe(read(session, "before"));
  expect(session.screen.history).toMatch(history);
}

describe.skipIf(IS_WINDOWS)("the terminal is as it was", () => {
  it.each([
    ["q", "y", 0],
    ["Ctrl+C", KEYS.ctrlC, 130],
  ])("after %s", async (_, keys, status) => {
    const session = await playInShell();
    if (keys === "y") await press(session, "q", "Leave");
    session.send(keys);
    await expectAsItWas(session, status);
  });

  it.each([
    ["SIGHUP", 129],
    ["SIGINT", 130],
    ["SIGQUIT", 131],
    ["SIGTERM", 143],
  ] as const)("after %s", async (name, status) => {
    const session = await playInShell();
    signal(session, name);
    await expectAsItWas(session, status);
  });

  it.each(["throw", "reject"])("after a crash by %s, which gets one line", async (fault) => {
    const session = await playInShell(preloading(fault));
    signal(session, "SIGUSR2");
    await expectAsItWas(session, 1, /^earlier\n.*injected fault.*$/);
  });

  it("after process.exit from anywhere", async () => {
    const session = await playInShell(preloading("exit"));
    signal(session, "SIGUSR2");
    await expectAsItWas(session, 7);
  });

  it("after Ctrl+C on a link that has stalled", async () => {
    const home = new Home();
    const session = await playInShell({ width: 400, height: 120, env: home.env });
    const goOn = await clog(session, home, 2);
    session.send(KEYS.ctrlC);
    await session.waitFor(() => home.games[0]?.includes(".unfinished."));
    goOn();
    await expectAsItWas(session, 130);
  });
});

it.skipIf(IS_WINDOWS)("ends quietly as on SIGHUP when its terminal is closed", async () => {
  // This shell outlives the terminal and passes no signal on, so the game must notice by itself.
  const session = startScript("trap '' HUP; ballpark pong 2>errors; echo $? >s; mv s status");
  await session.waitFor(HELP);
  await closeHelp(session);
  session.hangUp();
  await vi.waitUntil(() => existsSync(join(session.home, "status")), 20_000);
  expect([read(session, "status"), read(session, "errors")]).toEqual(["129\n", ""]);
});
