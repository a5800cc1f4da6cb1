export { arcadeBots } from "./arcade/bots.ts";
export { arcade } from "./arcade/game.ts";
export type {
  ArcadeConfig,
  ArcadeEvent,
  ArcadeStage,
  ArcadeState,
  PickUp,
} from "./arcade/state.ts";
export { type BotName, bots } from "./bots.ts";
export type { Level, PongConfig } from "./config.ts";
export type { Court } from "./court.ts";
export { pong } from "./game.ts";
export { singularityAge } from "./singularity.ts";
export type { Ball, Paddle, PaddleInput, PongEvent, PongState } from "./state.ts";
