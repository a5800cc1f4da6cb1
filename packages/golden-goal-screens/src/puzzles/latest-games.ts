import { fileNameOf } from "@ballpark/play/format.ts";
import type { Platform } from "@ballpark/play/platform/platform.ts";
import { breathe } from "@ballpark/play/platform/platform.ts";

const NAMES_PER_SLICE = 1000;

/** The paths of the latest stored games. Unlike `store.games`, it lets keys be heard, and sorts few. */
export async function latestGames(
  platform: Pick<Platform, "store" | "soon">,
  count: number,
): Promise<string[]> {
  const latest: { path: string; stamp: string }[] = [];
  const prune = (): void =>
    void latest.sort((a, b) => Number(a.stamp < b.stamp) - Number(a.stamp > b.stamp)).splice(count);
  let [seen, oldest] = [0, ""];
  for (const { path } of platform.store.eachGame()) {
    // A name starts with the time, unless a person gave it.
    const stamp = /^\d{8}-\d{6}-\d*/.exec(fileNameOf(path))?.[0] ?? "";
    if (stamp >= oldest) latest.push({ path, stamp });
    if (++seen % NAMES_PER_SLICE > 0) continue;
    prune();
    oldest = latest[count - 1]?.stamp ?? "";
    await breathe(platform);
  }
  prune();
  return latest.map(({ path }) => path);
}
