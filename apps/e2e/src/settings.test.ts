import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { Session } from "./mod.ts";
import { playGoldenGoal, SCORES } from "./support/golden-goal.ts";
import { Home } from "./support/home.ts";
import { closeHelp, openPong, paddleTop } from "./support/pong.ts";
import { press } from "./support/start.ts";

async function choose(session: Session, ...rows: string[]): Promise<Session> {
  for (const row of rows) session.click(await session.waitFor(() => session.screen.find(row)));
  return session;
}

const saved = (home: Home): unknown => JSON.parse(readFileSync(home.settings, "utf8"));

it("saves what is changed on the screen, and not the flags", async () => {
  const home = new Home();
  const session = await choose(home.start(["--name", "Flag", "--ascii"]), "Settings", "Student");
  await press(session, "0042", "0042_");
  expect(saved(home)).toEqual({ studentNumber: "0042" });
  const help = await openPong([], { env: home.env });
  expect(help.screen.text).toContain("Student number: 0042");
});

it("obeys a file from Notepad, in which keys are rebound", async () => {
  const home = new Home();
  const text = '\uFEFF{\r\n// Mine\r\n"name": "Zoe", "keys": { "up": "A", "pause": "b" },\r\n}';
  writeFileSync(home.settings, text, "utf16le");
  const session = await openPong([], { env: home.env });
  expect(session.screen.text).toMatch(/Name: Zoe.*b pause/s);
  await closeHelp(session);
  const top = await session.waitFor(() => paddleTop(session));
  await session.waitFor(() => {
    session.send("a");
    return paddleTop(session) < top;
  });
  await press(session, "b", "Paused");
});

it("rebinds a key on the screen, refusing one that is taken", async () => {
  const home = new Home();
  const menu = await choose(home.start(), "Settings", "Keys", "Kick");
  await menu.waitFor('Press a key for "Kick"');
  await press(menu, "h", 'h is in use for "Help"');
  await press(menu, "5", "fixed use for 5");
  await press(menu, "j", /Kick +j/);

  const game = await playGoldenGoal(SCORES, { env: home.env });
  await game.waitFor("j kick");
  await press(game, "k6", "Bob to play");
  await press(game, "8", "Ann to play");
  await press(game, "j", "Ann wins");

  await (await choose(menu, "Reset all")).waitFor(/Kick +k/);
  expect(saved(home)).toEqual({ keys: { kick: "k" } });
});

it("names the place of a fault in the file, plays on, and never overwrites it", async () => {
  const home = new Home();
  const text = '{\n  "look": "pink"\n}';
  writeFileSync(home.settings, text);
  const { status, stderr } = home.run(["golden-goal"], "2,0");
  expect(status).toBe(0);
  expect(stderr).toContain(`${home.settings}: line 2, column 11: "look" must be`);

  const session = home.start([], { width: 200, height: 40 });
  await session.waitFor("line 2, column 11");
  await (await choose(session, "Settings", "Reduced")).waitFor("Settings are not being saved");
  expect(readFileSync(home.settings, "utf8")).toBe(text);
});

it("loses no setting and no key when two Ballparks save at once", async () => {
  const home = new Home();
  const [a, b] = await Promise.all([
    choose(home.start(), "Settings", "Student"),
    choose(home.start(), "Settings", "Second"),
  ]);
  const digits = "0123456789".repeat(2);
  await Promise.all([a, b].map((session) => press(session, digits, `${digits}_`)));
  await Promise.all([choose(a, "Keys", "Kick"), choose(b, "Keys", "Hint")]);
  await Promise.all([a, b].map((session) => session.waitFor("Press a key")));
  await Promise.all([press(a, "j", /Kick +j/), press(b, "i", /Hint +i/)]);
  expect(saved(home)).toEqual({
    studentNumber: digits,
    name2: `Player 2${digits}`,
    keys: { kick: "j", hint: "i" },
  });
  expect(readdirSync(home.path)).toEqual(["settings.json"]);
});

it.runIf(process.platform === "linux")("uses the XDG folders without BALLPARK_HOME", () => {
  const home = new Home();
  mkdirSync(join(home.path, ".config/ballpark"), { recursive: true });
  writeFileSync(join(home.path, ".config/ballpark/settings.json"), '{"name":"Zoe"}');
  const env = { BALLPARK_HOME: undefined, XDG_DATA_HOME: join(home.path, "data") };
  expect(home.run(["golden-goal"], "2,0", env).stdout).toContain("Zoe attacks");
  expect(readdirSync(join(home.path, "data/ballpark/replays"))).toHaveLength(1);
});
