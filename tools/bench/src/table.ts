import type { Figure } from "./suite.ts";

const NUMBER = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** Figures as an aligned Markdown table that can be pasted into the docs. */
export function formatTable(figures: readonly Figure[]): string {
  const head = ["Figure", "Ballpark", "Beside it", "Ratio"];
  const rows = figures.map(cellsOf);
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => row[i]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, i) => (row[i] ?? "").padEnd(width)).join(" | ")} |`)
    .join("\n");
}

function cellsOf({ name, value, unit, beside }: Figure): string[] {
  const show = (amount: number): string =>
    NUMBER.format(amount) + (unit === "×" || unit === "%" ? unit : ` ${unit}`);
  if (!beside) return [name, show(value)];
  const ratio = value / beside.value;
  const times = ratio < 1 ? `1 ÷ ${NUMBER.format(1 / ratio)}` : `${NUMBER.format(ratio)}×`;
  return [name, show(value), `${beside.name}: ${show(beside.value)}`, times];
}
