import { runPiped } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

function count(rules = {}, fields = {}) {
  const game = {
    id: "count",
    start: () => ({ n: 0 }),
    seats: ({ n }) => (n < 3 ? [1 + (n % 2)] : []),
    legal: () => ["go"],
    step: ({ n }) => ({ state: { n: n + 1 }, events: [] }),
    winner: ({ n }) => (n < 3 ? null : 1),
    ...rules,
  };
  return { modules: { "count.mjs": { game, draw() {}, ...fields } } };
}

it.each([
  ["watchCode", "host"],
  ["url", "host"],
  ["page", "host"],
  ["out", "tournament"],
  ["seed", "play"],
  ["help", "simulate"],
])("names an option called %s as a clash, also in %s", async (name, command) => {
  for (const call of ["games check", "games add", command]) {
    const run = await runPiped(`${call} count.mjs`, "", count({}, { options: { [name]: {} } }));
    expect(run.stderr).toContain(`count.mjs: options.${name} clashes with Ballpark's own flag`);
    expect([run.status, run.platform.store.addedGames.read()]).toEqual([1, ""]);
  }
});

it.each([
  "host count.mjs",
  "tournament count.mjs random search",
  "simulate count.mjs --p1 random --p2 random --sprt",
  "play count.mjs --p2 human",
])("names a fault that hides the second player: %s", async (call) => {
  const step = () => ({ state: { n: 1, seen: new Set() }, events: [] });
  const { status, errors } = await runPiped(call, "", count({ step }));
  expect([status, errors]).toEqual([1, [expect.stringContaining('"seen" holds a Set')]]);
});
