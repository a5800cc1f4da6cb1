import { Readable } from "node:stream";
import { TOO_LONG } from "@ballpark/platform";
import { describe, expect, it } from "vitest";
import { readLines } from "./lines.ts";

/** The lines that are not blank. */
async function linesOf(...chunks: (string | Uint8Array)[]) {
  const lines = [];
  for await (const line of readLines(Readable.from(chunks.map((chunk) => Buffer.from(chunk))))) {
    if (line !== "") lines.push(line);
  }
  return lines;
}

const ENCODINGS: Record<string, (text: string) => Buffer> = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

describe.each(Object.entries(ENCODINGS))("in %s", (name, encode) => {
  it.each(name === "UTF-8" ? ["", "\ufeff"] : ["\ufeff"])(
    "reads the same wherever chunks split, after the mark %j",
    async (mark) => {
      const bytes = encode(`${mark}3,1\r\n↗ é🥅\rup\n\nkick`);
      const expected = ["3,1", "↗ é🥅", "up", "kick"];
      for (let a = 0; a <= bytes.length; a++) {
        for (let b = a; b <= bytes.length; b++) {
          const chunks = [bytes.subarray(0, a), bytes.subarray(a, b), bytes.subarray(b)];
          expect(await linesOf(...chunks), `split at ${a} and ${b}`).toEqual(expected);
        }
      }
    },
  );
});

it("reads no input, and input of one byte", async () => {
  expect(await linesOf()).toEqual([]);
  expect(await linesOf("k")).toEqual(["k"]);
});

it("goes on after bytes that are not text", async () => {
  expect(await linesOf("up", Uint8Array.of(0xe9), "\nkick\n")).toEqual(["up\ufffd", "kick"]);
});

it("gives a line as soon as it ends, without waiting for more", async () => {
  const input = new Readable({ read() {} });
  input.push("k\r");
  expect((await readLines(input).next()).value).toBe("k");
});

it("gives one line for each Enter, from the first", async () => {
  const input = new Readable({ read() {} });
  const lines = readLines(input);
  input.push("\n");
  expect((await lines.next()).value).toBe("");
  input.push("a\r\nb\r\n");
  expect([(await lines.next()).value, (await lines.next()).value]).toEqual(["a", "b"]);
});

describe("the limit", () => {
  it.each(["x".repeat(4096), "é".repeat(2048)])(
    "is 4,096 bytes, less the ending (%#)",
    async (full) => {
      expect(await linesOf(`${full}\r\n${full}x\r\nup\n`)).toEqual([full, TOO_LONG, "up"]);
    },
  );

  it("refuses a line of many chunks once, its end included", async () => {
    const chunks = Array.from({ length: 100 }, () => " ".repeat(100));
    expect(await linesOf(...chunks, "kick\nup")).toEqual([TOO_LONG, "up"]);
  });

  it("holds for a last line that never ends", async () => {
    expect(await linesOf("up\n", "x".repeat(5000))).toEqual(["up", TOO_LONG]);
  });
});
