import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { key } from "./events.ts";
import { InputDecoder } from "./input-decoder.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const decode = (text: string, decoder = new InputDecoder()) => decoder.decode(bytesOf(text));
const pasted = (text: string) => ({ type: "paste", text });
const [START, END] = ["\x1b[200~", "\x1b[201~"];

test.each([
  ["German ?", "\x1b[223:63:45;2;63u", "?", "-"],
  ["German ö", "\x1b[246::59u", "ö", ";"],
  ["German ö coming up", "\x1b[246::59;1:3u", "ö", ";"],
  ["German @, which is AltGr and q", "\x1b[113;;64u", "@", undefined],
  ["? with no shifted key given", "\x1b[47;2;63u", "?", undefined],
  ["French z", "\x1b[122::119;;122u", "z", "w"],
  ["Cyrillic, from kitty", "\x1b[1083:1051:107;2;1051u", "л", "k"],
  ["Cyrillic Ctrl+C with no base key", "\x1b[1089;5u", "с", "c"],
  ["Russian", "Й", "й", "q"],
  ["Ukrainian", "і", "і", "s"],
  ["Greek", "κ", "κ", "k"],
  ["Hebrew", "י", "י", "h"],
  ["Arabic", "ح", "ح", "p"],
  ["Korean", "ㅏ", "ㅏ", "k"],
  ["full width", "ｑ", "ｑ", "q"],
  ["Thai, which is not known", "ก", "ก", undefined],
])("names a key by what it typed, and gives its place: %s", (_, input, name, base) => {
  const [event] = decode(input) as { name: string; base?: string }[];
  expect([event!.name, event!.base]).toEqual([name, base]);
});

describe("a paste", () => {
  test("is one event, without the control codes in it", () => {
    const events = decode(`a${START}q\x03\x1b[Aé\r\tz${END}b`);
    expect(events).toEqual([key("a", { text: "a" }), pasted("q[Aé\n\tz"), key("b", { text: "b" })]);
  });

  test("is the same however it is split", () => {
    const bytes = bytesOf(`${START}sq漢\x1buare${END}\x1b[A`);
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(bytes.length)), (cuts) => {
        const decoder = new InputDecoder();
        const ends = [...cuts.sort((a, b) => a - b), bytes.length];
        const events = ends.flatMap((end, i) =>
          decoder.decode(bytes.subarray(ends[i - 1] ?? 0, end)),
        );
        expect(events).toEqual([pasted("sq漢uare"), key("up")]);
      }),
      { seed: 1 },
    );
  });

  test("is cut to a bounded length", () => {
    expect(decode(`${START}${"q".repeat(100_000)}${END}`)).toEqual([pasted("q".repeat(65_536))]);
  });

  test("that never ends gives way to Ctrl+C, or to a long silence", () => {
    const decoder = new InputDecoder();
    decode(`${START}q`, decoder);
    expect(decode("\x03", decoder)).toEqual([pasted("q"), key("c", { ctrl: true })]);
    decode(`${START}r`, decoder);
    expect([decoder.patienceMs, decoder.flush(), decoder.isPasting]).toEqual([
      5000,
      [pasted("r")],
      false,
    ]);
  });
});

test("a terminal's own keys come before the usual meaning, even split between reads", () => {
  const decoder = new InputDecoder({ "\x1b[G": "pagedown", "\x1bA": "up", "\x01@\r": null });
  const events = ["\x1b[G\x1b", "A\x01@", "\r\x1b[H"].flatMap((read) => decode(read, decoder));
  expect(events).toEqual([key("pagedown"), key("up"), key("home")]);
});
