export { commandOf, distinctNames, numbered, programOf, wordsOf } from "./bots/bot-names.ts";
export { botService } from "./bots/hosted-bot.ts";
export { actMessage } from "./bots/program-bot.ts";
export { type Context, createContext } from "./context.ts";
export {
  clockText,
  fileNameOf,
  listOf,
  percent,
  plural,
  rounded,
  share,
  signed,
} from "./format.ts";
export type { CommandCall, CommandExtras, GameCommand, Grading, Mark } from "./game-command.ts";
export { bindingsOf } from "./games/bindings.ts";
export {
  type Binding,
  type Bindings,
  describeState,
  type GameEntry,
  hasSecrets,
  type Section,
  stepLimitOf,
} from "./games/entry.ts";
export { Library } from "./games/library.ts";
export {
  flagNameOf,
  isFreeText,
  isSwitch,
  labelOf,
  offersOf,
  type Preference,
  parserOf,
  usageOf,
  type Values,
} from "./games/options.ts";
export {
  duration,
  joinCode,
  type Parser,
  seconds,
  shortText,
  wholeNumber,
} from "./games/values.ts";
export { fullLook, keyLabel, type Look, type LookSettings, lookFor } from "./look/look.ts";
export { hexOf, PALETTES, type Tone, teamTone } from "./look/palettes.ts";
export { viewerSeat } from "./match/participants.ts";
export { Pacer } from "./picture/pacer.ts";
export { RecentTicks, remember } from "./picture/recent-steps.ts";
export { playSound, soundMatch, watchSounds } from "./picture/sounds.ts";
export { type Scene, Stage } from "./picture/stage.ts";
export { RecentNews, resignerIn, verdictIn } from "./picture/words.ts";
export { ProgressMeter } from "./progress-meter.ts";
export {
  COMMON_BINDINGS,
  clashOf,
  defaultKeys,
  isPluginBinding,
  type KeySet,
  type Keys,
  keySetOf,
  keysIn,
  whyUnbindable,
} from "./settings/keys.ts";
export { SETUPS, stillOffered } from "./settings/last-setups.ts";
export { MAX_NAME_LENGTH, type Settings, schemaOf, settingOptions } from "./settings/settings.ts";
export { parseSettings, withSettings } from "./settings/settings-text.ts";
export { columns, isNarrow, isUpright, rowsOf, wrapped } from "./text-layout.ts";
