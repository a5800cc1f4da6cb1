import { appWith } from "@ballpark/cli/testing/app";
import { arcadePlugin } from "../src/arcade/plugin.ts";
import { pongPlugin } from "../src/plugin.ts";

export * from "@ballpark/cli/testing/bundled";
export const APP = appWith(pongPlugin, arcadePlugin);
