export type { Colors, Look } from "./look.ts";
export type { Offer, Option, Options, OptionValue, Values } from "./option.ts";
export type {
  CompletePlugin,
  DrawStance,
  Frame,
  HighScore,
  Key,
  KeysOf,
  MatchRequest,
  Plugin,
  Reuse,
  Size,
} from "./plugin.ts";
export { PluginError } from "./plugin-error.ts";
export { readPlugin } from "./read-plugin.ts";
export type { Sound } from "./sound.ts";
