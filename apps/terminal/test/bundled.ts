export * from "@ballpark/cli/testing/bundled.ts";
export { APP } from "../src/app.ts";
