export * from "@ballpark/cli/testing/bundled.ts";
export { APP } from "../src/app.ts";
export { Terminal } from "../src/node/terminal.ts";
