// The built command in a pseudo-terminal, watched through a terminal emulator.
import { setTimeout as sleep } from "node:timers/promises";
import { KEYS, type Session } from "@ballpark/e2e";
import { pong } from "@ballpark/pong";
import type { Usage } from "../probe.ts";
import { usageOf, withBallpark } from "../probed-session.ts";
import type { Size } from "../rally.ts";
import { percentile, slope } from "../statistics.ts";
import type { Figure, SuiteOptions } from "../suite.ts";

const WINDOWS: readonly Size[] = [
  { width: 80, height: 24 },
  { width: 200, height: 60 },
];
const GAME = ["pong", "--level=4", "--lives=9999", "--countdown=0", "--seed=bench"];
const TWO_TICKS_MS = 2000 / pong.stepsPerSecond;
const KEY_PRESSES = 200;
const SETTLE_MS = 2000;
const IDLE_MS = 5000;

export async function run({ seconds }: SuiteOptions): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const size of WINDOWS) {
    const measured = await withBallpark(GAME, size, async (session) => {
      await session.waitFor("Student number");
      session.send(KEYS.enter);
      await sleep(SETTLE_MS);
      const playing = [...(await play(session, seconds)), ...(await latency(session, size))];
      session.send("p");
      await session.waitFor(/paused/i);
      return [...playing, await idle(session, "CPU while paused")];
    });
    for (const figure of measured) {
      figures.push({ ...figure, name: `${size.width} × ${size.height}: ${figure.name}` });
    }
  }
  const menu = await withBallpark([], {}, async (session) => {
    await session.waitFor("Quit");
    session.send(KEYS.focusOut);
    return idle(session, "80 × 24: CPU in the menu");
  });
  return [...figures, menu];
}

/** Ticks played, from the status line. The clock leaves out the tick of each serve. */
function status({ screen }: Session): { second: number; ticks: number } | undefined {
  const line = Array.from({ length: 60 }, (_, x) => screen.cell({ x, y: 1 }).text).join("");
  const [, lives, minutes, seconds] = /Lives (\d+).*Time (\d+):(\d\d) /.exec(line) ?? [];
  if (!lives) return undefined;
  const second = Number(minutes) * 60 + Number(seconds);
  return { second, ticks: second * pong.stepsPerSecond - Number(lives) };
}

/** Takes a sample each time the game's clock turns to a new second. */
async function play(session: Session, seconds: number): Promise<Figure[]> {
  const samples: (Usage & { ticks: number; seenAt: number })[] = [];
  const before = await usageOf(session, { collectGarbage: true });
  let last = await session.waitFor(() => status(session));
  while (samples.length <= seconds) {
    last = await session.waitFor(() => {
      const now = status(session);
      return now && now.second !== last.second && now;
    });
    const seenAt = performance.now();
    samples.push({ ...(await usageOf(session)), ticks: last.ticks, seenAt });
  }
  const after = await usageOf(session, { collectGarbage: true });
  const growth = (60_000 * (after.heapMb - before.heapMb)) / (after.atMs - before.atMs);
  const change = (field: keyof (typeof samples)[number], from: number, to: number): number =>
    (samples[to]?.[field] ?? Number.NaN) - (samples[from]?.[field] ?? Number.NaN);
  const rate = (from: number, to: number): number =>
    (1000 * change("ticks", from, to)) / change("seenAt", from, to);
  const slowest = Math.min(...samples.slice(1).map((_, i) => rate(i, i + 1)));
  const cpu = change("cpuMs", 0, seconds) / change("ticks", 0, seconds);
  const resident = samples.map(({ residentMb }) => residentMb);
  const trend = 60 * slope(resident.slice(seconds / 2));
  return [
    { name: "ticks", value: rate(0, seconds), unit: "a second", aim: { atLeast: 59.9 } },
    { name: "ticks in the slowest second", value: slowest, unit: "a second", aim: { atLeast: 58 } },
    { name: "CPU a frame", value: cpu, unit: "ms" },
    {
      name: "peak resident memory",
      value: Math.max(...resident),
      unit: "MB",
      aim: { atMost: 100 },
    },
    { name: "resident trend, second half", value: trend, unit: "MB/min", aim: { atMost: 1 } },
    { name: "live heap growth", value: growth, unit: "MB/min", aim: { atMost: 1 } },
  ];
}

/** Turns the paddle round again and again, and times each key until the turn shows. */
async function latency(session: Session, size: Size): Promise<Figure[]> {
  const x = pong.start(pong.parseConfig(size)).court.rightPaddleX;
  const paddleTop = (): number =>
    Array.from({ length: size.height }, (_, y) => session.screen.cell({ x, y }).text).indexOf("█");
  const samples: number[] = [];
  for (let i = 0; i < KEY_PRESSES; i++) {
    // Uneven, so that presses fall on every part of a tick.
    await sleep(30 + ((i * 7) % 17));
    const direction = i % 2 === 0 ? -1 : 1;
    let top = paddleTop();
    const start = performance.now();
    session.send(direction < 0 ? KEYS.up : KEYS.down);
    await session.waitFor(() => {
      const before = top;
      top = paddleTop();
      return Math.sign(top - before) === direction;
    });
    samples.push(performance.now() - start);
  }
  return [50, 99].map((percent) => ({
    name: `key to screen, p${percent}`,
    value: percentile(samples, percent),
    unit: "ms",
    aim: { atMost: TWO_TICKS_MS },
  }));
}

async function idle(session: Session, name: string): Promise<Figure> {
  await sleep(SETTLE_MS);
  const before = await usageOf(session);
  await sleep(IDLE_MS);
  const after = await usageOf(session);
  const value = (100 * (after.cpuMs - before.cpuMs)) / (after.atMs - before.atMs);
  return { name, value, unit: "%", aim: { atMost: 1 } };
}
