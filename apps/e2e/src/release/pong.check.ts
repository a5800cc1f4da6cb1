import { describe, expect, it, onTestFinished } from "vitest";
import { Session } from "../mod.ts";
import { Home } from "../support/home.ts";
import {
  expectVerifiedByBothBuilds,
  hostCall,
  joinCall,
  movesIn,
  PAIRINGS,
  portIn,
} from "./friends.ts";

const KEYS = { up: "\x1b[A", down: "\x1b[B" };
const HELP = "Press any key";
/** Five seconds, in which the two sides compare checksums five times. */
const TICKS = 300;

function start(command: string, call: string, { env }: Home): Session {
  const session = new Session(process.execPath, [command, ...call.split(" ")], { env });
  onTestFinished(() => session.close());
  return session;
}

describe.each(PAIRINGS)("Pong between $name", ({ host, guest }) => {
  it("is played with keys until the guest leaves", async () => {
    const homes = [new Home(), new Home()] as const;
    const ann = start(host, hostCall("pong --level 4 --countdown 0.1"), homes[0]);
    const bob = start(guest, joinCall(await ann.waitFor(() => portIn(ann.screen.text))), homes[1]);
    for (const side of [bob, ann]) {
      await side.waitFor(HELP);
      side.send("x");
    }

    // A tick reaches a replay only when both sides' inputs for it are in.
    await bob.waitFor(() => homes.every((home) => movesIn(home).length > 0));
    for (const [p1, p2] of [
      ["up", "down"],
      ["down", "up"],
    ] as const) {
      ann.send(KEYS[p1]);
      bob.send(KEYS[p2]);
      await ann.waitFor(() => movesIn(homes[0]).some((move) => move.p2 === p2));
      await bob.waitFor(() => movesIn(homes[1]).some((move) => move.p1 === p1));
    }
    await bob.waitFor(() => homes.every((home) => movesIn(home).length >= TICKS));

    bob.send("qy");
    await ann.waitFor("Bob has left.");
    ann.send("q");
    expect([await ann.exit(), await bob.exit()]).toEqual([0, 0]);

    expectVerifiedByBothBuilds(homes);
    const [hosts, guests] = [movesIn(homes[0]), movesIn(homes[1])];
    expect([hosts.at(-1)?.call, guests.at(-1)?.call]).toEqual(["resign-2", "resign-2"]);
    // Each side records the resignation after the last tick that it has confirmed.
    const shared = Math.min(hosts.length, guests.length) - 1;
    expect(guests.slice(0, shared)).toEqual(hosts.slice(0, shared));
  });
});
