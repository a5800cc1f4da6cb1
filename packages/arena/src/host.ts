// For Ballpark itself, and no part of the documented API.
export { openingOf } from "./contestant.ts";
