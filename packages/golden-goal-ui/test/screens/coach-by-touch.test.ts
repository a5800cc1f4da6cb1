import { MemoryStore, press, type Run, runPiped, start, tap } from "@ballpark/cli/testing";
import { lineUpShot, playGoldenGoal, SCORES } from "@ballpark/golden-goal-ui/testing";
import { GUARD_MS } from "@ballpark/ui";
import { describe, expect, it } from "vitest";

const PHONE = { page: "touch", width: 40, height: 32 } as const;

/** The screen as one run of words, however it is wrapped. */
const wordsOn = (run: Run) => run.screen.text.replace(/[\s│]+/g, " ");

const controlOf = (run: Run, name: string) =>
  run.platform.screen.controls.find(({ label }) => label.startsWith(name))!;

function expectFingerSized(run: Run, count: number) {
  const { controls, size } = run.platform.screen;
  expect(controls).toHaveLength(count);
  for (const { x, y, width, height } of controls) {
    expect(width).toBeGreaterThanOrEqual(5);
    expect(height).toBeGreaterThanOrEqual(3);
    expect(x + width).toBeLessThanOrEqual(size.width);
    expect(y + height).toBeLessThanOrEqual(size.height);
  }
}

async function reviewed(options: object) {
  const run = await playGoldenGoal(SCORES);
  await lineUpShot(run);
  await press(run, "k", "Ann wins");
  const replay = start("replay", { ...options, store: run.platform.store as MemoryStore });
  await tap(replay, "review");
  await replay.waitFor("Match review");
  return replay;
}

describe.each([
  { ...PHONE, way: "up" },
  { ...PHONE, width: 80, height: 18, way: "right" },
])("by touch at $width x $height", ({ way, ...phone }) => {
  it("opens a mistake, told as the pitch stands, and follows a drag along the plot", async () => {
    const run = await reviewed(phone);
    expectFingerSized(run, 3);
    await tap(run, `Mistake 2: Ann goes ${way}`);
    await run.waitFor("Review 1/3");
    expect(wordsOn(run)).toMatch(/bad(, costs 0.23)?\. Best was [\w -]+\. [^…]+\d%\./);
    expectFingerSized(run, 1);
    await run.pass(GUARD_MS);
    const { x, y, width } = controlOf(run, "Plot");
    run.drag({ x, y }, { x: x + width - 1, y });
    await run.waitFor("Review 3/3");
    await tap(run, "back", "Plot");
    await run.waitFor("Review 2/3");
  });
});

it("goes to an action that is clicked in the list", async () => {
  const run = await reviewed({ page: "touch", width: 120, height: 40 });
  await tap(run, "step through", "Action 3: Ann kicks");
  await run.waitFor("Review 3/3");
});

it("lists the player's mistakes before the bot's, however much those cost", async () => {
  const store = new MemoryStore();
  const typed = "up\nleft\ndown\nright\nkick\n".repeat(60);
  const call = "golden-goal --p2 easy --name Ann --seed 3";
  const { stdout } = await runPiped(`${call} --plain`, typed, { store });
  const { json } = await runPiped(`${call} --json`, typed);
  expect(json.at(-1)?.review).toMatchObject({
    mistakes: expect.arrayContaining([expect.objectContaining({ seat: 2 })]),
  });
  expect(stdout.match(/^#\d+ \w+/gm)).toEqual(["#26 Ann", "#10 Ann", "#5 Ann"]);

  const run = start("replay", { store, height: 40 });
  await run.waitFor("take over");
  await press(run, "v", "Match review");
  expect(run.screen.text.match(/\d #\d+ Ann .*: (weak|bad)/g)).toHaveLength(5);
  await press(run, "1", "Review 26/");
});

it("does not answer the next puzzle with the second tap of two", async () => {
  const run = start("puzzle", PHONE);
  await tap(run, "hint", "answer", "skip");
  await run.waitFor(() => controlOf(run, "next"));
  await run.pass(GUARD_MS);
  const { x, y, width, height } = controlOf(run, "next");
  run.click({ x: x + (width >> 1), y: y + (height >> 1) });
  await run.waitFor("Find the best");
  const before = run.screen.text;
  for (const zone of run.platform.screen.controls) run.click(zone);
  await run.pass(GUARD_MS);
  expect(run.screen.text).toBe(before);
  expect(wordsOn(run)).toContain("attacking up");
});

describe("the daily puzzle's line", () => {
  it("is offered in a page once the puzzle is over", async () => {
    const run = start("puzzle --daily", PHONE);
    await tap(run, "hint");
    expect(run.platform.screen.buttons.map(({ label }) => label)).not.toContain("share");
    await tap(run, "answer", "share");
    await run.waitFor("Tell a friend");
    expect(wordsOn(run)).toContain("Ballpark puzzle 2026-01-01: it beat me");
    expectFingerSized(run, 2);
  });

  it("can be selected in a terminal", async () => {
    const run = start("puzzle --daily");
    await run.waitFor("Daily streak");
    await press(run, "??s", "it beat me");
    expect(run.screen.modes.mouse).toBe("none");
  });

  it.each([
    ["2,1", "solved at once"],
    ["hint\n2,1", "solved with a hint"],
    ["4,2\n2,1", "solved on a retry"],
  ])("says after %j how it went, and claims nothing for a second visit", async (typed, how) => {
    const store = new MemoryStore();
    const visit = async (text: string) =>
      (await runPiped("puzzle --daily --plain", text, { store })).stdout;
    expect(await visit(typed)).toContain(
      `To share: Ballpark puzzle 2026-01-01: ${how}, streak 1\n`,
    );
    expect(await visit("2,1")).toContain("2026-01-01: solved, streak 1\n");
  });
});
