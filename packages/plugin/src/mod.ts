export { definePlugin } from "./define-plugin.ts";
export type { Colors, Look } from "./look.ts";
export type { Offer, Option, Options, OptionValue, Values } from "./option.ts";
export type {
  CompletePlugin,
  DrawStance,
  HighScore,
  Key,
  KeysOf,
  MatchRequest,
  Plugin,
  Reuse,
} from "./plugin.ts";
export { PluginError } from "./plugin-error.ts";
export type {
  Animation,
  Best,
  Frame,
  GameOver,
  Help,
  HelpRequest,
  KeyHint,
  PlayedStep,
  Presentation,
  ShortSteering,
  Size,
  Steering,
  Track,
} from "./presentation.ts";
export { readPlugin } from "./read-plugin.ts";
export type { Sound } from "./sound.ts";
