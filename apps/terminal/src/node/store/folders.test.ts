import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { emptyHome } from "../../../test/home.ts";
import { fileStore } from "./file-store.ts";

function saveGame(replaced?: string): string {
  const journal = fileStore.journal("game", (cause) => expect.unreachable(cause), replaced);
  journal.add("1\n");
  journal.mark("unfinished");
  return journal.path!;
}

/** Gives the home, and the relative path that both variables hold. */
function relativeXdg(folder = "xdg"): [home: string, xdg: string] {
  const home = emptyHome();
  const xdg = relative(".", join(home, folder));
  vi.stubEnv("BALLPARK_HOME", undefined);
  vi.stubEnv("HOME", home);
  for (const name of ["XDG_DATA_HOME", "XDG_CONFIG_HOME"]) vi.stubEnv(name, xdg);
  return [home, xdg];
}

describe.runIf(process.platform === "linux")("a relative XDG path", () => {
  it("is ignored, and new folders are private", () => {
    const [home] = relativeXdg();
    saveGame();
    fileStore.settings.update(() => "{}");
    expect(fs.readdirSync(home).sort()).toEqual([".config", ".local"]);
    for (const folder of [".config", ".config/ballpark", ".local/share/ballpark/replays"])
      expect(fs.statSync(join(home, folder)).mode & 0o777).toBe(0o700);
  });

  it("still gives what was saved under it", () => {
    const [home, xdg] = relativeXdg();
    const former = join(home, "xdg/ballpark/replays");
    fs.mkdirSync(former, { recursive: true });
    fs.writeFileSync(join(xdg, "ballpark/settings.json"), "old");
    fs.writeFileSync(join(former, "20250101-000000-a.unfinished.ballpark"), "");

    const resumed = saveGame(fileStore.claim(fileStore.games()[0]!.path, "game"));
    const fresh = saveGame();
    expect([resumed, fresh].map(dirname)).toEqual([former, fileStore.replaysPath]);
    expect(fileStore.games()).toHaveLength(2);
    fileStore.settings.update(() => `${fileStore.settings.read()} and new`);
    expect(fileStore.settings.path).toBe(join(home, ".config/ballpark/settings.json"));
    expect(fileStore.settings.read()).toBe("old and new");
  });

  it("lists no game twice if it leads to the usual folder", () => {
    relativeXdg(".local/share");
    saveGame();
    expect(fileStore.games()).toHaveLength(1);
  });
});

it("exports under the longest name that a file can have", async () => {
  const path = join(emptyHome(), "a".repeat(255));
  await fileStore.exportFile(path, (async function* () {})());
  expect(fs.existsSync(path)).toBe(true);
});
