import { SystemTime } from "@ballpark/rng-clock";
import { expect, it, onTestFinished, vi } from "vitest";
import { inTurn } from "../test/games.ts";
import { Host, join, watch } from "./mod.ts";
import { MemoryNetwork } from "./testing/mod.ts";

it("hosts, joins and watches with the defaults, over transports that need no waiting", async () => {
  const drawn = vi.spyOn(crypto, "getRandomValues");
  const onJoin = vi.fn();
  const door = new Host({ name: "Ann", code: "play", watchCode: "see", game: inTurn, onJoin });
  const network = new MemoryNetwork(new SystemTime());
  const open = () => network.connect((far) => door.accept(far, "memory"));
  const transports = [await open(), await open()];
  const connect = () => transports.pop();

  const guest = await join({ connect, code: "play", name: "Bob", games: [inTurn] });
  const spectator = await watch({ connect, code: "see", games: [inTurn] });
  const [host] = onJoin.mock.lastCall;
  onTestFinished(() => {
    for (const side of [spectator, guest, host]) side.leave();
    door.close();
  });
  host.turns.ask({ p1: "gamble" });

  await vi.waitFor(() => expect(spectator.round.match.steps).toBe(1));
  expect(guest.names).toEqual(["Ann", "Bob"]);
  expect(guest.round.match.config).toEqual(inTurn.parseConfig({}));
  expect(guest.round.match.state).toEqual(spectator.round.match.state);
  expect(drawn).toHaveBeenCalled();
});
