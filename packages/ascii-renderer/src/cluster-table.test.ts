import { expect, test } from "vitest";
import { ClusterTable } from "./cluster-table.ts";

const [narrow, wide] = [() => 1, () => 2];

test("a cluster that is drawn or read now and then outlives any flood", () => {
  const table = new ClusterTable(8);
  const [drawn, read] = [table.numberOf("drawn", wide), table.numberOf("read", narrow)];
  for (let i = 0; i < 1000; i++) {
    expect(table.textOf(table.numberOf(`flood ${i}`, narrow))).toBe(`flood ${i}`);
    if (i % 6 > 0) continue;
    expect(table.numberOf("drawn", wide)).toBe(drawn);
    expect(table.textOf(read)).toBe("read");
  }
});

test("one that is forgotten keeps its width, and never turns into another", () => {
  const table = new ClusterTable(8);
  const old = [table.numberOf("a", narrow), table.numberOf("b", wide)];
  for (let i = 0; i < 16; i++) table.numberOf(`flood ${i}`, narrow);
  expect(old.map((number) => table.textOf(number))).toEqual(["\ufffd", "？"]);
  expect(old.map((number) => table.widthOf(number))).toEqual([1, 2]);
  expect(table.textOf(table.numberOf("b", wide))).toBe("b");
});
