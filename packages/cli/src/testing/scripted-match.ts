// Two players who play by a script, through the app's hosting, joining and recording.
import { inputsOf, parseReplay, type Seat } from "@ballpark/core";
import type { Platform } from "@ballpark/platform";
import { MemoryPlatform } from "@ballpark/platform/testing";
import type { GameEntry } from "@ballpark/play";
import { createContext } from "@ballpark/play";
import type { OnlineGame } from "@ballpark/play/online";
import { accept, awaitGoodbye, invite } from "@ballpark/play/online";
import { ManualTime } from "@ballpark/rng-clock";
import { type Cut, FaultySockets } from "./faulty-sockets.ts";
import { loadPage } from "./reloads.ts";

export interface Script {
  readonly entry: GameEntry;
  readonly config?: object;
  /** Each side leaves when it has seen so many matches end; 1 by default. */
  readonly matches?: number;
  /** Whether a side walks out now, so long after it came in. */
  readonly walksOut?: (seat: Seat, steps: number, ms: number) => boolean;
}

const BEAT_MS = 20;
const PATIENCE_MS = 120_000;

/** Plays until both programs have ended, and gives what each has stored. */
export async function playOut(script: Script, cuts: readonly Cut[] = []) {
  const time = new ManualTime();
  const network = new FaultySockets(time, cuts);
  const ann = new MemoryPlatform({ time, network, seed: "Ann" });
  const bob = new MemoryPlatform({ time, network, seed: "Bob" });
  const { entry, config = {} } = script;
  const where = { host: "127.0.0.1", port: 1, code: "code" };
  const { joined } = await invite(createContext(ann, [], { name: "Ann" }), entry, config, where);
  const start = (platform: Platform, game: Promise<OnlineGame>): void =>
    void play(script, platform, game).then(platform.exit, (error) => platform.exit({ error }));
  const load = (): void => {
    const { platform, unload } = loadPage(bob);
    const context = createContext(platform, [], { name: "Bob" });
    start(platform, accept(context, where, where.code, [entry]));
    network.onCut = ({ reloads, downMs = 200 }) => {
      if (!reloads || bob.ending) return;
      unload();
      time.after(downMs + 1, load);
    };
  };
  start(ann, joined);
  load();

  while (!(ann.ending && bob.ending) && time.now() < PATIENCE_MS) {
    for (let turn = 0; turn < 10; turn++) await undefined;
    time.advance(BEAT_MS);
  }
  const [ticket] = bob.store.tickets.values();
  return { ann: storedBy(ann), bob: storedBy(bob), network, ticket, ms: time.now() };
}

async function play(script: Script, platform: Platform, joining: Promise<OnlineGame>) {
  const game = await joining;
  const { connection } = game;
  const { time, store } = platform;
  const start = time.now();
  while (connection.status !== "closed") {
    const { steps, winner } = connection.round.match;
    if (script.walksOut?.(connection.seat, steps, time.now() - start)) break;
    if (winner === null) act(game);
    else if (
      store.games().filter(({ status }) => status === "finished").length < (script.matches ?? 1)
    )
      connection.askForRematch();
    else break;
    await new Promise<void>((resolve) => time.after(BEAT_MS, resolve));
  }
  await awaitGoodbye(platform, game);
  if (game.failure) throw game.failure;
  return {};
}

/** It kicks when it can, as that takes a roll. */
function act({ connection }: OnlineGame): void {
  const { seat, round } = connection;
  const { game, state, steps } = round.match;
  connection.pause(false);
  if (!game.seats(state).includes(seat)) return;
  const legal = game.legal(state, seat);
  const input = legal.includes("kick") ? "kick" : (legal[(steps + seat) % legal.length] as string);
  if (game.realTime) connection.rollback.tick(input);
  else connection.turns.ask(inputsOf(seat, input));
}

function storedBy({ store, ending }: MemoryPlatform) {
  const replays = store.replays.map((text) => {
    const { seed, players, moves, end, tags } = parseReplay(text);
    return { seed, names: players.map(({ name }) => name), moves, end, tags };
  });
  return { ending, replays };
}
