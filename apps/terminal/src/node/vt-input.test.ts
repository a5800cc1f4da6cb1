import { expect, it } from "vitest";
import { hasVtInput } from "./vt-input.ts";

it("knows which versions of Node pass a terminal's sequences on, on Windows", () => {
  const versions = ["20.19.0", "22.16.0", "22.17.0", "23.11.1", "24.1.0", "24.2.0", "25.0.0"];
  expect(versions.filter((each) => hasVtInput("win32", each))).toEqual([
    "22.17.0",
    "24.2.0",
    "25.0.0",
  ]);
  expect(hasVtInput("linux", "20.19.0")).toBe(true);
});
