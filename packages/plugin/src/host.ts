// What Ballpark needs to run a plug-in. `publishConfig` keeps this entry out of the published package.
export { keyOf, whyNoKey } from "./key-names.ts";
export { defaultOf, valuesOf } from "./option.ts";
export { type FrameFacts, type InputTarget, Picture } from "./picture.ts";
export { findLinesBy } from "./plugin-error.ts";
export {
  configForTwo,
  countPlayers,
  expectSoundSurvey,
  hidesInPicture,
  knownInputs,
} from "./survey.ts";
export { type Seen, Viewer } from "./viewer.ts";
