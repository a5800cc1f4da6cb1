import { type Game, ofSeat, type Pair, type Seat } from "@ballpark/core";
import { ManualTime, Random } from "@ballpark/rng-clock";
import type { Connection } from "../connection.ts";
import { Host } from "../host.ts";
import { join } from "../join.ts";
import type { Message } from "../messages.ts";
import type { PeerOptions } from "../peer.ts";
import type { Entropy } from "../secrets.ts";
import type { Transport } from "../transport.ts";
import { MemoryNetwork, type NetworkConditions } from "./memory-network.ts";

/** What {@link meet} sets up. The network's seed also gives each side's entropy. */
export interface MeetingOptions<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> extends NetworkConditions {
  readonly game: Game<Config, State, Input, Event>;
  /** @internal The guest's copy of the rules, if it is to differ. */
  readonly guestGame?: Game<Config, State, Input, Event>;
  readonly config?: Partial<Config>;
  /** @internal Seeds for each side's entropy, in place of the network's. */
  readonly entropySeeds?: Pair<string | number>;
  /** How long each side waits for a broken line; a minute by default. */
  readonly reconnectMs?: number;
  /** Sees each text that a side sends, and returns the one to send in its place, if any. */
  readonly tap?: (text: string, from: Seat) => string | undefined;
}

/** A host and its guest, connected in memory. */
export interface Meeting<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  readonly time: ManualTime;
  readonly network: MemoryNetwork;
  /** @internal */
  readonly door: Host<Config, State, Input, Event>;
  readonly host: Connection<Config, State, Input, Event>;
  readonly guest: Connection<Config, State, Input, Event>;
  /** Lets time pass. Unlike `time.advance`, it also lets the guest reconnect. */
  pass(ms: number): Promise<void>;
  /** @internal Sends a message in a side's name, in good order but behind that side's back. */
  forge(from: Seat, message: object): void;
  /** @internal Puts any text on a side's latest transport. */
  inject(from: Seat, text: string): void;
}

/** Entropy that repeats, and so is for tests only. */
export function seededEntropy(seed: string | number, ...labels: readonly number[]): Entropy {
  const random = new Random(seed, "entropy", ...labels);
  return (bytes) => bytes.set(bytes.map(() => random.int(0, 255)));
}

/** Advances time in slices, and lets promises settle between them. */
export async function pass(time: ManualTime, ms: number): Promise<void> {
  for (let left = ms; left > 0; left -= 50) {
    for (let turn = 0; turn < 10; turn++) await undefined;
    time.advance(Math.min(left, 50));
  }
}

/** Hosts a game and joins it. Everything follows from the seeds. */
export async function meet<Config, State, Input extends string, Event>(
  options: MeetingOptions<Config, State, Input, Event>,
): Promise<Meeting<Config, State, Input, Event>> {
  const { game, guestGame = game, config = {}, seed = 0, tap = (text) => text } = options;
  const { entropySeeds = [seed, seed] } = options;
  const time = new ManualTime();
  const network = new MemoryNetwork(time, options);
  type Side = Connection<Config, State, Input, Event>;
  const sides = new Map<Seat, Side>();
  const latest = new Map<Seat, Transport>();
  const peer = (seat: Seat): PeerOptions & { code: string; onJoin(side: Side): void } => ({
    name: seat === 1 ? "Host" : "Guest",
    code: "code",
    time,
    reconnectMs: options.reconnectMs,
    entropy: seededEntropy(ofSeat(entropySeeds, seat), seat),
    onJoin: (side) => sides.set(seat, side),
  });
  const tapped = (transport: Transport, seat: Seat): Transport => {
    latest.set(seat, transport);
    return {
      send(text) {
        const passed = tap(text, seat);
        if (passed !== undefined) transport.send(passed);
      },
      close: () => transport.close(),
      listen: (listener) => transport.listen(listener),
    };
  };

  const door = new Host({ ...peer(1), game, config: () => config });
  const connect = async (): Promise<Transport> =>
    tapped(await network.connect((far) => door.accept(tapped(far, 1), "guest")), 2);
  let isSettled = false;
  const joining = join({ ...peer(2), games: [guestGame], connect });
  const settle = (): void => {
    isSettled = true;
  };
  joining.then(settle, settle);
  while (!isSettled) await pass(time, 10);
  await joining;

  const side = (seat: Seat): Side => sides.get(seat) as Side;
  return {
    time,
    network,
    door,
    host: side(1),
    guest: side(2),
    pass: (ms) => pass(time, ms),
    forge: (from, message) => side(from).link.send(message as Message),
    inject: (from, text) => latest.get(from)?.send(text),
  };
}
