import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { KEYS } from "./mod.ts";
import { playGoldenGoal } from "./support/golden-goal.ts";
import { FAST_REPEAT, hold, SLOW_REPEAT } from "./support/keyboard.ts";
import { ballFlies, HELP, MISSED, playPong, record } from "./support/pong.ts";
import { press, RHYTHM } from "./support/start.ts";

it("counts each of several keys in one read, in order", async () => {
  const session = await playGoldenGoal();
  await press(session, "824", /Ann dribbles up\.\s+Bob runs down\.\s+Ann dribbles left\./);
});

it("hands each key of one read to the screen that the key before left", async () => {
  const session = await playPong();
  await press(session, "lhxlqnlp", "Paused");
  expect(session.screen.text).toContain("Level 4");
});

it("takes a flood of keys in a big window without stalling", async () => {
  const session = await playPong([], { width: 300, height: 100 });
  await press(session, `${"ws".repeat(200)}l`, "Level 2");
  await ballFlies(session, 5);
});

it("hears Ctrl+C behind another key", async () => {
  const session = await playPong();
  session.send(`w${KEYS.ctrlC}`);
  expect(await session.exit()).toBe(130);
});

it("takes a sequence split between reads as one key", RHYTHM, async () => {
  const session = await playGoldenGoal();
  for (const part of ["\x1b", "[A", "\x1b[", "D"]) await sleep(60, session.send(part));
  await press(session, KEYS.enter, "Ann dribbles up-left");
});

it("ignores keys and sequences that it does not know", async () => {
  const session = await playGoldenGoal();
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
    session,
    `${unknown.join("")}4`,
    /Ann kicks off\.\s+Ann dribbles left\.\s+Bob to play/,
  );
});

it("takes capitals as it takes small letters", async () => {
  const session = await playGoldenGoal();
  await press(session, "P", "Paused");
  session.send("QY");
  expect(await session.exit()).toBe(0);
});

it.each([SLOW_REPEAT, FAST_REPEAT])(
  "keeps help up while h is held, repeating $perSecond a second",
  RHYTHM,
  async (repeat) => {
    const session = await playPong();
    const isUp = record(session, () => session.screen.text.includes(HELP));
    await hold(session, "h", repeat, (repeats) => repeats === 8);
    expect(isUp.slice(isUp.indexOf(true))).not.toContain(false);
    // If help is still up, the first key closes it and only the second changes the level.
    await press(session, "llp", "Paused");
    expect(session.screen.text).toContain("Level 2");
  },
);

it("keeps Game over up under a key that was already held", RHYTHM, async () => {
  const session = await playPong(["--lives", "1", ...MISSED]);
  let repeatsSince = 0;
  await hold(
    session,
    "n",
    FAST_REPEAT,
    () => session.screen.text.includes("Game over") && ++repeatsSince > 8,
  );
  await press(session, "y", HELP);
});
