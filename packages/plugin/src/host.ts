// What Ballpark needs to run a plug-in. `publishConfig` keeps this entry out of the published package.
export { keyOf, whyNoKey } from "./key-names.ts";
export { defaultOf, valuesOf } from "./option.ts";
export { Picture } from "./picture.ts";
export { findLinesBy } from "./plugin-error.ts";
export { configForTwo, countPlayers, expectSoundSurvey, knownInputs } from "./survey.ts";
