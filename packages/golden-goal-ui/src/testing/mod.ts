export { GOES_WIDE, lineUpShot, playGoldenGoal, SCORES } from "./golden-goal.ts";
export { savedPuzzles, storeWithProgress } from "./puzzles.ts";
