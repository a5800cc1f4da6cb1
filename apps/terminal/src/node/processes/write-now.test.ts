import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { writeNow } from "./write-now.ts";

test("what does not fit in the pipe arrives whole, and before what is written next", async () => {
  const echo = spawn(process.execPath, ["-e", "process.stdin.pipe(process.stdout)"]);
  const parts = ["first", "€".repeat(500_000), "last"];
  for (const part of parts) writeNow(echo.stdin, part);
  expect(echo.stdin.writableLength).toBeGreaterThan(0);
  echo.stdin.end();
  expect((await text(echo.stdout)) === parts.join("")).toBe(true);
});
