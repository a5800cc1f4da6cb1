import { UsageError } from "@ballpark/play/errors.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { arcade, arcadeBots } from "@ballpark/pong";
import { BINDINGS } from "../bindings.ts";

export type Arcade = typeof arcade;

const { up, down, leftUp, leftDown, controls } = BINDINGS;

/** Pong's arcade run. It must be light to import, since `--help` does. */
export const arcadePlugin: GameEntry<Arcade> = {
  game: arcade,
  draw: ({ cells, state }) => void cells.text(1, 1, `${state.score[0]}`),
  title: "Pong arcade",
  about: "Three lives, and stages that get harder",
  players: 1,
  held: ["up", "down"],
  bots: arcadeBots,
  options: {
    daily: {
      usage: "today's arcade run, which is the same for everyone",
      label: "Daily run",
      about: "Today's run is the same for everyone",
      isLocal: true,
    },
  },
  describe: ({ stage, ticks, ball }) =>
    `stage ${stage.number}, tick ${ticks} with the ball on ${Math.floor(ball.x)},${Math.floor(ball.y)}`,

  bindings: { up, down, leftUp, leftDown, controls },
  fixedKeys: ["space"],
  configure({ daily, seed }, { date }) {
    if (daily && seed !== undefined)
      throw new UsageError("the daily run has a seed of its own. Leave out --seed or --daily.");
    return {
      day: daily ? Number(new Date(date).toISOString().slice(0, 10).replaceAll("-", "")) : 0,
    };
  },
  seedOf: ({ day }) => (day > 0 ? `daily ${day}` : undefined),
  // Its own clock ends every run.
  stepLimit: () => Number.MAX_SAFE_INTEGER,
  achievement: ({ end }) => (end ? { score: end.score[0], category: "all runs" } : undefined),
};
