export { exportCast, isOwnCast } from "./cast.ts";
export { distinctGames, identityOf } from "./copies.ts";
export { gameColumns } from "./game-lines.ts";
export {
  checkLines,
  isGameOf,
  type LoadedReplay,
  leftAsItIs,
  loadReplay,
  loadSummary,
} from "./load-replay.ts";
export { HighScores, type Placing, type Table } from "./placing.ts";
export { achievementOf } from "./ranking.ts";
export { recordLines, whyNoRecords } from "./record-lines.ts";
export { loadRecords, type Records } from "./records.ts";
export { ReplayControls } from "./replay-controls.ts";
export { ReplayView } from "./replay-view.ts";
export { claimUnfinished, type Resumable, resumeCall } from "./resume.ts";
export { goingOnFrom, isStillSecret, takenOver } from "./take-over.ts";
export { latestUnfinished } from "./unfinished.ts";
export { walkoverOf } from "./walkover.ts";
