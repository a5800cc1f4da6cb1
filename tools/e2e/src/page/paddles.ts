import type { Tab } from "./tab.ts";

const PADDLES = { left: /^ *│ {0,4}█/, right: /█ {0,4}│$/ };

/** How far a Pong paddle is from the ceiling and from the floor, in rows. */
export async function paddleGaps(
  tab: Tab,
  side: keyof typeof PADDLES,
): Promise<{ above: number; below: number }> {
  const rows = (await tab.text()).split("\n").slice(3, -1);
  const isPaddle = (row: string): boolean => PADDLES[side].test(row);
  return { above: rows.findIndex(isPaddle), below: rows.toReversed().findIndex(isPaddle) };
}
