import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { fullLook } from "@ballpark/play/look/look.ts";
import { bots, pong } from "@ballpark/pong";
import type { HasScreens } from "@ballpark/ui/match/game-screens.ts";
import { achievement } from "./achievement.ts";
import { arcadePlugin } from "./arcade/plugin.ts";
import { BINDINGS } from "./bindings.ts";
import { drawPong } from "./court/draw-court.ts";
import { Effects } from "./court/effects.ts";
import { courtSize } from "./court-size.ts";
import { configure, OPTIONS, PREFERENCES, SEAT_OPTIONS } from "./options.ts";
import type { Pong } from "./rules.ts";
import { soundOf } from "./sounds.ts";

/** Pong as a plug-in. It must be light to import, since `--help` does. */
export const pongPlugin: GameEntry<Pong> & HasScreens<Pong> = {
  game: pong,
  draw: ({ cells, state, names, look }) =>
    drawPong(cells, { state, names, effects: new Effects() }, fullLook(look)),
  title: "Pong",
  about: "Real time: four levels, or versus to 11",
  held: ["up", "down"],
  bots,
  options: OPTIONS,
  describe: ({ ticks, ball }) =>
    `tick ${ticks} with the ball on ${Math.floor(ball.x)},${Math.floor(ball.y)}`,

  seats: SEAT_OPTIONS,
  modes: { arcade: arcadePlugin as GameEntry },
  opponentFlag: "versus",
  bindings: BINDINGS,
  fixedKeys: ["space"],
  preferences: PREFERENCES,
  configure,
  alternate: (config) => [
    { ...config, firstServe: 1 },
    { ...config, firstServe: 2 },
  ],
  // With the longest countdowns, the usual limit would cut an ordinary match short.
  stepLimit: ({ countdown }, usual) => Math.max(usual, 60 * countdown),
  fitTo: courtSize,
  achievement,
  soundOf,
  screens: () => import("./screen/screens.tsx"),
  demo: async () => (await import("./screen/demo.tsx")).Demo,
  replayView: async (playback) => (await import("./replay-view.ts")).createReplayView(playback),
};
