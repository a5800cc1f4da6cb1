import { clickOn, KEYS, type Options, type Run, start } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const PHONE: Options = { page: "touch", width: 61, height: 42, patienceMs: 600_000 };
const SENT: Readonly<Record<string, string>> = { ...KEYS, space: " ", delete: "\x1b[3~" };

function labels(run: Run): string {
  return run.platform.screen.buttons.map(({ label }) => label).join(", ");
}

async function expectButtons(run: Run, expected: string): Promise<void> {
  await run.waitFor(() => labels(run) === expected).catch(() => {});
  expect(labels(run)).toBe(expected);
}

/** Taps each button in turn, as soon as it shows. */
async function tap(run: Run, ...wanted: string[]): Promise<void> {
  for (const each of wanted) {
    const { key } = await run.waitFor(() =>
      run.platform.screen.buttons.find(({ label }) => label === each),
    );
    run.send(SENT[key] ?? key);
    await run.pass(200);
  }
}

it("has no rows in a page for what a page cannot do", async () => {
  const run = start([], { page: "keyboard" });
  await run.waitFor("Settings");
  expect(run.screen.text).not.toMatch(/Host|Join|Quit|Esc quit/);
  run.send("q");
  await clickOn(run, "Replays");
  await run.waitFor("Open a file...");
  await tap(run, "back");
  await clickOn(run, "Settings");
  await run.waitFor("Second name");
  expect(run.screen.text).not.toContain("Where is the file?");
});

it("gives the selected row its buttons, and a way out of choosing a key", async () => {
  const run = start([], PHONE);
  await expectButtons(run, "↑, ↓, choose, tutorial");
  await clickOn(run, "Settings");
  await expectButtons(run, "↑, ↓, ←, →, back");
  await clickOn(run, "Name");
  await expectButtons(run, "↑, ↓, keyboard, clear, back");
  await tap(run, "↑", "choose");
  await run.waitFor("Reset all");
  await tap(run, "choose");
  await expectButtons(run, "keep it");
  await tap(run, "keep it");
  await expectButtons(run, "↑, ↓, choose, back");
});

it.each([
  ["upright", "", PHONE],
  ["low and in ASCII", "--ascii", { ...PHONE, height: 10 }],
])("plays and reviews Golden Goal by buttons alone, %s", async (_, flag, options) => {
  const run = start(`golden-goal --p2 human --seed 1 ${flag}`, options);
  await expectButtons(run, "←, ↑, ↓, →, move, kick, coach, help, leave");
  await tap(run, "help");
  await run.waitFor("Tap to go on");
  await expectButtons(run, "go on");
  await tap(run, "go on", "leave");
  await expectButtons(run, "leave, go on, resign, offer a draw");
  await tap(run, "go on");
  for (const action of [["→", "move"], ["↑", "move"], ["kick"]]) {
    await tap(run, ...action);
    await run.pass(2000);
  }
  await expectButtons(run, "rematch, review, leave");
  await tap(run, "review", "→");
  await expectButtons(run, "←, →, ↑, ↓, show why, play on, back");
  await tap(run, "back", "back", "leave");
  await run.waitFor("Pong arcade");
});

it("has a button to pause a timed Golden Goal", async () => {
  const run = start("golden-goal --time 60", PHONE);
  await tap(run, "pause");
  await run.waitFor("Paused");
});

it.each([
  ["pong --level 4", "pause, level, help, leave"],
  ["pong --arcade", "pause, help, leave"],
])("plays %s to the end by buttons alone", async (call, inPlay) => {
  const run = start(call, PHONE);
  await run.waitFor("Drag sideways");
  await tap(run, "go on");
  await expectButtons(run, inPlay);
  await tap(run, "pause");
  await expectButtons(run, "go on, help, leave");
  await tap(run, "go on");
  run.point({ x: 30, y: 0 });
  await expectButtons(run, "play again, leave");
});

it("names on each button the key that the screen's words use", async () => {
  const run = start("golden-goal", PHONE);
  await run.waitFor(() => labels(run).includes("kick"));
  expect(run.platform.screen.buttons).toEqual(
    expect.arrayContaining([
      { key: "left", label: "←", note: "pick" },
      { key: "enter", label: "move", note: "Enter" },
      { key: "k", label: "kick", note: "k" },
    ]),
  );
});
