// What Ballpark needs to run a plug-in. `publishConfig` keeps this entry out of the published package.

export { hidesInPicture } from "./hides-in-picture.ts";
export { keyOf, whyNoKey } from "./key-names.ts";
export { defaultOf, valuesOf } from "./option.ts";
export { type FrameFacts, type InputTarget, Picture } from "./picture.ts";
export { copyOf, freeze, isUnchanged } from "./plain-data.ts";
export { findLinesBy } from "./plugin-error.ts";
export { recentCount } from "./presentation.ts";
export { faultOfChange } from "./quick-rules.ts";
export {
  configForTwo,
  countPlayers,
  expectSoundSurvey,
  knownInputs,
  rulesForMany,
} from "./survey.ts";
export { type Seen, Viewer } from "./viewer.ts";
