export { whyNoKey } from "./key-names.ts";
export type { Colors, Look } from "./look.ts";
export { defaultOf, type Option, type OptionValue } from "./option.ts";
export { Picture } from "./picture.ts";
export type { CompletePlugin, Frame, KeysOf, Plugin, Size } from "./plugin.ts";
export { PluginError } from "./plugin-error.ts";
export { readPlugin } from "./read-plugin.ts";
export { countPlayers, expectSoundSurvey, knownInputs } from "./survey.ts";
