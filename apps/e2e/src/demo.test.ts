import { expect, it } from "vitest";
import { KEYS, type Options, type Session } from "./mod.ts";
import { preloading, press, start } from "./support/start.ts";

/** The demo's clock changes once a second even while the menu covers ball and paddles. */
const LONGEST_QUIET_MS = 1500;

async function openMenu(args: string[] = [], options: Options = {}): Promise<Session> {
  const session = start(args, options);
  await session.waitFor("Quit");
  return session;
}

async function moves(session: Session): Promise<void> {
  const pictures = new Set<string>();
  await session.waitFor(() => pictures.add(session.screen.text).size > 5);
}

async function fallsSilent(session: Session): Promise<void> {
  let [length, since] = [-1, 0];
  await session.waitFor(() => {
    if (session.output.length !== length)
      [length, since] = [session.output.length, performance.now()];
    return performance.now() - since > LONGEST_QUIET_MS;
  });
}

async function openSettings(session: Session): Promise<void> {
  while (!session.screen.text.includes("► Settings")) {
    const selected = () => /► \w+/.exec(session.screen.text)?.[0];
    const before = selected();
    session.send(KEYS.down);
    await session.waitFor(() => selected() !== before);
  }
  await press(session, KEYS.enter, "Reduced motion");
}

it("rallies behind the menu while the window has focus", async () => {
  const session = await openMenu();
  await session.waitFor("Demo");
  await moves(session);
  session.send(KEYS.focusOut);
  await fallsSilent(session);
  session.send(KEYS.focusIn);
  await moves(session);
});

it("stops after an idle minute, and goes on at a key", async () => {
  const session = await openMenu([], preloading("short-minute"));
  await fallsSilent(session);
  expect(session.screen.text).toContain("Demo");
  session.send("x");
  await moves(session);
});

it("is absent with --reduced-motion", async () => {
  const session = await openMenu(["--reduced-motion"]);
  expect(session.screen.text).not.toMatch(/Demo|Time/);
});

it("takes each look, and reduced motion, from the settings screen", async () => {
  const session = await openMenu([], { env: { COLORTERM: "truecolor" } });
  await openSettings(session);
  for (const [look, background] of [
    ["dark", /^#([01].){3}$/],
    ["light", /^#(f.){3}$/],
    ["high-contrast", /^#000000$/],
  ] as const) {
    await press(session, KEYS.right, new RegExp(`Look .* ${look} `));
    expect(session.screen.cell({ x: 1, y: 22 }).bg).toMatch(background);
  }
  await press(session, KEYS.down + KEYS.right, /Reduced motion .* on /);
  await press(session, KEYS.escape, "Quit");
  expect(session.screen.text).not.toMatch(/Demo|Time/);
  expect(session.screen.cell({ x: 1, y: 22 }).bg).toBe("#000000");
});
