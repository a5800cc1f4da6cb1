import { runPiped, start } from "@ballpark/cli/testing";
import type { MemoryProgram } from "@ballpark/platform/testing";
import { describe, expect, it } from "vitest";

const programs: Record<string, MemoryProgram> = {
  first: ({ legal }, { onLine }) => legal && onLine(`${legal[0]}`),
  nonsense: ({ legal }, { onLine }) => legal && onLine("banana"),
  mute: () => {},
  last: ({ legal }, { onLine }) => legal && onLine(`${legal.at(-1)}`),
  missing: (_, { onClose }) => onClose("exited with status 127"),
  crashing: ({ legal }, { onClose }) => legal && onClose("exited with status 1"),
};

/** A game in which the higher number wins, after so many turns. */
function counting(turns: number, players = 2) {
  type State = { sums: number[]; turn: number };
  const game = {
    id: "count",
    start: () => ({ sums: [0, 0], turn: 0 }),
    seats: ({ turn }: State) => (turn < turns ? [1 + (turn % players)] : []),
    legal: () => ["-1", "1"],
    step: ({ sums: [a = 0, b = 0], turn }: State, { p1 = 0, p2 = 0 }) => ({
      state: { sums: [a + Number(p1), b + Number(p2)], turn: turn + 1 },
      events: [],
    }),
    winner: ({ sums: [a = 0, b = 0], turn }: State) =>
      turn < turns ? null : a === b ? "draw" : a > b ? 1 : 2,
    score: ({ sums }: State) => sums,
  };
  return { modules: { "count.mjs": { game, players, draw() {} } } };
}

describe("tournament", () => {
  const CALL = "tournament golden-goal random perfect medium --games 200 --seed 1";

  it("ranks the bots, alike in JSON and in words", async () => {
    const [json, words] = await Promise.all([runPiped(`${CALL} --json`), runPiped(CALL)]);
    const { standings, pairings } = JSON.parse(json.stdout);
    expect(standings.map(({ bot }: { bot: string }) => bot)).toEqual([
      "perfect",
      "medium",
      "random",
    ]);
    for (const { games, wins, draws, losses, forfeits, elo, eloInterval } of standings) {
      expect([games, wins + draws + losses, forfeits]).toEqual([400, 400, 0]);
      expect([eloInterval[0] < elo, elo < eloInterval[1]]).toEqual([true, true]);
    }
    const { wins, draws, score } = pairings[2];
    expect(pairings[2]).toMatchObject({ bots: ["perfect", "medium"], games: 200 });
    expect(score).toBeCloseTo(0.8, 1);
    expect(words.stdout).toMatch(new RegExp(`1\\. perfect +${wins[0]}-${draws}-${wins[1]} `));
    expect(words.stdout).toMatch(new RegExp(`2\\. medium +${wins[1]}-${draws}-${wins[0]} `));
  });

  it("gives both games of a pair the same dice, so that a bot draws level with itself", async () => {
    const { stdout } = await runPiped("tournament golden-goal easy easy --games 50 --json");
    const [first, second] = JSON.parse(stdout).standings;
    expect([first.bot, second.bot, first.elo]).toEqual(["easy", "easy #2", 0]);
    expect(first.wins).toBe(second.wins);
  });

  it("forfeits the games of a bot at fault, says why once, and plays on", async () => {
    const call = "tournament golden-goal exec:first exec:nonsense exec:mute --games 4 --json";
    const run = await runPiped(call, "", { programs });
    expect(run.status).toBe(0);
    expect(run.json[0]?.standings).toMatchObject([
      { bot: "exec:first", wins: 8, forfeits: 0 },
      ...Array(2).fill({ wins: 0, losses: 8, forfeits: 8 }),
    ]);
    expect(run.errors.filter((line) => line.includes("forfeited"))).toEqual([
      expect.stringMatching(/game 1 .* exec:nonsense, as player 2 at --p1 .* played 'banana'/),
      expect.stringMatching(
        /game 2 .* exec:mute, as player 2 at --p1 .* no answer in 1000 ms.*--start-time/,
      ),
      expect.stringMatching(/game 3 .* exec:nonsense.* played 'banana'.*; and the bot exec:mute/),
    ]);
    expect(run.stderr).toMatch(/of 12 games \(\d+%\): first \+\d+, /);
    expect(run.platform.processes?.running.size).toBe(0);
  });

  describe("after a trial", () => {
    /** Answers nonsense in the games that `fails` picks by their count. */
    function failing(fails: (game: number) => boolean) {
      const bot = { games: 0, program: programs.first! };
      bot.program = (message, output) => {
        if (message.type === "start") bot.games++;
        programs[fails(bot.games) ? "nonsense" : "first"]?.(message, output);
      };
      return bot;
    }

    it("gives up on bots that keep failing, and both lose where they meet", async () => {
      const half = failing((game) => game % 2 === 0);
      const call = "tournament count.mjs random exec:half exec:mute --games 50 --json";
      const options = { ...counting(4), programs: { ...programs, half: half.program } };
      const run = await runPiped(call, "", options);
      expect(run.json[0]?.standings).toMatchObject([
        { bot: "random", wins: 100 },
        ...Array(2).fill({ wins: 0, losses: 100, forfeits: 100 }),
      ]);
      expect(half.games).toBeLessThan(12);
      expect(run.errors.filter((line) => line.includes("forfeit"))).toEqual([
        expect.stringMatching(/half forfeits its games unplayed.* 5 of \d+ trial games.*'banana'/),
        expect.stringMatching(/mute forfeits its games unplayed.* 5 of 5 trial games.*no answer/),
      ]);
      expect(run.platform.processes?.running.size).toBe(0);
    });

    it("plays every game of a bot that fails now and then", async () => {
      const moody = failing((game) => game % 3 === 0).program;
      const call = "tournament count.mjs random exec:moody --games 30 --json";
      const { json } = await runPiped(call, "", { ...counting(4), programs: { moody } });
      expect(json[0]?.pairings).toMatchObject([{ games: 30, forfeits: [0, 10] }]);
    });
  });

  it("stops before any game if a bot cannot start, but not if it fails at a question", async () => {
    const call = "tournament golden-goal easy exec:crashing --games 2 --json";
    const stopped = await runPiped(`${call} exec:missing`, "", { programs });
    expect([stopped.status, stopped.stdout]).toEqual([1, ""]);
    expect(stopped.errors).toEqual([
      "ballpark: the bot exec:missing exited with status 127 before it was asked anything",
      "ballpark: 1 bot cannot start, so no game was played.",
    ]);
    const played = await runPiped(call, "", { programs });
    expect(played.json[0]?.pairings).toMatchObject([{ forfeits: [0, 2], repeats: 0 }]);
  });

  it("has no more than two bots running for a job, whatever the field", async () => {
    let most = 0;
    const first: MemoryProgram = (message, output) => {
      most = Math.max(most, run.platform.processes?.running.size ?? 0);
      programs.first?.(message, output);
    };
    const call = `tournament golden-goal ${"exec:first ".repeat(6)}--games 2 --max-actions 4`;
    const run = start(call, { programs: { first }, piped: true });
    await run.exit();
    expect([run.status, most]).toEqual([0, 2]);
  });

  describe("of bots without chance", () => {
    const options = { ...counting(12), programs: { first: programs.first!, last: programs.last! } };
    const CALL = "tournament count.mjs exec:last exec:first --seed 1 --games";

    it("takes no evidence from repeats, and points to --opening", async () => {
      const elo = async (games: number) => {
        const { stdout } = await runPiped(`${CALL} ${games} --json`, "", options);
        return JSON.parse(stdout).standings[0].eloInterval;
      };
      expect(await elo(20)).toEqual(await elo(2));
      const { stdout } = await runPiped(`${CALL} 20`, "", options);
      expect(stdout).toMatch(/Repeats: 18 of the 20 games.* --opening/);
    });

    it("gives both games of a pair the same opening, and each pair another", async () => {
      const call =
        "tournament count.mjs exec:first exec:first --seed 1 --games 40 --opening 8 --json";
      const [pairing] = JSON.parse((await runPiped(call, "", options)).stdout).pairings;
      expect(pairing).toMatchObject({ score: 0.5, repeats: 0 });
      expect([pairing.wins[0] > 0, pairing.draws > 0]).toEqual([true, true]);
    });

    it("says so if an opening leaves nothing to play", async () => {
      const { status, errors } = await runPiped(`${CALL} 2 --opening 12`, "", options);
      expect([status, errors]).toEqual([1, [expect.stringContaining("over within --opening 12")]]);
    });

    it("ends --sprt with no verdict", async () => {
      const call = "simulate count.mjs --p1 exec:last --p2 exec:first --sprt";
      const { stdout } = await runPiped(call, "", options);
      expect(stdout).toMatch(/102 games.*Verdict: none\.\nRepeats: 100 .*--opening/s);
    });
  });

  it("leaves --opening to a plug-in that has an option of that name", async () => {
    const plugin = {
      ...counting(2).modules["count.mjs"],
      options: { opening: { min: 0, max: 9, default: 0 } },
    };
    const call = "tournament count.mjs random search --games 2 --opening 9";
    expect((await runPiped(call, "", { modules: { "count.mjs": plugin } })).status).toBe(0);
  });

  it("has a search bot for a plug-in", async () => {
    const call = "tournament count.mjs random search --games 10 --json";
    const { json } = await runPiped(call, "", counting(8));
    expect(json[0]?.standings).toMatchObject([{ bot: "search", losses: 0 }, { bot: "random" }]);
  });

  it.each([
    ["golden-goal easy", "at least two bots"],
    ["golden-goal easy human", "no bot called 'human'"],
    ["golden-goal easy exec:", "exec: needs a command"],
    ["golden-goal easy hard --jobs 0", "from 1 to 256"],
    ["count.mjs random search", "is played alone"],
  ])("refuses %s", async (call, cause) => {
    const { status, errors } = await runPiped(`tournament ${call}`, "", counting(2, 1));
    expect([status, errors]).toEqual([2, [expect.stringContaining(cause)]]);
  });
});

describe("simulate", () => {
  const summary = async (call: string, options = {}) =>
    JSON.parse((await runPiped(`simulate ${call} --seed 1 --json`, "", options)).stdout);

  it("scores a dead-even match as half, however many draws it has", async () => {
    const { wins, draws, score, scoreInterval } = await summary(
      "golden-goal --p1 perfect --p2 perfect --games 400",
    );
    expect(draws).toBeGreaterThan(100);
    expect(score).toBe((wins[0] + draws / 2) / 400);
    expect([scoreInterval[0] < 0.5, scoreInterval[1] > 0.5]).toEqual([true, true]);
  });

  it.each([
    ["perfect", "medium", "better"],
    ["easy", "medium", "not-better"],
    ["medium", "medium", "not-better"],
  ])("--sprt stops once it knows: %s against %s", async (p1, p2, verdict) => {
    const { games, sprt } = await summary(`golden-goal --p1 ${p1} --p2 ${p2} --sprt`);
    expect(sprt).toMatchObject({ verdict, elo: 10 });
    expect([games % 2, games < 2000]).toEqual([0, true]);
  });

  it("--sprt says so when the games run out first", async () => {
    const { stdout } = await runPiped("simulate golden-goal --p1 hard --p2 easy --sprt --games 3");
    expect(stdout).toMatch(/3 games in pairs.*Verdict: none yet/s);
  });

  it("gives the scores of a game that is played alone", async () => {
    const { stdout } = await runPiped(
      "simulate count.mjs --p1 random --seed 1",
      "",
      counting(2, 1),
    );
    expect(stdout).toMatch(/\nScore: mean -?0\.\d, lowest -2, highest 2\n$/);
    const { points } = await summary("count.mjs --p1 search --games 3", counting(2, 1));
    expect(points).toEqual({ mean: 2, min: 2, max: 2 });
  });

  it("gives no wins or score for a game that goes on until it is lost", async () => {
    const none = { wins: null, draws: null, interval: null, score: null, scoreInterval: null };
    expect(await summary("pong-arcade --p1 easy --games 1 --max-steps 100")).toMatchObject(none);
  });

  it("calls a draw after 10,000 turns of a plug-in, and in plain play too", async () => {
    const bots = "count.mjs --p1 random --p2 random";
    const { draws, cutOff, length } = await summary(`${bots} --games 2`, counting(Infinity));
    expect([draws, cutOff, length.max]).toEqual([2, 2, 10_000]);
    const plain = await runPiped(`play ${bots} --json`, "", counting(Infinity));
    expect(plain.json.at(-1)).toMatchObject({ state: { turn: 10_000 }, winner: "draw" });
  });

  it("calls a draw after 30 minutes of Pong between bots that never miss", async () => {
    type View = { state: Record<string, Record<string, number>>; seat: number };
    const wall = ({ state: { ball, court, right, left }, seat }: View) => {
      const below = ball!.y! - (seat === 1 ? right : left)!.top! - court!.paddleHeight! / 2;
      return below > 0.5 ? "down" : below < -0.5 ? "up" : "stay";
    };
    const call = "simulate pong --p1 wall.mjs --p2 wall.mjs --games 1 --seed 1";
    const { stdout } = await runPiped(call, "", { modules: { "wall.mjs": wall } });
    expect(stdout).toContain("Draws: 1 (100.0%), 1 of them at the limit of 108000 ticks");
  });
});
