import { Standings } from "@ballpark/arena";
import { textWidth } from "@ballpark/ascii-renderer";
import type { GameEntry } from "@ballpark/play";
import { describe, expect, it } from "vitest";
import { handoutOf } from "./handout.ts";
import { handoutCsv } from "./handout-csv.ts";
import type { Series } from "./series.ts";
import { tournamentLines } from "./tournament-report.ts";

const entry = { title: "Golden Goal" } as GameEntry;

/** Every bot beats all that follow it. */
function outcomeOf(whos: string[], excluded: { bot: string; cause: string }[] = []) {
  const series = { seed: "1", bots: whos.map((who) => ({ who })) } as unknown as Series;
  const standings = new Standings(whos.length);
  for (const a of whos.keys()) for (let b = a + 1; b < whos.length; b++) standings.add([a, b], 1);
  return { series, standings, games: 1, excluded };
}

describe("the handout", () => {
  it("groups forfeits by cause, and names no folder or command", () => {
    const who = "exec:python3 '/srv/my class/ann.py' --key secret";
    const results = [
      "played '1,2', which is not legal. Legal, as text: 0,0",
      "exited: no /srv/my class/w.bin, my class/v.bin, C:\\Users\\me\\x.py or file:///opt/lib/y.js",
      "played '3,0', which is not legal. Legal, as text: 1,1 kick",
    ].map((cause, game) => ({
      game,
      meeting: 1,
      p1: "easy",
      p2: who,
      winner: 1 as const,
      length: 1,
      forfeit: {
        seat: 2 as const,
        cause: `the bot ${who}, as player 2 at --p1 ${game},1, ${cause}`,
      },
    }));
    const { rows } = handoutOf(entry, outcomeOf(["easy", who]), results, new Map(), [
      "/srv/my class",
      "my class",
    ]);
    expect(rows.map(({ faults }) => faults.map(({ count, cause }) => [count, cause]))).toEqual([
      [],
      [
        [2, "it played '1,2', which is not legal"],
        [1, "it exited: no w.bin, v.bin, x.py or y.js"],
      ],
    ]);
  });

  it.each([
    ["=1+1", `"'=1+1"`],
    ["+1", `"'+1"`],
    ["-1", `"'-1"`],
    [" @a", `"' @a"`],
    ["\u200b=1", `"'=1"`],
    ["a;=1", `"a;'=1"`],
    ['Zoë, "Z"', '"Zoë, ""Z"""'],
    ["\t=1\r\n\u202e", expect.stringMatching(/^"[^=\p{C}]\P{C}*"$/u)],
  ])("keeps %j as text in the CSV, and a negative Elo as a number", (bot, cell) => {
    const outcome = outcomeOf(["a", "b"], [{ bot, cause: "x" }]);
    const lines = handoutCsv(handoutOf(entry, outcome, [], new Map(), [])).split("\r\n");
    expect(lines).toHaveLength(5);
    expect(lines[2]).toMatch(/^2,"b",-\d/);
    expect(/^,(.*),{12}"Set aside: x"$/.exec(lines[3] ?? "")?.[1]).toEqual(cell);
  });
});

describe("the table in a terminal", () => {
  const linesOf = (whos: string[], width?: number) => {
    const { series, standings } = outcomeOf(whos);
    return tournamentLines(entry, series, standings, 1, width);
  };

  it.each([80, 60, 40])("fits %i columns with every name whole and every pairing", (width) => {
    const stems = ["a-very-long-name-that-many-share-", "足球机器人足球机器人"];
    const whos = Array.from({ length: 30 }, (_, bot) => `${stems[bot % 2]}${bot}z`);
    const lines = linesOf(whos, width);
    expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(width);
    const [, ranking = "", ...blocks] = lines.join("\n").split("\n\n");
    const names = ranking.replace(/(?<=\S) {2}.*|\n +/g, "");
    for (const [place, who] of whos.entries()) expect(names).toContain(`${place + 1}. ${who}`);
    expect(blocks.join("\n").match(/ 100\b/g)).toHaveLength(435);
  });

  it("is as it is through a pipe, where that fits", () => {
    expect(linesOf(["a", "b", "c"], 80)).toEqual(linesOf(["a", "b", "c"]));
  });
});
