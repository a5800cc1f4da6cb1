import { MemoryPlatform } from "@ballpark/platform/testing";
import { expect, test } from "vitest";
import { PlatformPacer } from "./pacer.ts";

test("rests once in a slice, and tells of long work on standard error", () => {
  const platform = new MemoryPlatform();
  const pacer = new PlatformPacer(platform);
  pacer.show("answers", 1, 200);
  expect([pacer.rest(), pacer.rest()]).toEqual([expect.any(Promise), undefined]);
  pacer.show("answers", 50, 200);
  for (const _ of ["asking", "solving"]) {
    platform.time.advance(5000);
    expect(pacer.rest()).toBeInstanceOf(Promise);
  }
  expect(platform.errors).toBe("50 of 200 answers (25%)\n50 of 200 answers (25%): solving\n");
  expect(platform.output).toBe("");
});
