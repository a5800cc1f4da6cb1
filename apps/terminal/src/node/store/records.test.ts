import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Game, Match, type Move, Recorder } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import { loadRecords } from "@ballpark/play/replays";
import { bots, type PongConfig, pong } from "@ballpark/pong";
import { Random } from "@ballpark/rng-clock";
import { beforeEach, expect, it } from "vitest";
import { emptyHome, runOnFiles } from "../../../test/home.ts";
import { replaysFolder } from "./folders.ts";

const ANN = { name: "Ann", who: "human" };
const BOT = { name: "hard bot", who: "hard" };
let stored = 0;

beforeEach(() => void emptyHome());

/** Stores a game as later than all before it, and gives its path. */
function store<Config, State, Input extends string, Event>(
  match: Match<Config, State, Input, Event>,
  play: () => void,
  { players = [ANN, BOT], tag = "" },
): string {
  const lines: string[] = [];
  const recorder = new Recorder(match, (line) => lines.push(line), {
    players: [players[0]!, players[1]!],
    started: new Date(stored).toISOString(),
  });
  if (tag) recorder.tag(tag);
  play();
  const path = join(replaysFolder(), `20250101-${100_000 + stored++}-game.ballpark`);
  mkdirSync(replaysFolder(), { recursive: true });
  writeFileSync(path, lines.join(""));
  return path;
}

function solo(score: number, config: Partial<PongConfig> = {}, { tag = "", levelsUp = 0 } = {}) {
  const match = new Match(pong, config, "seed");
  const [random, legal] = [new Random("bot"), pong.legal(match.state, 1)];
  const play = (): void => {
    for (let level = 0; level < levelsUp; level++) match.play({ call: "next-level" });
    while (match.state.score[0] < score)
      match.play({ p1: bots.hard({ state: match.state, seat: 1, legal, random }) });
    match.play({ call: "resign-1" });
  };
  return store(match, play, { players: [ANN, { name: "the machine", who: "machine" }], tag });
}

function duel(
  move: Move<never>,
  details = {},
  game: Game<object, unknown, string, unknown> = goldenGoal,
) {
  const match = new Match(game, {}, "seed");
  return store(match, () => match.play(move), details);
}

it("keeps the three best of each court size and set of levels; an equal score ranks lower", async () => {
  const [first, , second, best] = [solo(2), solo(1), solo(2), solo(3)];
  const wide = solo(1, { width: 100 });
  const wrapped = solo(1, { level: 4 }, { levelsUp: 1 });
  const all = solo(1, {}, { levelsUp: 6 });
  const { highScores, results } = await loadRecords(runOnFiles().context);
  expect(highScores.map((each) => [each.category, each.rank, each.score, each.replay])).toEqual([
    ["80x24, level 1", 1, 3, best],
    ["80x24, level 1", 2, 2, first],
    ["80x24, level 1", 3, 2, second],
    ["100x24, level 1", 1, 1, wide],
    ["80x24, levels 1+4", 1, 1, wrapped],
    ["80x24, levels 1+2+3+4", 1, 1, all],
  ]);
  expect(results).toEqual([]);
});

it("counts results by opponent from the person's side, whichever seat that is", async () => {
  duel({ call: "resign-2" });
  duel({ call: "resign-1" });
  duel({ call: "resign-1" }, { players: [BOT, ANN] });
  const replay = duel({ call: "draw" });
  duel({ call: "resign-1" }, { players: [BOT, BOT] });
  expect((await loadRecords(runOnFiles().context)).results).toEqual([
    {
      game: "golden-goal",
      rules: 1,
      name: "Ann",
      opponent: "hard bot",
      wins: 2,
      losses: 1,
      draws: 1,
      replay,
    },
  ]);
});

it("counts a copy once, and the games of other rules apart", async () => {
  const curling = { ...goldenGoal, id: "curling" };
  const path = duel({ call: "resign-2" }, {}, curling);
  copyFileSync(path, path.replace(".ballpark", " (copy).ballpark"));
  duel({ call: "resign-1" }, {}, { ...curling, rulesVersion: 2 });
  expect((await loadRecords(runOnFiles().context)).results).toMatchObject([
    { rules: 2, wins: 0, losses: 1 },
    { rules: 1, wins: 1, losses: 0, replay: path },
  ]);
});

it.each(["coached", "taken-over", "seeded"])("does not count a game that is %s", async (tag) => {
  solo(1, {}, { tag });
  duel({ call: "resign-2" }, { tag });
  expect(await loadRecords(runOnFiles().context)).toEqual({
    highScores: [],
    results: [],
    problems: [],
  });
});

it("does not count extra lives or a score of nothing, but counts fewer lives", async () => {
  solo(2, { lives: 11 });
  solo(0);
  const replay = solo(1, { lives: 3 });
  expect((await loadRecords(runOnFiles().context)).highScores).toMatchObject([{ replay }]);
});

it("names what it cannot use, and lets the next best stand", async () => {
  const [good, damaged, cut] = [solo(1), solo(3), solo(2)];
  writeFileSync(damaged, readFileSync(damaged, "utf8").replace('"ticks":"a', '"ticks":"b'));
  writeFileSync(cut, readFileSync(cut).subarray(0, -30));
  const resign = { call: "resign-1" };
  const newer = duel(resign, {}, { ...goldenGoal, rulesVersion: 2 });
  duel(resign, {}, { ...goldenGoal, id: "curling" });
  const parseConfig = () => ({ ...goldenGoal.parseConfig({}), width: { toString: 1 } });
  const hostile = duel(resign, {}, { ...goldenGoal, id: "pong", parseConfig });

  const { highScores, results, problems } = await loadRecords(runOnFiles().context);
  expect({ highScores, results }).toMatchObject({
    highScores: [{ replay: good }],
    results: [{ game: "curling", losses: 1 }],
  });
  expect(problems).toEqual(
    [
      `${hostile} is damaged at line 1`,
      `${newer} is from a newer Ballpark`,
      `${cut} is cut short`,
      `${damaged} is damaged at line 2`,
    ].map((start) => expect.stringContaining(start)),
  );
});
