export {
  ballFlies,
  ballOf,
  closeHelp,
  frameOf,
  HELP,
  MISSED,
  paddleOf,
  paddleRests,
  paddleTop,
  RETURNED,
  statusOf,
} from "./court.ts";
export { meetForPong, openPong, playPong } from "./pong.ts";
