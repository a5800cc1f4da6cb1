export { configParser, type Field, oneOf, wholeNumber } from "./config.ts";
export type { Bot, BotView, Game, Inputs, Pair, PlayTime, Seat, Step, Winner } from "./game.ts";
export { whyIllegal } from "./legality.ts";
export { Match, type Move, type Snapshot } from "./match.ts";
export { type PlayOutOptions, playOut, randomBot } from "./play-out.ts";
export { inputsOf, ofSeat, otherSeat, resignation, withSeat } from "./seat.ts";
