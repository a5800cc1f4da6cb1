export type { App } from "./app.ts";
export { createProgram } from "./program.ts";
