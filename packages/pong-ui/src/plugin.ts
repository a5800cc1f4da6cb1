import type { GameEntry } from "@ballpark/play";
import { bots, pong } from "@ballpark/pong";
import type { UiEntry } from "@ballpark/ui";
import { arcadePlugin } from "./arcade/plugin.ts";
import { BINDINGS } from "./bindings.ts";
import { highScoreOf } from "./high-score.ts";
import { configFor, OPTIONS, PLAYER_OPTIONS, PREFERENCES } from "./options.ts";
import { presentation } from "./presentation.ts";
import type { Pong } from "./rules.ts";
import { soundOf } from "./sounds.ts";

const { up, down, leftUp, leftDown, ...otherKeys } = BINDINGS;

/** Pong as a plug-in. It must be light to import, since `--help` does. */
export const pongPlugin: UiEntry<Pong> = {
  game: pong,
  ...presentation,
  title: "Pong",
  about: "Four levels, or versus to 11",
  bots,
  options: OPTIONS,
  describe: ({ ticks, ball }) =>
    `tick ${ticks} with the ball on ${Math.floor(ball.x)},${Math.floor(ball.y)}`,
  playerOptions: PLAYER_OPTIONS,
  keys: { up, down },
  keys2: { up: leftUp, down: leftDown },
  configFor,
  adaptConfig: (config, reuse) =>
    reuse.kind === "series" ? { ...config, firstServe: reuse.round } : config,
  // With the longest countdowns, the usual limit would cut an ordinary match short.
  stepLimitOf: ({ countdown }, usual) => Math.max(usual, 60 * countdown),
  highScoreOf,
  soundOf,
  extras: {
    modes: { arcade: arcadePlugin as GameEntry },
    opponentFlag: "versus",
    preferences: PREFERENCES,
    keys: otherKeys,
    fixedKeys: () => ["space"],
    demo: async () => (await import("./demo.tsx")).Demo,
  },
};
