import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MemoryPlatform } from "@ballpark/platform/testing";
import type { Values } from "@ballpark/play";
import { createContext } from "@ballpark/play";
import { onTestFinished, vi } from "vitest";
import { GAMES } from "../src/games.ts";
import { fileStore } from "../src/node/store/file-store.ts";

/** Points the file store at an empty folder until the test ends. */
export function emptyHome(): string {
  const home = mkdtempSync(join(tmpdir(), "ballpark-"));
  vi.stubEnv("BALLPARK_HOME", home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  return home;
}

/** A run on the real file store, with all else in memory, and the notices that it gives. */
export function runOnFiles(flags: Values = {}) {
  const platform = Object.assign(new MemoryPlatform(), { store: fileStore });
  const context = createContext(platform, GAMES, flags);
  const notices: string[] = [];
  context.notices.divert((message) => notices.push(message));
  return { context, notices };
}
