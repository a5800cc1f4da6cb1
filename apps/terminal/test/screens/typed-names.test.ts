import { KEYS, start } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const SQUARES = ["H1", "H3"];
const squares = {
  game: {
    id: "squares",
    start: () => [],
    seats: (shots) => (shots.length < 4 ? [1 + (shots.length % 2)] : []),
    legal: () => SQUARES,
    step: (shots, { p1, p2 }) => ({ state: [...shots, p1 ?? p2], events: [] }),
    winner: (shots) => (shots.length < 4 ? null : "draw"),
  },
  draw({ target }) {
    for (const [x, name] of SQUARES.entries()) target({ x, y: 0, width: 1, height: 1 }, name);
  },
};

it("gives two at one keyboard all of a name that starts with the help key", async () => {
  const run = start("play squares.mjs --p2 human", { modules: { "squares.mjs": squares } });
  await run.waitFor("to play");
  await run.pass(1000);
  run.send(`h3${KEYS.enter}`);
  await run.waitFor("played");
  expect(run.screen.text).toContain("played H3");
});
