import {
  clickOn,
  KEYS,
  type Options,
  press,
  type Run,
  record,
  runPiped,
  start,
} from "@ballpark/cli/testing";
import { playGoldenGoal } from "@ballpark/golden-goal-ui/testing";
import { HELP } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";
import { onTerminal } from "./terminal-run.ts";

const IGNORED = "Pasted text only goes into a text field";

async function opened(call: string, shows: string, options: Options = {}): Promise<Run> {
  const run = start(`${call} --name Ann`, onTerminal(options));
  await run.waitFor(shows);
  return run;
}

const atKickOff = (options?: Options) => opened("golden-goal --p2 human", "Ann to play", options);

async function inSecondName(): Promise<Run> {
  const run = await opened("", "Quit");
  await clickOn(run, "Settings", "Second name");
  await press(run, "\x1b[3~", /Second name +_/);
  return run;
}

describe("a paste", () => {
  it.each([
    ["the menu", "", "Quit"],
    ["Golden Goal", "golden-goal", "Ann to play"],
  ])("does nothing in %s, and says so", async (_, call, shows) => {
    const run = await opened(call, shows);
    run.paste("square\rquery\r");
    await run.waitFor(IGNORED);
    await run.pass(5000);
    expect([run.status, run.screen.text]).toEqual([undefined, expect.stringContaining(shows)]);
    expect(run.platform.store.replays.join()).not.toContain('"move"');
  });

  it("neither leaves Pong nor changes its controls", async () => {
    const run = await opened("pong", HELP);
    await press(run, "x", "Time 00:01");
    run.paste("a quick query, yes\r");
    await run.pass(1000);
    expect([run.status, run.platform.store.settings.text]).toEqual([undefined, ""]);
    expect(run.screen.text).toContain(IGNORED);
  });

  it("goes into a text field as far as its first line", async () => {
    const run = await inSecondName();
    run.paste("Zoë Quinn\rsecond line\r");
    await run.waitFor("Zoë Quinn");
    expect(JSON.parse(run.platform.store.settings.text)).toEqual({ name2: "Zoë Quinn" });
  });
});

it.each([
  ["the menu", "", "Quit"],
  ["Golden Goal", "golden-goal", "Ann to play"],
  ["Pong", "pong", HELP],
])(
  "neither leaves %s nor resigns on a paste that the terminal does not mark",
  async (_, call, shows) => {
    const run = await opened(call, shows);
    await run.pass(1000);
    run.send("square\rquery\ra quick query, yes\r");
    await run.pass(1000);
    expect(run.status).toBeUndefined();
    expect(run.platform.store.replays.join()).not.toContain("resign");
  },
);

it.each([
  "\x1b\x1b[A",
  "\x1b\x1bOB",
  "\x1b\r",
  "\x1b\t",
  "\x1b\x1b",
  "\x1bq",
  "\x1b[27;2u",
  "\x1b[113;;64u",
  "\x1b[97::113;;97u",
])("does not quit the menu on %j", async (keys) => {
  const run = await opened("", "Quit");
  run.send(keys);
  await run.pass(2000);
  expect([run.status, run.screen.text]).toEqual([undefined, expect.stringContaining("Quit")]);
});

describe("a flood of keys", () => {
  it("is not taken for Escape when it is split in an arrow, and the wait ends before the rest is read", async () => {
    const run = await opened("", "Quit");
    run.send("\x1b");
    run.platform.time.advance(1000);
    await press(run, "[B", "►   Daily puzzle");
    expect(run.status).toBeUndefined();
  });

  it("is drawn once, and every key counts", async () => {
    const run = await opened("--reduced-motion", "Quit");
    const frames = record(run, () => run.screen.text);
    const lines = run.screen.text.split("\n");
    const rows =
      1 + lines.findIndex((line) => /Quit/.test(line)) - lines.findIndex((line) => /►/.test(line));
    await press(run, KEYS.down.repeat(rows * 50 + 3), "► Pong arcade");
    expect(frames).toHaveLength(1);
  });

  it.each([0, 1])("lets Ctrl+C past it at once, %i reads later", async (reads) => {
    const run = await opened("golden-goal --p2 human", "Ann to play");
    const flood = `${KEYS.up.repeat(2000)}6`;
    for (const read of reads ? [flood, KEYS.ctrlC] : [flood + KEYS.ctrlC]) run.send(read);
    expect([await run.exit(), run.platform.store.replays]).toEqual([130, []]);
  });
});

describe("other layouts", () => {
  it("gives a hint on the German ?", async () => {
    await press(await atKickOff({ kitty: true }), "\x1b[223:63:45;2;63u", "Take a hint?");
  });

  it("takes Cyrillic letters by their places, and Ctrl+C among them", async () => {
    const run = await atKickOff();
    await press(run, "р", "Press any key");
    await press(run, "ч", "Arrows pick");
    await press(run, "л", /Ann (kicks|shoots)/);
    await press(run, "й", "Leave this game?");
    run.send("\x1b[1089;5u");
    expect(await run.exit()).toBe(130);
  });

  it("says why the letters of an unknown layout do nothing", async () => {
    await press(await atKickOff(), "ก", "Switch to a Latin layout");
  });

  it.each([
    ["ö", "\x1b[246::59;;246u"],
    ["й", "й"],
  ])("binds %s as itself, which then comes before its place", async (letter, key) => {
    const run = await opened("", "Quit");
    await clickOn(run, "Settings", "Keys", "Kick");
    await run.waitFor("Press a key");
    await press(run, key, new RegExp(`Kick +${letter}`));
    await press(await atKickOff({ store: run.platform.store }), key, /Ann (kicks|shoots)/);
  });

  it("moves on the number pad in application mode", async () => {
    await press(await atKickOff(), "\x1bOv", "Ann dribbles right");
  });
});

it("puts the terminal's cursor at the caret, for as long as a field is selected", async () => {
  const run = await inSecondName();
  await press(run, "山a", "a_");
  const { x, y } = run.screen.cursor;
  expect([run.screen.cell({ x, y }).text, run.screen.modes.cursorHidden]).toEqual(["_", false]);
  run.send(KEYS.down + KEYS.down);
  await run.waitFor(() => run.screen.modes.cursorHidden);
  expect(run.screen.text).toMatch(/Second name +山a /);
});

it("exports beside a cast that is already there", async () => {
  const { store } = (await runPiped("golden-goal", "resign\n")).platform;
  const run = await opened("replay", "take over", { store });
  await press(run, "e", "Wrote");
  const [first] = [...store.files.keys()].filter((name) => name.endsWith(".cast"));
  await press(run, "e", `Wrote ${first!.replace(".cast", "-2.cast")}`);
});

it("asks for nothing, and offers no mouse, where only key presses get through", async () => {
  const run = start("pong --controls mouse", onTerminal({ kitty: true, keysOnly: true }));
  await run.waitFor("Tap to glide");
  for (const shows of ["the opposite key stops it", "Tap to glide"]) {
    expect(run.screen.text).not.toContain("mouse");
    await press(run, "x", "Time 00:0");
    await run.pass(1000);
    await press(run, "c", shows);
  }
  expect(run.screen.modes).toMatchObject({ kittyFlags: 0, mouse: "none", focusReports: false });
  expect(run.output).not.toMatch(/\x1b\[(\?u|c|6n)/);
});

it("leaves the mouse out of Settings there too", async () => {
  const run = start("--reduced-motion", onTerminal({ keysOnly: true }));
  await clickOn(run, "Settings", "Pong controls");
  await run.waitFor("tap to go");
  await press(run, KEYS.enter, "hold a key");
});

it("takes a sequence split between reads as one key", async () => {
  const run = await playGoldenGoal([], onTerminal());
  for (const part of ["\x1b", "[A", "\x1b[", "D"]) {
    run.send(part);
    await run.pass(60);
  }
  await press(run, KEYS.enter, "Ann dribbles up-left");
});

it("leaves a game that is kept on a quick q and y", async () => {
  const run = await atKickOff();
  run.send("qy");
  expect(await run.exit()).toBe(0);
});
