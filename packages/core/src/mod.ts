export { stateChecksum } from "./checksum.ts";
export { type ConfigField, configParser, oneOf, wholeNumber } from "./config.ts";
export { defineGame, type InferredRules, type Rules } from "./define-game.ts";
export type { Bot, BotView, Game, Inputs, Pair, PlayTime, Seat, Step, Winner } from "./game.ts";
export type {
  BotOf,
  ConfigOf,
  EventOf,
  GameOf,
  InputOf,
  MatchOf,
  PlaybackOf,
  StateOf,
  StepOf,
} from "./game-types.ts";
export { whyIllegal } from "./legality.ts";
export { chanceOf, Match, type MatchWatcher, type Move, type Snapshot } from "./match.ts";
export { playOut, randomBot } from "./play-out.ts";
export { isReplayIntact } from "./replay/lines.ts";
export { parseReplay, parseReplaySummary, parseReplayToLimit } from "./replay/parse.ts";
export { Playback, parseReplayConfig } from "./replay/playback.ts";
export { Recorder, type RecordingDetails } from "./replay/recorder.ts";
export {
  type Player,
  REPLAY_LIMITS,
  type Replay,
  type ReplayEnd,
  ReplayError,
  type ReplayHeader,
  type ReplaySummary,
} from "./replay/replay.ts";
export { inputsOf, ofSeat, otherSeat, resignation, withSeat } from "./seat.ts";
export { botRandom, botView, eventsFor, fillsIn, HIDDEN, moveFor, viewOf } from "./secrets.ts";
