// What 50 spectators, one of them stalled, cost the players of Pong. This process is the host.
import { type ChildProcess, fork } from "node:child_process";
import { getRandomValues } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type ConnectionOf, Host, transportOf } from "@ballpark/netplay";
import { pong } from "@ballpark/pong";
import { SystemTime } from "@ballpark/rng-clock";
import { WebSocketServer } from "ws";
import { CODES, playPaddle } from "../online-paddle.ts";
import { cpuMs, percentile } from "../statistics.ts";
import type { Figure, SuiteOptions } from "../suite.ts";

const CROWD = 50;
/** Long enough for the stalled spectator to be dropped. */
const ROUND_SECONDS = 7;
const TICK_MS = 1000 / pong.stepsPerSecond;

type Round = Record<"rate" | "late" | "ping" | "cpu" | "behind", number>;

const MEASURES: readonly [keyof Round, string, string, Figure["aim"]][] = [
  ["rate", "confirmed ticks", "a second", { atLeast: 0.99 }],
  ["late", "lateness of a tick, p99", "ms", undefined],
  ["ping", "round trip to the guest, median", "ms", undefined],
  ["cpu", "host CPU", "% of a core", undefined],
];

export async function run({ seconds }: SuiteOptions): Promise<Figure[]> {
  const [alone, watched]: [Round[], Round[]] = [[], []];
  do {
    alone.push(await playRound(0));
    watched.push(await playRound(CROWD));
  } while ((alone.length + 1) * 2 * ROUND_SECONDS <= seconds);
  const median = (rounds: Round[], key: keyof Round): number =>
    percentile(
      rounds.map((round) => round[key]),
      50,
    );
  return [
    ...MEASURES.flatMap(([key, name, unit, aim]) => [
      { name: `${name}, unwatched`, value: median(alone, key), unit },
      { name: `${name}, ${CROWD} watching`, value: median(watched, key), unit },
      { name: `${name}, ratio`, value: median(watched, key) / median(alone, key), unit: "×", aim },
    ]),
    { name: "the last spectator is behind by", value: median(watched, "behind"), unit: "ticks" },
  ];
}

async function playRound(crowdSize: number): Promise<Round> {
  const time = new SystemTime();
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: false });
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const visit = (who: string): ChildProcess =>
    fork(new URL("visitors.js", import.meta.url), [`${port}`, who]);

  let watching = 0;
  let side: ConnectionOf<typeof pong> | undefined;
  const door = new Host({
    ...CODES,
    name: "Host",
    game: pong,
    time,
    entropy: getRandomValues,
    config: () => ({ versus: true, countdown: 0 }),
    onSpectators: (count) => (watching = count),
    onJoin: (connection) => (side = connection),
  });
  server.on("connection", (socket) => door.accept(transportOf(socket), "127.0.0.1"));
  const children = [visit("guest")];
  const until = async (isReady: () => unknown): Promise<void> => {
    while (!isReady()) {
      if (children.some(({ exitCode }) => exitCode !== null)) throw new Error("A visitor failed");
      await sleep(5);
    }
  };
  await until(() => side);
  const crowd = crowdSize > 0 ? visit(`${crowdSize}`) : undefined;
  if (crowd) children.push(crowd);
  await until(() => watching === crowdSize);

  const host = side as ConnectionOf<typeof pong>;
  const [late, pings]: [number[], number[]] = [[], []];
  const [began, cpuBefore] = [time.now(), cpuMs()];
  let ticksDone = 0;
  const clock = playPaddle(host, time, () => {
    while (ticksDone < clock.ticks) late.push(time.now() - began - ++ticksDone * TICK_MS);
    if (host.pingMs !== undefined) pings.push(host.pingMs);
  });
  await sleep(ROUND_SECONDS * 1000);
  const [elapsed, cpu, { steps }] = [time.now() - began, cpuMs() - cpuBefore, host.round.match];
  crowd?.send("steps");
  const [seen] = crowd ? await once(crowd, "message") : [steps];
  const stayed = watching;

  clock.pause();
  host.leave();
  for (const child of children) child.kill();
  for (const socket of server.clients) socket.terminate();
  server.close();
  if (crowd && stayed !== crowdSize - 1)
    throw new Error(`Only the stalled spectator should be dropped, but ${stayed} stayed`);
  return {
    rate: (1000 * steps) / elapsed,
    late: percentile(late, 99),
    ping: percentile(pings, 50),
    cpu: (100 * cpu) / elapsed,
    behind: Math.max(0, steps - seen),
  };
}
