import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Bot, type Game, Match, playOut, Recorder } from "@ballpark/core";
import { goldenGoal, bots as goldenGoalBots } from "@ballpark/golden-goal";
import { bots, pong } from "@ballpark/pong";

const MINUTE = 60 * pong.stepsPerSecond;
const PERSON = { name: "Player 1", who: "human" };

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
      record(pong, config, bots.medium, { seed, maxSteps: 5 * MINUTE }),
      record(goldenGoal, {}, goldenGoalBots.medium, {
        seed,
        opponent: `${index % 10}`,
        maxSteps: 200,
      }),
    ];
  }).flat();
}

/** Makes a folder of so many replays. */
export function storeGames(folder: string, count: number): void {
  const texts = someGames();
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
