import type { ArcadeConfig } from "@ballpark/pong";

/** Where a run is filed. There is one table, in which a daily run also names its day. */
export function tableOf({ day }: ArcadeConfig): { category: string; daily?: string } {
  const category = "all runs";
  return day > 0 ? { category, daily: `${day}`.replace(/(..)(..)$/, "-$1-$2") } : { category };
}

/** The date in UTC as a daily run's config has it, such as 20261225. */
export function dayAt(date: number): number {
  return Number(new Date(date).toISOString().slice(0, 10).replaceAll("-", ""));
}
