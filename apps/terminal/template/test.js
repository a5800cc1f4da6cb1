import assert from "node:assert/strict";
import { test } from "node:test";
import { readPlugin } from "@ballpark/plugin";
import { checkPlugin, drawLines } from "@ballpark/plugin/testing";
import plugin from "./game.ts";

test("three in a row wins", () => {
  assert.equal(plugin.game.winner({ board: [1, 1, 1, 2, 2, null, null, null, null], turn: 2 }), 1);
});

test("each player's mark is drawn in its square", () => {
  assert.deepEqual(drawLines(plugin, { moves: ["A1", "C1"] }).slice(0, 4), [
    "  ▀▄ ▄▀  │         │  ▄▀▀▀▄",
    "    █    │    B1   │  █   █",
    "  ▄▀ ▀▄  │         │  ▀▄▄▄▀",
    "─────────┼─────────┼─────────",
  ]);
});

test("random matches keep the contract, and end", async () => {
  const { matches, finished } = await checkPlugin(readPlugin(plugin, "game.ts"), "game.ts");
  assert.equal(finished, matches);
});
