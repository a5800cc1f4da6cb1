export { arcadePlugin } from "./arcade/plugin.ts";
export { pongPlugin } from "./plugin.ts";
