// What a large collection of games costs, and what an hour-long replay does.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Bot,
  type Game,
  Match,
  Playback,
  parseReplay,
  playOut,
  Recorder,
  randomBot,
} from "@ballpark/core";
import { COMMAND, cleanEnvironment, startBallpark } from "@ballpark/e2e";
import { goldenGoal, bots as goldenGoalBots } from "@ballpark/golden-goal";
import { bots, pong } from "@ballpark/pong";
import { percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const ROUNDS = 11;
const HOUR = 3600 * pong.stepsPerSecond;
const PERSON = { name: "Player 1", who: "human" };

export async function run(): Promise<Figure[]> {
  const [empty, full] = [temporaryFolder(), temporaryFolder()];
  try {
    fill(join(full, "replays"), someGames(), 10_000);
    const samples: [number[], number[], number[]] = [[], [], []];
    // Interleaved, so that a change in the machine's load falls on all alike.
    for (let round = 0; round < ROUNDS; round++) {
      samples[0].push(await untilMenu(empty));
      samples[1].push(await untilMenu(full));
      samples[2].push(timeOf(() => scores(full)));
    }
    const [bare = 0, laden = 0, listing = 0] = samples.map((each) => percentile(each, 50));
    return [
      { name: "menu, no games", value: bare, unit: "ms" },
      { name: "menu, 10,000 games", value: laden, unit: "ms" },
      { name: "menu, 10,000 games ÷ none", value: laden / bare, unit: "×", aim: { atMost: 1.1 } },
      { name: "scores, 10,000 games", value: listing, unit: "ms", aim: { atMost: 1000 } },
      ...anHour("hard bot", bots.hard),
      ...anHour("random keys", randomBot),
    ];
  } finally {
    for (const folder of [empty, full]) rmSync(folder, { recursive: true, force: true });
  }
}

function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), "ballpark-"));
}

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function record<Config, State, Input extends string, Event>(
  game: Game<Config, State, Input, Event>,
  config: Partial<Config>,
  bot: Bot<State, Input>,
  { seed = "", opponent = "machine", maxSteps = Infinity },
): string {
  const match = new Match(game, config, seed);
  const lines: string[] = [];
  const players = [PERSON, { name: opponent, who: opponent }] as const;
  new Recorder(match, (line) => lines.push(line), { players });
  playOut(match, [bot, bot], { maxSteps });
  if (match.winner === null) match.play({ call: "resign-1" });
  return lines.join("");
}

/** Half are solo Pong of up to five minutes in 40 categories, and half Golden Goal against 10 names. */
function someGames(): string[] {
  return Array.from({ length: 200 }, (_, index) => {
    const seed = `${index}`;
    const config = {
      width: 80 + (index % 10),
      level: ([1, 2, 3, 4] as const)[Math.floor(index / 50)],
    };
    return [
      record(pong, config, bots.medium, { seed, maxSteps: HOUR / 12 }),
      record(goldenGoal, {}, goldenGoalBots.medium, {
        seed,
        opponent: `${index % 10}`,
        maxSteps: 200,
      }),
    ];
  }).flat();
}

function fill(folder: string, texts: readonly string[], count: number): void {
  mkdirSync(folder);
  for (let index = 0; index < count; index++) {
    const text = startedAt(texts[index % texts.length] as string, new Date(index * 1000));
    writeFileSync(join(folder, `20250101-${100_000 + index}-game.ballpark`), text);
  }
}

/** The same moves as another game, since a copy would not count. Playing so many would take minutes. */
function startedAt(text: string, date: Date): string {
  let check = "";
  return text
    .replace('"started":""', `"started":"${date.toISOString()}"`)
    .replace(/^(.*),"check":".{8}"\}$/gm, (_, body) => {
      let hash = 0x811c9dc5;
      for (const char of check + body) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
      check = (hash >>> 0).toString(16).padStart(8, "0");
      return `${body},"check":"${check}"}`;
    });
}

function scores(home: string): void {
  const output = execFileSync(process.execPath, [COMMAND, "scores", "--json"], {
    env: cleanEnvironment(home),
  });
  if (JSON.parse(`${output}`).highScores.length !== 120) throw new Error("Scores are missing");
}

async function untilMenu(home: string): Promise<number> {
  const start = performance.now();
  const session = startBallpark([], { env: { BALLPARK_HOME: home } });
  try {
    await session.waitFor("Quit");
    return performance.now() - start;
  } finally {
    await session.close();
  }
}

function anHour(player: string, bot: typeof bots.hard): Figure[] {
  const text = record(pong, { level: 4, lives: 9999 }, bot, { maxSteps: HOUR });
  const open = () => new Playback(pong, parseReplay(text));
  const openings = Array.from({ length: 5 }, () => timeOf(open));
  const playback = open();
  const seeks = Array.from({ length: 1000 }, (_, i) =>
    timeOf(() => playback.seek((i * 7919) % HOUR)),
  );
  const name = `an hour of Pong, ${player}`;
  return [
    { name: `${name}: file`, value: text.length / 1000, unit: "kB", aim: { atMost: 1000 } },
    { name: `${name}: read and verify`, value: percentile(openings, 50), unit: "ms" },
    { name: `${name}: seek, p99`, value: percentile(seeks, 99), unit: "ms", aim: { atMost: 16 } },
  ];
}
