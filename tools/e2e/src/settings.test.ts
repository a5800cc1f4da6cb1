import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { closeHelp, paddleTop } from "@ballpark/pong-ui/testing/court";
import { clickOn } from "@ballpark/ui/testing";
import { expect, it } from "vitest";
import { Home } from "./support/home.ts";
import { openPong } from "./support/pong.ts";
import { press } from "./support/start.ts";

const saved = (home: Home): unknown => JSON.parse(readFileSync(home.settings, "utf8"));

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

it("names the place of a fault in the file, plays on, and never overwrites it", async () => {
  const home = new Home();
  const text = '{\n  "look": pink\n}';
  writeFileSync(home.settings, text);
  const { status, stderr } = home.run(["golden-goal"], "2,0");
  expect(status).toBe(0);
  expect(stderr).toContain(`${home.settings}: line 2, column 11: unexpected text`);

  const session = home.start([], { width: 200, height: 40 });
  await session.waitFor("line 2, column 11");
  await clickOn(session, "Settings", "Reduced");
  await session.waitFor("Settings are not being saved");
  expect(readFileSync(home.settings, "utf8")).toBe(text);
});

it("loses no setting and no key when two Ballparks save at once", async () => {
  const home = new Home();
  const [a, b] = [home.start(), home.start()];
  await Promise.all([clickOn(a, "Settings", "Student"), clickOn(b, "Settings", "Second")]);
  const digits = "0123456789".repeat(2);
  await Promise.all([a, b].map((session) => press(session, digits, `${digits}_`)));
  await Promise.all([clickOn(a, "Keys", "Kick"), clickOn(b, "Keys", "Hint")]);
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
