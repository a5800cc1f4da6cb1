import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { emptyHome } from "../../../test/home.ts";
import { configFile } from "./config-file.ts";

const file = configFile("a.json");
const textAt = (path: string): string => fs.readFileSync(path, "utf8");

describe.skipIf(process.platform === "win32")("a symbolic link", () => {
  it.each<[string, Record<string, string>, string]>([
    ["to a file", { "config/a.json": "../dots/old.json" }, "dots/old.json"],
    ["to nothing yet", { "config/a.json": "../dots/new.json" }, "dots/new.json"],
    ["into no folder yet", { "config/a.json": "../new/new.json" }, "new/new.json"],
    ["to a link", { "config/a.json": "../b", b: "dots/new.json" }, "dots/new.json"],
    ["up from a link", { "config/a.json": "../b/../new.json", b: "dots/deep" }, "dots/new.json"],
    ["on the folder", { config: "dots/deep", "dots/deep/a.json": "../old.json" }, "dots/old.json"],
    ["on the folder, to nothing yet", { config: "dots/new" }, "dots/new/a.json"],
  ])("%s stays", (_, links, target) => {
    const home = emptyHome();
    vi.stubEnv("BALLPARK_HOME", join(home, "config"));
    fs.mkdirSync(join(home, "dots/deep"), { recursive: true });
    fs.writeFileSync(join(home, "dots/old.json"), "1");
    if (!links.config) fs.mkdirSync(join(home, "config"));
    for (const [from, to] of Object.entries(links)) fs.symlinkSync(to, join(home, from));
    file.update(() => "2");
    expect([file.read(), textAt(join(home, target))]).toEqual(["2", "2"]);
    for (const [from, to] of Object.entries(links))
      expect(fs.readlinkSync(join(home, from))).toBe(to);
  });

  it("keeps its target's permissions", () => {
    const target = join(emptyHome(), "dotfile.json");
    fs.writeFileSync(target, "1", { mode: 0o600 });
    fs.symlinkSync(target, file.path);
    file.update(() => "2");
    expect(fs.statSync(target).mode & 0o777).toBe(0o600);
  });

  it("to itself is reported", () => {
    emptyHome();
    fs.symlinkSync("a.json", file.path);
    expect(() => file.update(() => "2")).toThrow("round in a circle");
  });
});

it("clears away what a killed save left", () => {
  const home = emptyHome();
  fs.writeFileSync(join(home, "ballpark-abc123.tmp"), "");
  fs.utimesSync(join(home, "ballpark-abc123.tmp"), 1, 1);
  file.update(() => "1");
  expect(fs.readdirSync(home)).toEqual(["a.json"]);
});
