export { type CheckReport, checkPlugin } from "./check-plugin.ts";
