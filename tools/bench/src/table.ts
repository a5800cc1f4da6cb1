import type { Figure } from "./suite.ts";

const NUMBER = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** Figures beside their aims, as an aligned Markdown table that can be pasted into the docs. */
export function formatTable(figures: readonly Figure[]): string {
  const head = ["Figure", "Measured", "Aim", "Result"];
  const rows = figures.map(cellsOf);
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => row[i]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, i) => (row[i] ?? "").padEnd(width)).join(" | ")} |`)
    .join("\n");
}

function cellsOf({ name, value, unit, aim }: Figure): string[] {
  const show = (amount: number): string =>
    NUMBER.format(amount) + (unit === "×" || unit === "%" ? unit : ` ${unit}`);
  if (!aim) return [name, show(value)];
  const [limit, isMet] =
    "atLeast" in aim
      ? [`≥ ${show(aim.atLeast)}`, value >= aim.atLeast]
      : [`≤ ${show(aim.atMost)}`, value <= aim.atMost];
  return [name, show(value), limit, isMet ? "met" : "MISSED"];
}
