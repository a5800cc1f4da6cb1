export * from "@ballpark/cli/testing/bundled";
export { APP } from "../src/app.ts";
export { Terminal } from "../src/node/terminal.ts";
