import { expect, it } from "vitest";
import { wrapped } from "./text-layout.ts";

it("splits a long word between clusters", () => {
  const coder = "👩\u200d💻";
  expect(wrapped(`${coder.repeat(3)} नमस्ते`, 5)).toEqual([coder + coder, coder, "नमस्ते"]);
});
