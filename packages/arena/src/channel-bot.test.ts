import { describe, expect, it } from "vitest";
import { scripted } from "../test/programs.ts";
import { ChannelBot } from "./channel-bot.ts";

const WHO = "the bot tester, as player 2 at 7";
const FLUSH = "(does it flush its output?)";

it("sends start, act and end to one program for many games", async () => {
  const { bot, ask, programs, latest } = scripted();
  for (const seed of ["a", "b"]) {
    bot.start({ game: "maze", seat: 2, seed });
    const answer = ask({ at: 1 });
    latest().onLine("\ufeff right\t");
    expect(await answer).toBe("right");
    bot.end("draw");
  }
  await bot.close();
  expect(programs).toMatchObject([{ ending: "closed" }]);
  expect(latest().heard.slice(3)).toEqual([
    { type: "start", game: "maze", seat: 2, seed: "b" },
    { type: "act", seat: 2, state: { at: 1 }, legal: ["left", "right"] },
    { type: "end", winner: "draw" },
  ]);
});

it("keeps answers in the order of the questions", async () => {
  const { ask, latest } = scripted();
  const answers = [ask(), ask()];
  for (const line of ["right", "left"]) latest().onLine(line);
  expect(await Promise.all(answers)).toEqual(["right", "left"]);
});

it("tells neither a secret position nor its legal inputs, in a wait or in a fault", async () => {
  const { ask, time, latest, slow, warmUp } = scripted(undefined, undefined, true);
  const who = "the bot tester, as player 2 at a secret position";
  await warmUp();
  const answer = ask();
  time.advance(20_000);
  latest().onLine("up");
  expect(new Set(slow)).toEqual(new Set([who]));
  expect(await answer).toBe(`${who}, played 'up', which is not legal`);
});

describe("a fault", () => {
  it("ends the program, and the next game gets a new one", async () => {
    const { bot, ask, programs, latest } = scripted();
    const answer = ask();
    latest().onLine("up");
    expect(await answer).toBe(`${WHO}, played 'up', which is not legal. Legal: left right`);
    bot.start({ game: "maze", seat: 1, seed: "a" });
    expect(programs.map(({ ending }) => ending)).toEqual(["killed", undefined]);
  });

  it.each([
    ["onLine", "thinking...", "printed 'thinking...' unasked. Logs belong on standard error"],
    ["onClose", "exited with status 3", "exited with status 3"],
  ] as const)("between questions is told at the next: %s", async (event, text, cause) => {
    const { bot, ask, latest, warmUp } = scripted();
    await warmUp();
    latest()[event](text);
    bot.start({ game: "maze", seat: 2, seed: "a" });
    expect(await ask()).toBe(`${WHO}, ${cause}`);
  });
});

describe("the clock", () => {
  it("ends an answer that takes too long", async () => {
    const { ask, time, latest, warmUp } = scripted(1000);
    await warmUp();
    const answer = ask();
    time.advance(1000);
    expect(latest().ending).toBeUndefined();
    time.advance(150);
    expect(await answer).toBe(`${WHO}, gave no answer in 1000 ms`);
  });

  it("times each answer by itself", async () => {
    const { ask, time, latest, warmUp } = scripted(100);
    await warmUp();
    for (let count = 0; count < 50; count++) {
      const answer = ask();
      time.advance(99);
      latest().onLine("left");
      expect(await answer).toBe("left");
    }
  });

  it("gives a program ten seconds to start, and less after one that never did", async () => {
    const { ask, time, latest } = scripted(100);
    const answers = [];
    for (const waitMs of [11_000, 2000, 900]) {
      answers.push(ask());
      time.advance(waitMs);
      if (!latest().ending) latest().onLine("left");
    }
    expect(await Promise.all(answers)).toEqual([
      `${WHO}, gave no answer in 100 ms, even with 10 s more to start ${FLUSH}`,
      `${WHO}, gave no answer in 100 ms, even with 1 s more to start ${FLUSH}`,
      "left",
    ]);
  });

  it.each([
    { startTimeMs: undefined, workMs: 1300, graceMs: 3500 },
    { startTimeMs: 20_000, workMs: 12_000, graceMs: 20_000 },
  ])("allows $workMs ms of work between games, and after the last", async (given) => {
    const { bot, ask, time, latest, warmUp } = scripted(1000, given.startTimeMs);
    await warmUp();
    bot.start({ game: "maze", seat: 2, seed: "a" });
    const first = ask();
    time.advance(given.workMs);
    latest().onLine("left");
    expect(await first).toBe("left");
    const second = ask();
    time.advance(1300);
    expect(await second).toBe(`${WHO}, gave no answer in 1000 ms`);
    await warmUp();
    await bot.close();
    expect(latest().graceMs).toBeCloseTo(given.graceMs, -3);
  });

  it("gives every start its full time once a program has answered", async () => {
    const { ask, time, latest, warmUp } = scripted(100);
    await warmUp();
    const answers = [];
    for (const waitMs of [200, 11_000, 9000]) {
      answers.push(ask());
      time.advance(waitMs);
      if (!latest().ending) latest().onLine("left");
    }
    expect((await Promise.all(answers))[2]).toBe("left");
  });

  it("does not count the time in which the host stood still", async () => {
    const { ask, time, latest, warmUp } = scripted(1000);
    await warmUp();
    const answer = ask();
    time.advance(200);
    time.stall(60_000);
    time.advance(200);
    latest().onLine("left");
    expect(await answer).toBe("left");
  });

  it.each([
    { lostShare: 0.8, endsAfterMs: 5000 },
    { lostShare: 1, endsAfterMs: 30_000 },
  ])("stretches for a bot that loses $lostShare of its time in line", async (busy) => {
    const { ask, time, latest, warmUp } = scripted(1000);
    await warmUp();
    const askedAt = time.now();
    void ask();
    while (!latest().ending) {
      latest().starvedMs += 10 * busy.lostShare;
      time.advance(10);
    }
    expect((time.now() - askedAt) / busy.endsAfterMs).toBeCloseTo(1, 1);
  });

  it("suspects a buffer while a program has never answered", () => {
    const { ask, time, slow } = scripted();
    void ask();
    time.advance(2500);
    expect(slow).toEqual([`${WHO} ${FLUSH}`]);
  });

  it("names a slow bot every second, and without a limit waits on", async () => {
    const { ask, time, slow, latest, warmUp } = scripted();
    await warmUp();
    const answer = ask();
    time.advance(1900);
    expect(slow).toEqual([]);
    time.advance(60_000);
    expect(slow).toEqual(Array(60).fill(WHO));
    latest().onLine("left");
    expect(await answer).toBe("left");
  });
});

it("goes by the system's time, unless it is given another", async () => {
  const silent = () => ({ send() {}, kill() {} });
  const bot = new ChannelBot("mute", silent, { moveTimeMs: 1, startTimeMs: 1 });
  await expect(bot.act({ state: 7, seat: 2, legal: ["left"] })).rejects.toThrow(FLUSH);
});
