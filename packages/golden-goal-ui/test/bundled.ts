import { appWith } from "@ballpark/cli/testing/app";
import { goldenGoalPlugin } from "../src/plugin.ts";

export * from "@ballpark/cli/testing/bundled";
export const APP = appWith(goldenGoalPlugin);
