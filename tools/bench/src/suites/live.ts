// The built command in a pseudo-terminal, watched through a terminal emulator.
import { setTimeout as sleep } from "node:timers/promises";
import { KEYS, type Session } from "@ballpark/e2e";
import { pong } from "@ballpark/pong";
import { jsonFrom } from "../fresh-process.ts";
import type { Usage } from "../probe.ts";
import { usageOf, withBallpark } from "../probed-session.ts";
import { percentile } from "../statistics.ts";
import { A_FRAME, type Figure, type SuiteOptions } from "../suite.ts";

const WINDOW = { width: 200, height: 60 };
const GAME = ["pong", "--level=4", "--lives=9999", "--countdown=0", "--seed=bench"];
const KEY_PRESSES = 200;
const SETTLE_MS = 2000;
const IDLE_MS = 5000;

export async function run({ seconds }: SuiteOptions): Promise<Figure[]> {
  const playing = await withBallpark(GAME, WINDOW, async (session) => {
    await session.waitFor("Student number");
    session.send(KEYS.enter);
    await sleep(SETTLE_MS);
    const figures = [...(await play(session, seconds)), ...(await latency(session))];
    session.send("p");
    await session.waitFor(/paused/i);
    return [...figures, await idle(session, "CPU while paused")];
  });
  const menu = await withBallpark([], {}, async (session) => {
    await session.waitFor("Quit");
    session.send(KEYS.focusOut);
    return idle(session, "CPU in the menu");
  });
  return [...playing, menu];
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
  const change = (field: keyof (typeof samples)[number], from: number, to: number): number =>
    (samples[to]?.[field] ?? Number.NaN) - (samples[from]?.[field] ?? Number.NaN);
  const rate = (from: number, to: number): number =>
    (1000 * change("ticks", from, to)) / change("seenAt", from, to);
  const slowest = Math.min(...samples.slice(1).map((_, i) => rate(i, i + 1)));
  const cpu = change("cpuMs", 0, seconds) / change("ticks", 0, seconds);
  const resident = Math.max(...samples.map(({ residentMb }) => residentMb));
  const due = { name: "the rules' rate", value: pong.stepsPerSecond };
  const node = {
    name: "a bare Node",
    value: jsonFrom<number>("-p", ["process.memoryUsage.rss() / 1e6"]),
  };
  const atFirst = { name: "at the start", value: before.heapMb };
  return [
    { name: "Pong at 200 × 60: ticks", value: rate(0, seconds), unit: "a second", beside: due },
    { name: "ticks in the slowest second", value: slowest, unit: "a second", beside: due },
    { name: "CPU a frame", value: cpu, unit: "ms", beside: A_FRAME },
    { name: "peak resident memory", value: resident, unit: "MB", beside: node },
    { name: `live heap after ${seconds} s`, value: after.heapMb, unit: "MB", beside: atFirst },
  ];
}

/** Turns the paddle round again and again, and times each key until the turn shows. */
async function latency(session: Session): Promise<Figure[]> {
  const x = pong.start(pong.parseConfig(WINDOW)).court.rightPaddleX;
  const paddleTop = (): number =>
    Array.from({ length: WINDOW.height }, (_, y) => session.screen.cell({ x, y }).text).indexOf(
      "█",
    );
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
    beside: A_FRAME,
  }));
}

async function idle(session: Session, name: string): Promise<Figure> {
  await sleep(SETTLE_MS);
  const before = await usageOf(session);
  await sleep(IDLE_MS);
  const after = await usageOf(session);
  const value = (1000 * (after.cpuMs - before.cpuMs)) / (after.atMs - before.atMs);
  return { name, value, unit: "ms a second", beside: { name: "one core", value: 1000 } };
}
