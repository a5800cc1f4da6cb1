import { appWith } from "@ballpark/cli/testing/app.ts";
import { goldenGoalPlugin } from "../src/plugin.ts";

export * from "@ballpark/cli/testing/bundled.ts";
export const APP = appWith(goldenGoalPlugin);
