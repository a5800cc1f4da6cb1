import { FAST_REPEAT, hold, KEYS, press, record, SLOW_REPEAT } from "@ballpark/cli/testing";
import { playGoldenGoal } from "@ballpark/golden-goal-ui/testing";
import { ballFlies, HELP, MISSED, playPong } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

it("counts each of several keys in one read, in order", async () => {
  const run = await playGoldenGoal();
  await press(run, `${KEYS.up}${KEYS.left}${KEYS.down}${KEYS.enter}`, "Ann dribbles left.");
});

it("hands each key of one read to the screen that the key before left", async () => {
  const run = await playPong();
  await press(run, "lhxlqnlp", "Paused");
  expect(run.screen.text).toContain("Level 4");
});

it("takes a flood of keys in a big window without stalling", async () => {
  const run = await playPong([], { width: 300, height: 100 });
  await press(run, `${"ws".repeat(200)}l`, "Level 2");
  await ballFlies(run, 5);
});

it("hears Ctrl+C behind another key", async () => {
  const run = await playPong();
  run.send(`w${KEYS.ctrlC}`);
  expect(await run.exit()).toBe(130);
});

it("ignores keys and sequences that it does not know", async () => {
  const run = await playGoldenGoal();
  // Most hold a digit, h, k, p or q, which would act if it leaked out.
  const unknown = [
    "\x1b[24~",
    "\x1b[1;2P",
    "\x1b[99;99q",
    "\x1b[?2026;2$y",
    "\x1bOP",
    "\x1b[[A",
    "\x1b[57441;2u",
    "\x1b]11;rgb:1/2/3\x07",
    "\x1bP>|kitty(0.4)\x1b\\",
    "\x1bq",
    "\x00\x1c",
    "é王🙂",
  ];
  await press(
    run,
    `${unknown.join("")}4`,
    /Ann kicks off\.\s+Ann dribbles left\.\s+To win.*\s+Bob to play/,
  );
});

it("takes capitals as it takes small letters", async () => {
  const run = await playGoldenGoal();
  await press(run, "P", "Paused");
  await press(run, "Q", "Leave");
  run.send("Y");
  expect(await run.exit()).toBe(0);
});

it.each([SLOW_REPEAT, FAST_REPEAT])(
  "keeps help up while h is held, repeating $perSecond a second",
  async (repeat) => {
    const run = await playPong();
    const isUp = record(run, () => run.screen.text.includes(HELP));
    await hold(run, "h", repeat, (repeats) => repeats === 8);
    expect(isUp.slice(isUp.indexOf(true))).not.toContain(false);
    // If help is still up, the first key closes it and only the second changes the level.
    await press(run, "llp", "Paused");
    expect(run.screen.text).toContain("Level 2");
  },
);

it("keeps Game over up under a key that was already held", async () => {
  const run = await playPong(["--lives", "1", ...MISSED]);
  let repeatsSince = 0;
  await hold(
    run,
    "n",
    FAST_REPEAT,
    () => run.screen.text.includes("Game over") && ++repeatsSince > 8,
  );
  await run.waitFor("Game over");
  await press(run, "y", HELP);
});
