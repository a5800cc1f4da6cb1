// What the benchmarks draw with. Only the `ballpark-workspace` export condition leads here.
export { drawPong } from "./games/pong/court/draw-court.ts";
export { Effects } from "./games/pong/court/effects.ts";
export { lookFor } from "./look/look.ts";
