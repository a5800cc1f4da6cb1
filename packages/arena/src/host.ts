// What only Ballpark needs. `publishConfig` keeps this entry out of the published package.
export { openingOf } from "./contestant.ts";
