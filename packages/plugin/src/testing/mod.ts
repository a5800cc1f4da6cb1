export { type CheckReport, checkPlugin } from "./check-plugin.ts";
export { drawLines, type Scene } from "./draw-lines.ts";
