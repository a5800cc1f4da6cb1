import { KEYS, press, type Run, record, start } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

/** The demo's clock changes once a second even while the menu covers ball and paddles. */
const LONGEST_QUIET_MS = 1500;

async function openMenu(args: string[] = []): Promise<Run> {
  const run = start(args);
  await run.waitFor("Quit");
  return run;
}

async function moves(run: Run): Promise<void> {
  const pictures = new Set<string>();
  await run.waitFor(() => pictures.add(run.screen.text).size > 5);
}

async function fallsSilent(run: Run): Promise<void> {
  const { time } = run.platform;
  const start = time.now();
  const drawnAt = record(run, () => time.now());
  await run.waitFor(() => time.now() - (drawnAt.at(-1) ?? start) > LONGEST_QUIET_MS);
}

async function openSettings(run: Run): Promise<void> {
  while (!run.screen.text.includes("► Settings")) {
    const selected = () => /► [\w ]+/.exec(run.screen.text)?.[0];
    const before = selected();
    run.send(KEYS.down);
    await run.waitFor(() => selected() !== before);
  }
  await press(run, KEYS.enter, "Reduced motion");
}

it("keeps its score in view above the menu", async () => {
  const run = await openMenu();
  await run.waitFor(/Left: \d+ +Right: \d+ +Time \d\d:\d\d +Demo/);
  expect(run.screen.text).toContain("Esc quit");
});

it("rallies behind the menu while the window has focus", async () => {
  const run = await openMenu();
  await run.waitFor("Demo");
  await moves(run);
  run.send(KEYS.focusOut);
  await fallsSilent(run);
  run.send(KEYS.focusIn);
  await moves(run);
});

it("stops after an idle minute, and goes on at a key", async () => {
  const run = await openMenu();
  await run.pass(55_000);
  await moves(run);
  await fallsSilent(run);
  expect(run.platform.time.now()).toBeLessThan(62_000);
  expect(run.screen.text).toContain("Demo");
  run.send("x");
  await moves(run);
});

it("is absent with --reduced-motion", async () => {
  const run = await openMenu(["--reduced-motion"]);
  expect(run.screen.text).not.toMatch(/Demo|Time/);
});

it("takes each look, and reduced motion, from the settings screen", async () => {
  const run = await openMenu();
  await openSettings(run);
  for (const [look, background] of [
    ["dark", /^#([01].){3}$/],
    ["light", /^#(f.){3}$/],
    ["high-contrast", /^#000000$/],
  ] as const) {
    await press(run, KEYS.right, new RegExp(`Look .* ${look} `));
    expect(run.screen.cell({ x: 1, y: 22 }).bg).toMatch(background);
  }
  await press(run, KEYS.down + KEYS.right, /Reduced motion .* on /);
  await press(run, KEYS.escape, "Quit");
  expect(run.screen.text).not.toMatch(/Demo|Time/);
  expect(run.screen.cell({ x: 1, y: 22 }).bg).toBe("#000000");
});
