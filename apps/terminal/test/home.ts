import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { divertNotices } from "../src/notices.ts";

/** Points storage at an empty folder until the test ends, and collects the notices. */
export function emptyHome(): { home: string; notices: string[] } {
  const home = mkdtempSync(join(tmpdir(), "ballpark-"));
  const notices: string[] = [];
  const undivert = divertNotices((message) => notices.push(message));
  vi.stubEnv("BALLPARK_HOME", home);
  onTestFinished(() => {
    undivert();
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  return { home, notices };
}
