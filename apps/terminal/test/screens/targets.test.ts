import { clickOn, KEYS, type Options, press, type Run, start, tap } from "@ballpark/cli/testing";
import { GUARD_MS } from "@ballpark/ui";
import { expect, it } from "vitest";

const PHONE: Options = { page: "touch", width: 40, height: 33 };

async function control(run: Run, label: RegExp) {
  return run.waitFor(() => run.platform.screen.controls.find((each) => label.test(each.label)));
}

async function openSettings(options: Options): Promise<Run> {
  const run = start([], options);
  await run.waitFor(() => run.platform.screen.controls.length > 0);
  while (!run.screen.text.includes("Settings")) {
    run.send(KEYS.up);
    await run.pass(10);
  }
  await tap(run, "Settings");
  await run.waitFor("Reduced motion");
  return run;
}

function expectRoomForFingers(run: Run): void {
  const { controls, size } = run.platform.screen;
  expect(controls.length).toBeGreaterThan(2);
  for (const { label, x, y, width, height } of controls) {
    expect(width, label).toBeGreaterThanOrEqual(5);
    expect(height, label).toBeGreaterThanOrEqual(3);
    expect(
      Math.min(x, y, size.width - x - width, size.height - y - height),
      label,
    ).toBeGreaterThanOrEqual(0);
  }
}

it.each([
  [40, 33],
  [40, 20],
  [85, 22],
])("has rows and answers that a finger can hit at %d x %d", async (width, height) => {
  expectRoomForFingers(await openSettings({ ...PHONE, width, height }));
  const run = start("golden-goal", { ...PHONE, width, height });
  await tap(run, "leave");
  await run.waitFor("Leave this game?");
  expectRoomForFingers(run);
});

it.each([PHONE, {}])("steps a value forward by ► and back by ◄, at once: %o", async (options) => {
  const run = await openSettings(options);
  await clickOn(run, "page" in options ? "►" : "Look");
  await run.waitFor(/◄ +dark +►/);
  for (const value of ["auto", "high-contrast"]) {
    run.click(run.screen.find("◄")!);
    await run.pass(10);
    expect(run.screen.text).toMatch(RegExp(`◄ +${value} +►`));
  }
});

it("shows by touch what each row is about, and scrolls to the rest", async () => {
  const run = await openSettings({ ...PHONE, height: 20 });
  expect(run.screen.text).toContain("No trails, sparks, slides or demo");
  expect(run.screen.text).toMatch(/↓ \d+ more/);
  expect(run.platform.screen.buttons.map(({ label }) => label)).toEqual(["back"]);
  run.emit({ type: "mouse", action: "wheel-down", x: 9, y: 9 });
  await run.waitFor(() => !run.screen.text.includes("Look"));
  while (!run.screen.text.includes("Second name")) {
    await tap(run, "More");
    await run.pass(10);
  }
  expect(await control(run, /Second name/)).toMatchObject({ types: true });
});

it("does not press what has just appeared, in the cells or in the bar", async () => {
  const run = start("golden-goal --time 60", PHONE);
  await tap(run, "leave");
  const resign = await control(run, /resign/);
  run.click(resign);
  run.emit({ type: "press", target: run.platform.screen.buttons[0]! });
  await run.pass(GUARD_MS);
  expect(run.screen.text).toContain("Leave this game?");
  run.click(resign);
  await run.waitFor(() => !run.screen.text.includes("Leave this game?"));
});

it("keeps a dialogue that any tap closes through a double tap", async () => {
  const run = start("golden-goal", PHONE);
  await tap(run, "help");
  await run.waitFor("Tap to go on");
  run.click({ x: 0, y: 0 });
  await run.pass(GUARD_MS);
  expect(run.screen.text).toContain("Tap to go on");
  run.click({ x: 0, y: 0 });
  await run.waitFor(() => !run.screen.text.includes("Tap to go on"));
});

it("takes a click on a hint, on a screen and in a dialogue", async () => {
  const run = start("golden-goal");
  await clickOn(run, "q leave", "n go on", "q leave", "y leave");
  expect(await run.exit()).toBe(0);
});

it("lists each key once", async () => {
  const run = await openSettings({ height: 60 });
  await tap(run, "Keys");
  await run.waitFor("Reset all");
  const labels = run.platform.screen.controls.map(({ label }) => label);
  expect(labels).toEqual([...new Set(labels)]);
});

it("fits a menu's values, words and keys into 40 columns", async () => {
  const run = await openSettings({ width: 40, height: 20 });
  expect(run.screen.text).toContain("↑/↓ select  ←/→ change  Esc back");
  await clickOn(run, "Second name");
  await press(run, "x", /Player 2x_/);
  expect(run.screen.text).toContain("For the other person at this screen");
  expect(run.screen.text).toContain("Del clear  Esc back");
});

it("cuts nothing off the home screen in ASCII", async () => {
  const run = start(["--ascii"]);
  await run.waitFor("more > |");
  expect(run.screen.text).toContain("Enter choose  Right more  Esc quit");
});

it("names both least sizes, and has nothing to press, in a window that is too small", async () => {
  const run = start([], { width: 59, height: 19 });
  await run.waitFor("needs 60 x 10, or 40 x 20");
  expect(run.platform.screen.controls).toEqual([]);
});

it("names the keys that move and kick in 40 columns", async () => {
  const run = start("golden-goal", { width: 40, height: 30 });
  await run.waitFor("to play");
  expect(run.screen.text).toContain("Enter move  k kick  h help  q leave");
});
