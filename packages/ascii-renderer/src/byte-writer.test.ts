import { expect, test } from "vitest";
import { ByteWriter } from "./byte-writer.ts";

test("it writes UTF-8 of every size, however long the text", () => {
  const text = "\x7f\x80\u07ff\u0800▀\uffff\u{10000}👩\u{10ffff}".repeat(100);
  const out = new ByteWriter();
  out.text(text);
  expect(out.takeBytes()).toEqual(new TextEncoder().encode(text));
  out.text(text);
  expect(out.takeText()).toBe(text);
  expect(out.takeText()).toBe("");
});

test("it writes numbers as digits", () => {
  const out = new ByteWriter();
  for (const number of [0, 9, 10, 105, 12_000]) {
    out.number(number);
    out.ascii(";");
  }
  expect(out.takeText()).toBe("0;9;10;105;12000;");
});
