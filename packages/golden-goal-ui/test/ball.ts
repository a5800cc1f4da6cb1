import type { Run } from "@ballpark/cli/testing";

/** The ball is the one O that starts no word. */
export function ballOf({ screen }: Run): { x: number; y: number } | undefined {
  const columns = screen.lines.map((line) => line.search(/O(?![A-Za-z])/));
  return columns.map((x, y) => ({ x, y })).find(({ x }) => x >= 0);
}
