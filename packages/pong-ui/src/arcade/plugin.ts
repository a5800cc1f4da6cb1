import { arcade, arcadeBots } from "@ballpark/pong";
import type { TodayItem, UiEntry } from "@ballpark/ui";
import { BINDINGS } from "../bindings.ts";
import type { Arcade } from "../rules.ts";
import { presentation } from "./presentation.ts";
import { soundOf } from "./sounds.ts";
import { dayAt, tableOf } from "./table.ts";

const { up, down, leftUp, leftDown, controls } = BINDINGS;

const dailyRun: TodayItem = {
  label: "Daily run",
  about: "Today's arcade run, the same for all",
  open: async ({ context }) => (await import("./daily-run.ts")).dailyScreen(context),
  standing: async ({ context }) => (await import("./daily-run.ts")).dailyStanding(context),
};

/** Pong's arcade run. It must be light to import, since `--help` does. */
export const arcadePlugin: UiEntry<Arcade> = {
  game: arcade,
  ...presentation,
  title: "Pong arcade",
  about: "Three lives, harder stages",
  players: 1,
  bots: arcadeBots,
  options: {
    daily: {
      usage: "today's arcade run, which is the same for everyone",
      inMenu: () => false,
      isLocal: true,
    },
  },
  describe: ({ stage, ticks, ball }) =>
    `stage ${stage.number}, tick ${ticks} with the ball on ${Math.floor(ball.x)},${Math.floor(ball.y)}`,
  keys: { up, down },
  keys2: { up: leftUp, down: leftDown },
  soundOf,
  configFor({ daily, seed }, { date }) {
    if (daily && seed !== undefined)
      throw new RangeError("the daily run has a seed of its own. Leave out --seed or --daily.");
    return { day: daily ? dayAt(date) : 0 };
  },
  adaptConfig: (config, reuse) =>
    reuse.kind === "rematch" && config.day ? { day: dayAt(reuse.date) } : config,
  seedOf: ({ day }) => (day > 0 ? `daily ${day}` : undefined),
  // Its own clock ends every run.
  stepLimitOf: () => Number.MAX_SAFE_INTEGER,
  highScoreOf: ({ config, end }) =>
    end ? { score: end.score[0], ...tableOf(arcade.parseConfig(config)) } : undefined,
  isEndless: true,
  extras: {
    keys: { controls },
    fixedKeys: () => ["space"],
    todayItems: () => [dailyRun],
  },
};
