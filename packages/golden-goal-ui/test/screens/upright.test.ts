import { answer, KEYS, MemoryStore, press, type Run, start, tap } from "@ballpark/cli/testing";
import { playGoldenGoal, SCORES } from "@ballpark/golden-goal-ui/testing";
import { GUARD_MS } from "@ballpark/ui/testing";
import { describe, expect, it } from "vitest";

const PHONE = { page: "touch", width: 40, height: 40 } as const;

const says = (run: Run, words: string) =>
  run.waitFor(() => run.screen.text.replace(/\s+/g, " ").includes(words));
const rowOf = (run: Run, text: string) => run.screen.find(text)!.y;
const buttonsOf = (run: Run) =>
  run.platform.screen.buttons.map(({ label, place }) => `${place} ${label}`);

describe.each([20, 30])("at 40 x %i", (height) => {
  const size = { width: 40, height };

  it("has keys and words that follow the picture, which stays put between two people", async () => {
    const store = new MemoryStore();
    const run = await playGoldenGoal(SCORES, { ...size, store });
    await press(run, `${KEYS.up}\r`, "Ann dribbles up.");
    expect(rowOf(run, "4,0")).toBeLessThan(rowOf(run, "0,0"));
    await run.pass(1000);
    await press(run, "4", "Bob runs left.");
    await run.pass(1000);
    await press(run, "k", "Ann wins with the golden goal.");

    const lying = start("replay --ascii", { store });
    await lying.waitFor("Ann dribbles right.");
    const upright = start("replay --ascii", { ...size, store });
    await upright.waitFor("Ann dribbles up.");
    expect(rowOf(upright, "4,2")).toBeLessThan(rowOf(upright, "0,2"));
  });

  it("has Player 2's goal at the bottom when Player 2 is the one person", async () => {
    const run = start("golden-goal --p1 easy --p2 human --name Bob --seed 1", size);
    await says(run, "the goal at the top");
    await run.waitFor("Bob to play");
    expect(rowOf(run, "GOAL")).toBeLessThan(rowOf(run, "yours"));
    expect(rowOf(run, "0,0")).toBeLessThan(rowOf(run, "4,0"));
    expect(run.screen.find("0,2")!.x).toBeLessThan(run.screen.find("0,0")!.x);
    await press(run, "4", "Bob runs left");
  });

  it("wraps the coach's note, the prompt, the help and the verdict", async () => {
    const run = await playGoldenGoal(["--coach"], size);
    await run.waitFor("best");
    await says(run, "Ann to play, on the ball. Kick: 0%, goal guarded.");
    run.send(KEYS.up);
    await says(run, "Going up is bad. They tackle you and shoot at an open goal: 11%.");
    run.send("?");
    await says(run, "Hint: move left. Press Enter.");
    await press(run, "h", "act again.");
    await press(run, " ", "Edge");
    await answer(run, "qr", "Bob wins: Ann resigned.");
  });
});

describe("by touch", () => {
  it("names every zone, with what is there and what a tap does", async () => {
    const run = await playGoldenGoal([], PHONE);
    const { controls } = run.platform.screen;
    expect(controls.filter(({ width, height }) => width >= 6 && height >= 3)).toHaveLength(15);
    expect(controls.map(({ label }) => label)).toEqual(
      expect.arrayContaining([
        "Kick, 0%, from 2,1: you, the ball",
        "Dribble to 3,1, up",
        "Zone 4,1: your opponent, their goal",
        "Zone 0,1: your goal",
      ]),
    );
  });

  it.each([PHONE, { ...PHONE, width: 80, height: 21 }])(
    "kicks on the badge, next to the goal, at $width x $height",
    async (window) => {
      const run = await playGoldenGoal(SCORES, window);
      await tap(run, "Dribble to 3,1");
      await run.pass(1000);
      await tap(run, "Run to 4,0");
      await run.waitFor("kick 33%");
      await run.pass(1000 + GUARD_MS);
      const { x, y } = run.screen.find("kick 33%")!;
      const under = run.platform.screen.controls.filter(
        (box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
      );
      await tap(run, ...under.map(({ label }) => label));
      await run.waitFor("Ann wins");
    },
  );

  it("has no keys of the pitch in the bar, and leaves its buttons in their places", async () => {
    const run = await playGoldenGoal(SCORES, PHONE);
    const before = buttonsOf(run);
    expect(before).toEqual(["0 leave", "2 help", "1 coach"]);
    await tap(run, "coach", "hint");
    await says(run, "Hint: move left. Tap 2,0.");
    expect(buttonsOf(run)).toEqual(expect.arrayContaining(before));
  });

  it("plays the tutorial through", async () => {
    const run = start("learn", PHONE);
    await says(run, "You are 1, at the bottom. Get to the ball: tap a zone");
    await tap(
      run,
      "Run to 1,0",
      "Run to 2,0",
      "next lesson",
      "Kick",
      "try again",
      "Dribble to 3,0",
    );
    await says(run, 'Tap "kick" to shoot.');
    await tap(run, "Kick", "next lesson", "Run to 0,1", "next lesson", "Tackle", "Kick");
    await tap(run, "next lesson", "Run to 2,0", "Tackle", "Kick", "play the easy bot");
    await run.waitFor("kicks off");
    expect(JSON.parse(run.platform.store.progress.text).tutorial).toBe("finished");
  });
});
