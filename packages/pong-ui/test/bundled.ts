import { appWith } from "@ballpark/cli/testing/app.ts";
import { arcadePlugin } from "../src/arcade/plugin.ts";
import { pongPlugin } from "../src/plugin.ts";

export * from "@ballpark/cli/testing/bundled.ts";
export const APP = appWith(pongPlugin, arcadePlugin);
