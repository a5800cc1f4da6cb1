import * as fs from "node:fs";
import { expect, it, vi } from "vitest";
import { emptyHome, runOnFiles } from "../../../test/home.ts";
import { configPath } from "./folders.ts";

const settingsPath = () => configPath("settings.json");
const loadSettings = () => runOnFiles().context.settings.current;

/** Gives the notices of a run that changes these settings. */
async function saveSettings(changes: object) {
  const { context, notices } = runOnFiles();
  context.settings.change(changes);
  // It saves once the work at hand is done.
  await Promise.resolve();
  return notices;
}

const TEXT = '{\r\n  // Me.\r\n  "name": "Zoë 🏓"\r\n}\r\n';
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE with a mark", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16BE with a mark", utf16(`\uFEFF${TEXT}`).swap16()],
])("reads and changes a file in %s", async (_, bytes) => {
  emptyHome();
  fs.writeFileSync(settingsPath(), bytes);
  const notices = await saveSettings({ look: "light" });
  expect(loadSettings()).toMatchObject({ name: "Zoë 🏓", look: "light" });
  expect(fs.readFileSync(settingsPath(), "utf8")).toContain("// Me.\r\n");
  expect(notices).toEqual([]);
});

it.each([
  ["line 3, column 14: not UTF-8 or UTF-16", Buffer.from(TEXT, "latin1")],
  ["line 1, column 2: not UTF-8 or UTF-16", utf16("{}")],
  ["line 1, column 9: value expected", Buffer.from('{"name":}')],
  ["it is over the limit of 65536 bytes", Buffer.from(TEXT.padEnd(70_000))],
])("says %j, uses the defaults and never overwrites the file", async (cause, bytes) => {
  emptyHome();
  fs.writeFileSync(settingsPath(), bytes);
  const { context, notices } = runOnFiles({ name: "Flag" });
  expect(notices[0]).toContain(`${settingsPath()}: ${cause}`);
  expect(context.settings.current).toMatchObject({ name: "Flag", look: "auto" });
  await saveSettings({ look: "light" });
  expect(fs.readFileSync(settingsPath())).toEqual(bytes);
});

it("can read back a name with a replacement character in it", async () => {
  emptyHome();
  await saveSettings({ name: "A\uFFFD" });
  expect(loadSettings().name).toBe("A\uFFFD");
});

it("gets past a lock that a killed process left", async () => {
  const home = emptyHome();
  fs.mkdirSync(`${settingsPath()}.lock`);
  await saveSettings({ name: "Ann" });
  expect(loadSettings().name).toBe("Ann");
  expect(fs.readdirSync(home)).toEqual(["settings.json"]);
});

it("does not write more than it would read", async () => {
  emptyHome();
  const text = `{}\n// ${"é".repeat(32_760)}`;
  fs.writeFileSync(settingsPath(), text);
  expect(await saveSettings({ name: "Ann" })).toEqual([
    "Settings are not being saved: the file would be over the limit of 65536 bytes",
  ]);
  expect(fs.readFileSync(settingsPath(), "utf8")).toBe(text);
});

it("names and skips each faulty field, keeps the others, and still saves", async () => {
  emptyHome();
  const keys = { jump: "x", kick: "q", undo: "z" };
  fs.writeFileSync(
    settingsPath(),
    JSON.stringify({ $schema: "s", name: "Ann", look: "pink", keys }),
  );
  const notices = await saveSettings({ sound: true });
  expect(notices.join()).toMatch(
    /"\$schema" is not.*"look" must be.*"jump" is not.*"kick": "leave" has/,
  );
  expect(loadSettings()).toMatchObject({
    name: "Ann",
    look: "auto",
    sound: true,
    keys: { kick: "k", undo: "z" },
  });
  expect(JSON.parse(fs.readFileSync(settingsPath(), "utf8"))).toMatchObject({
    $schema: "s",
    look: "pink",
    keys,
  });
});

it.each(["the next change", "the exit"])("saves what a full disk refused, at %s", async (when) => {
  emptyHome();
  const { context } = runOnFiles();
  const full = vi.spyOn(context.platform.store.settings, "update").mockImplementation(() => {
    throw new Error("the disk is full");
  });
  context.settings.change({ name: "Ann" });
  await Promise.resolve();
  full.mockRestore();
  if (when === "the exit") context.platform.exit();
  else context.settings.change({ sound: true });
  await Promise.resolve();
  expect(loadSettings().name).toBe("Ann");
});
