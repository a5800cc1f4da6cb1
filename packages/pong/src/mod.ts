export { type BotName, bots } from "./bots.ts";
export type { Court } from "./court.ts";
export { pong } from "./game.ts";
export { singularityAge } from "./singularity.ts";
export type {
  Ball,
  Level,
  Paddle,
  PaddleInput,
  PongConfig,
  PongEvent,
  PongState,
} from "./state.ts";
