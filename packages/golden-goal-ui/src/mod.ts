export { goldenGoalPlugin } from "./plugin.ts";
