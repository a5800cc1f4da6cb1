import { MemoryStore, runPiped, start, storeWith } from "@ballpark/cli/testing";
import { savedPuzzles, storeWithProgress } from "@ballpark/golden-goal-ui/testing";
import { ManualTime } from "@ballpark/rng-clock";
import { describe, expect, it, vi } from "vitest";

const DAY_MS = 86_400_000;

async function listed(flags: string, store = new MemoryStore()) {
  const run = await runPiped(`puzzle --list --json ${flags}`, "", { store });
  return JSON.parse(run.stdout) as { id: string; played?: string }[];
}

describe("puzzle --list", () => {
  it("gives every puzzle as JSON", async () => {
    const all = await listed("");
    expect(all).toHaveLength(448);
    expect(all[0]).toEqual({
      id: "113120",
      p1: [1, 1],
      p2: [3, 1],
      ball: [2, 0],
      turn: 1,
      skill: null,
      best: ["1,0", "2,1"],
      theme: "wait",
      level: 2,
    });
  });

  it("filters", async () => {
    expect(await listed("--theme defend --level 1")).toHaveLength(3);
    expect(await listed("--theme shoot --level 3")).toEqual([]);
    expect(await listed("--daily")).toMatchObject([{ id: "313120" }]);
    expect(await listed("--missed", storeWithProgress())).toMatchObject([{ id: "213011" }]);
  });

  it("marks what is solved in the table", async () => {
    const run = await runPiped("puzzle --list", "", { store: storeWithProgress() });
    expect(run.stdout).toMatch(/^113120 +1,1 +3,1 +2,0 +wait +2 +solved$/m);
  });
});

describe("puzzles in plain play", () => {
  it("tells how a wrong answer is punished, and lets the player try again", async () => {
    const run = await runPiped("puzzle 113120", "2,0\nup\nthis is never read\n");
    expect(run.stdout.split("\n").slice(4, 8)).toEqual([
      "Wrong. You take the ball, but they tackle you and shoot at an open goal: 17%.",
      "It can go like this: You take the ball on 2,0. They tackle on 2,0. They kick (17% to score), and it goes in.",
      "Try again from the start, or type hint, answer or skip.",
      "Right! You wait: if they take the ball, you tackle them.",
    ]);
    expect([run.status, run.stderr]).toEqual([0, ""]);
    expect(savedPuzzles(run.platform.store)).toMatchObject({ solved: [], missed: ["113120"] });
  });

  it("goes on to the next puzzle, also in a later run", async () => {
    const store = new MemoryStore();
    const first = await runPiped("puzzle --json", "1,0\nhint\n2,1\nanswer\n", { store });
    expect(first.json).toMatchObject([
      { type: "puzzle", id: "113120" },
      { type: "answer", right: true, best: ["1,0", "2,1"], streak: 1, solved: 1 },
      { type: "puzzle", id: "204120" },
      { type: "answer", right: true, streak: 1, solved: 2 },
      { type: "puzzle", id: "213011" },
      { type: "solution", streak: 0, bestStreak: 1, solved: 2 },
      { type: "puzzle", id: "210101" },
    ]);
    expect(first.stderr).toContain("Hint: ");
    expect((await runPiped("puzzle --json", "", { store })).json).toMatchObject([{ id: "210101" }]);
  });

  it("counts no line that is not a legal action", async () => {
    const run = await runPiped("puzzle", "kick\n4,2\n\x1b[2J\n\nundo\nskip\nquit\n2,0\n");
    expect(run.errors).toHaveLength(4);
    expect(run.errors[0]).toContain("You need the ball to kick. Legal: 0,0 ");
    expect(run.stderr).not.toContain("\x1b");
    expect(run.platform.store.progress.text).toBe("");
  });

  it("counts the days in a row on which the daily puzzle was solved", async () => {
    const [store, time] = [new MemoryStore(), new ManualTime()];
    const play = async (input: string) =>
      (await runPiped("puzzle --daily --json", input, { store, time })).json.at(-1);
    expect(await play("2,1\n")).toMatchObject({ id: "313120", days: 1 });
    time.advance(DAY_MS);
    expect(await play("1,0\n2,1\n")).toMatchObject({ id: "203130", days: 2 });
    time.advance(2 * DAY_MS);
    expect(await play("answer\n")).toMatchObject({ days: 0 });
  });

  it.each([
    ["puzzle 999999", 'There is no puzzle "999999"'],
    ["puzzle 113120 --daily", "Give an id or --daily, not both."],
    ["puzzle --mistakes --level 1", "Give --mistakes or --level, not both."],
    ["puzzle --theme luck", "wait, dribble"],
  ])("refuses %s", async (call, cause) => {
    const run = await runPiped(call);
    expect([run.status, run.stdout]).toEqual([2, ""]);
    expect(run.stderr).toContain(cause);
  });
});

describe("a puzzle that is opened again", () => {
  function player() {
    const [store, time] = [new MemoryStore(), new ManualTime()];
    const play = (flags: string, input: string) =>
      runPiped(`puzzle ${flags}`, input, { store, time });
    return { store, time, play };
  }

  it.each(["answer", "2,0\n1,0"])("stays missed after %j, until the next day", async (seen) => {
    const { store, time, play } = player();
    await play("113120", seen);
    expect((await play("113120", "1,0")).stdout).toContain("Seen today: no credit");
    expect(savedPuzzles(store)).toMatchObject({ solved: [], missed: ["113120"], streak: 0 });
    time.advance(DAY_MS);
    await play("113120", "1,0");
    expect(savedPuzzles(store)).toMatchObject({ solved: ["113120"], missed: [], streak: 0 });
  });

  it.each(["hint", "2,0"])("is solved after %j, but lengthens no streak", async (first) => {
    const { store, play } = player();
    await play("113120", first);
    await play("113120", "1,0");
    expect(savedPuzzles(store)).toMatchObject({ solved: ["113120"], streak: 0 });
  });

  it.each(["--daily", "313120"])("adds no day once %s has shown the answer", async (flags) => {
    const { play } = player();
    await play(flags, "answer");
    expect((await play("--daily --json", "2,1")).json.at(-1)).toMatchObject({
      right: true,
      days: 0,
    });
  });

  it("puts no mistake right whose answer has been shown", async () => {
    const { store, play } = player();
    await runPiped("golden-goal --seed 3", "3,1\n3,0\n2,1\n2,0\n", { store });
    await play("--mistakes", "answer");
    await play("--mistakes", "1,2");
    expect(await listed("--mistakes", store)).toHaveLength(2);
  });

  it("is not said to be gone while it is still missed", async () => {
    const { play } = player();
    for (const id of ["113120", "204120"]) await play(id, "answer");
    expect((await play("--missed", "skip\nskip")).stdout).toContain("2 are still missed");
    expect((await play("--missed --theme shoot", "")).stdout).toContain("of this kind");
  });
});

it("counts a daily puzzle that is solved after midnight for its own day", async () => {
  const [store, time] = [new MemoryStore(), new ManualTime()];
  const run = start("puzzle --daily", { store, time, piped: true });
  await run.waitFor(() => run.stdout.includes("Legal"));
  time.advance(DAY_MS / 2);
  expect((await run.finish("2,1")).stdout).toContain("The puzzle of 2026-01-02 is ready.");
  const next = await runPiped("puzzle --daily --json", "1,0\n2,1", { store, time });
  expect(next.json.at(-1)).toMatchObject({ days: 2 });
});

describe("retrying mistakes", () => {
  async function storeWithMistakes(store = new MemoryStore()): Promise<MemoryStore> {
    await runPiped("golden-goal --seed 3", "3,1\n3,0\n2,1\n2,0\n", { store });
    return store;
  }

  it("offers the player's own, costliest first, until each is put right", async () => {
    const time = new ManualTime();
    const store = await storeWithMistakes();
    expect(await listed("--mistakes", store)).toMatchObject([
      { id: "211212", played: "2,0" },
      { id: "214121", played: "3,1" },
    ]);
    await runPiped("puzzle --mistakes", "1,2\n3,1\n2,0\n", { store });
    expect(await listed("--mistakes", store)).toMatchObject([{ id: "214121" }]);
    expect(savedPuzzles(store)).toMatchObject({ solved: [], missed: [], streak: 0 });

    time.advance(DAY_MS);
    await runPiped("resume", "1,1\n", { store, time });
    expect(await listed("--mistakes", store)).not.toContainEqual(
      expect.objectContaining({ id: "211212" }),
    );
    await runPiped("golden-goal --seed 3", "3,1\n3,0\n2,1\n2,0\n", { store, time });
    expect((await listed("--mistakes", store))[0]).toMatchObject({ id: "211212" });
  });

  it("keeps the player's side and skill", async () => {
    const store = new MemoryStore();
    await runPiped("golden-goal --p1 medium --p2 human --kickoff 2 --skill", "kick\n", { store });
    expect(await listed("--mistakes", store)).toMatchObject([
      { id: "012121-200", turn: 2, skill: [0, 0], played: "kick" },
    ]);
  });

  it("takes none from bots, and says so", async () => {
    const store = new MemoryStore();
    await runPiped("golden-goal --p1 random --p2 random", "", { store });
    const run = await runPiped("puzzle --mistakes", "", { store });
    expect([run.status, run.stdout]).toEqual([0, expect.stringContaining("no mistake left")]);
  });

  it("names a damaged game, and goes on", async () => {
    const store = await storeWithMistakes();
    const path = store.put("not a replay");
    const run = await runPiped("puzzle --mistakes --json", "", { store });
    expect(run.stderr).toContain(path);
    expect(run.json).toMatchObject([{ id: "211212" }]);
  });

  it("opens only the latest 500 of 100,000 games", async () => {
    const store = new MemoryStore();
    const [other = ""] = storeWith("pong-network").replays;
    for (let count = 0; count < 100_000; count++) store.put(other);
    await storeWithMistakes(store);
    const reads = vi.spyOn(store, "readEnds");
    expect(await listed("--mistakes", store)).toHaveLength(2);
    expect(reads).toHaveBeenCalledTimes(500);
  });
});

describe("stored progress", () => {
  it("opens whole, and loses nothing to the next answer", async () => {
    const store = storeWithProgress();
    const before = savedPuzzles(store);
    expect(await listed("--mistakes", store)).toMatchObject([{ id: "214121" }]);
    const run = await runPiped("puzzle --json", "1,1\n", { store });
    expect(run.stderr).toBe("");
    expect(run.json[1]).toMatchObject({ id: "210101", solved: 4, streak: 2, bestStreak: 2 });
    expect(savedPuzzles(store)).toEqual({
      ...before,
      solved: ["113120", "204120", "102010", "210101"],
      streak: 2,
    });
  });

  it("gets the answers that a full disk refused, each for its own puzzle", async () => {
    const store = new MemoryStore();
    store.progress.fault = "the disk is full";
    const run = start("puzzle --json", { store, piped: true });
    run.type("1,0");
    await run.waitFor(() => run.stderr.includes("the disk is full"));
    store.progress.fault = undefined;
    await run.finish("2,1");
    expect(savedPuzzles(store)).toMatchObject({ solved: ["113120", "204120"], streak: 2 });
  });

  it("is left as it is if it is damaged, while the streak lasts for the run", async () => {
    const store = storeWithProgress();
    const damaged = store.progress.text.replace('"streak": 1', '"streak": "x"');
    store.progress.text = damaged;
    const run = await start("puzzle --plain", { store }).finish("1,0\n2,1\n");
    expect(run.errors).toEqual([expect.stringContaining("puzzles.streak must be a whole number")]);
    expect(run.stdout).toContain("Streak 2, 2/448 solved");
    expect(store.progress.text).toBe(damaged);
  });
});
