import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { key, type TerminalEvent } from "./events.ts";
import { InputDecoder } from "./input-decoder.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const typed = (text: string, name = text) => key(name, { text });
const CTRL_C = key("c", { ctrl: true });
const CSI = "\x1b[";

/** Decodes input that must leave nothing unfinished. */
function decode(input: string | number[]): TerminalEvent[] {
  const decoder = new InputDecoder();
  const events = decoder.decode(
    typeof input === "string" ? bytesOf(input) : Uint8Array.from(input),
  );
  expect(decoder.patienceMs).toBeUndefined();
  return events;
}

function decodesEach(cases: [input: string, event: TerminalEvent][]): void {
  test.each(cases)("%j", (input, event) => expect(decode(input)).toEqual([event]));
}

describe("legacy keys", () => {
  decodesEach([
    ["w", typed("w")],
    ["W", typed("W", "w")],
    [" ", typed(" ", "space")],
    ["É", typed("É", "é")],
    ["漢", typed("漢")],
    ["🙂", typed("🙂")],
    ["\r", key("enter")],
    ["\n", key("enter")],
    ["\t", key("tab")],
    ["\x7f", key("backspace")],
    ["\b", key("backspace")],
    ["\x03", CTRL_C],
    ["\x1a", key("z", { ctrl: true })],
    ["\x1bq", key("q", { alt: true })],
    [`${CSI}A`, key("up")],
    [`${CSI}B`, key("down")],
    [`${CSI}C`, key("right")],
    [`${CSI}D`, key("left")],
    [`${CSI}E`, key("begin")],
    [`${CSI}H`, key("home")],
    [`${CSI}F`, key("end")],
    ["\x1bOA", key("up")],
    ["\x1bOM", key("enter")],
    [`${CSI}2~`, key("insert")],
    [`${CSI}3~`, key("delete")],
    [`${CSI}5~`, key("pageup")],
    [`${CSI}6~`, key("pagedown")],
    [`${CSI}7~`, key("home")],
    [`${CSI}8~`, key("end")],
    [`${CSI}1;2A`, key("up")],
    [`${CSI}1;5C`, key("right", { ctrl: true })],
    [`${CSI}3;3~`, key("delete", { alt: true })],
  ]);

  test("several keys in one read each count, in order", () => {
    const events = [typed("w"), typed("w"), key("up"), typed("s"), CTRL_C];
    expect(decode(`ww${CSI}As\x03`)).toEqual(events);
  });
});

describe("a key with a modifier is never a bare Escape", () => {
  decodesEach([
    [`\x1b${CSI}A`, key("up", { alt: true })],
    ["\x1b\x1bOB", key("down", { alt: true })],
    [`\x1b${CSI}3~`, key("delete", { alt: true })],
    ["\x1b\r", key("enter", { alt: true })],
    ["\x1b\t", key("tab", { alt: true })],
    ["\x1b\b", key("backspace", { alt: true })],
    ["\x1b\x11", key("q", { alt: true, ctrl: true })],
    [`${CSI}27;3;27~`, key("escape", { alt: true })],
    ["\x1b\x03", CTRL_C],
  ]);

  test.each(["\x1b\x1b", `\x1b${CSI}15~`, "\x1b\0", "\x1b\x1bOP"])("nor is %j", (input) => {
    const decoder = new InputDecoder();
    const events = [...decoder.decode(bytesOf(input)), ...decoder.flush()];
    expect(events).not.toContainEqual(key("escape"));
  });
});

describe("other terminals' keys", () => {
  decodesEach([
    ["\x1bOv", typed("6")],
    ["\x1bOp", typed("0")],
    ["\x1bOk", typed("+")],
    ["\x1bO5C", key("right", { ctrl: true })],
    ["\x1bOa", key("up", { ctrl: true })],
    [`${CSI}d`, key("left")],
    [`${CSI}3$`, key("delete")],
    [`${CSI}7^`, key("home", { ctrl: true })],
    [`${CSI}Z`, key("tab")],
    [`${CSI}L`, key("insert")],
    [`${CSI}222z`, key("pagedown")],
    [`${CSI}27;5;99~`, CTRL_C],
  ]);
});

describe("the Linux console", () => {
  decodesEach([
    [`${CSI}1~`, key("home")],
    [`${CSI}4~`, key("end")],
    [`${CSI}G`, key("begin")],
    [`${CSI}?6c`, { type: "device-attributes" }],
  ]);

  test("F1 to F5 type no letters", () => {
    expect(decode(`${CSI}[A${CSI}[E${CSI}[Fw`)).toEqual([key("f1"), key("f5"), typed("w")]);
  });
});

describe("function keys", () => {
  const numbers = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
  decodesEach([
    ...numbers.map((number, i) => [`${CSI}${number}~`, key(`f${i + 1}`)]),
    ...[..."PQRS"].map((letter, i) => [`\x1bO${letter}`, key(`f${i + 1}`)]),
    ["\x1bO5R", key("f3", { ctrl: true })],
    [`${CSI}1;2P`, key("f1")],
    [`${CSI}1;3S`, key("f4", { alt: true })],
    [`${CSI}24;5~`, key("f12", { ctrl: true })],
    [`${CSI}11^`, key("f1", { ctrl: true })],
    [`${CSI}23$`, key("f11")],
    [`\x1b${CSI}15~`, key("f5", { alt: true })],
    [`\x1b${CSI}[B`, key("f2", { alt: true })],
    [`${CSI}P`, key("f1")],
    [`${CSI}1;1:3Q`, key("f2", { phase: "release" })],
    [`${CSI}13;5:2~`, key("f3", { ctrl: true, phase: "repeat" })],
    [`${CSI}1;2R`, { type: "cursor", x: 1, y: 0 }],
  ]);
});

describe("the kitty protocol", () => {
  decodesEach([
    [`${CSI}119;;119u`, typed("w")],
    [`${CSI}119;1:2;119u`, key("w", { text: "w", phase: "repeat" })],
    [`${CSI}119;1:3u`, key("w", { phase: "release" })],
    [`${CSI}1;1:1A`, key("up")],
    [`${CSI}1;1:3A`, key("up", { phase: "release" })],
    [`${CSI}5;1:2~`, key("pageup", { phase: "repeat" })],
    [`${CSI}27u`, key("escape")],
    [`${CSI}13u`, key("enter")],
    [`${CSI}127u`, key("backspace")],
    [`${CSI}32;;32u`, typed(" ", "space")],
    [`${CSI}99;5u`, CTRL_C],
    [`${CSI}113;9u`, key("q", { alt: true })],
    [`${CSI}97:65;2;65u`, typed("A", "a")],
    [`${CSI}47:63;2;63u`, typed("?")],
    [`${CSI}223:63:45;2;63u`, key("?", { text: "?", base: "-" })],
    [`${CSI}246::59u`, key("ö", { text: "ö", base: ";" })],
    [`${CSI}1089;5u`, key("с", { ctrl: true, base: "c" })],
    [`${CSI}97;;229u`, typed("å")],
    [`${CSI}0;;101:769u`, typed("e\u0301", "e")],
    [`${CSI}12;40R`, { type: "cursor", x: 39, y: 11 }],
    [`${CSI}?31u`, { type: "keyboard-flags", flags: 31 }],
    [`${CSI}?0u`, { type: "keyboard-flags", flags: 0 }],
  ]);

  test("Caps Lock and Num Lock make no shortcut, and spoil none", () => {
    const events = decode(`${CSI}119;65;87u${CSI}1;129A${CSI}99;197u`);
    expect(events).toEqual([typed("W", "w"), key("up"), CTRL_C]);
  });

  test("a Cyrillic or a French key has its letter, and its place on a US keyboard", () => {
    const events = decode(`${CSI}1089::99;5u${CSI}1094::119;;1094u${CSI}122::119;;122u`);
    expect(events).toEqual([
      key("с", { ctrl: true, base: "c" }),
      key("ц", { text: "ц", base: "w" }),
      key("z", { text: "z", base: "w" }),
    ]);
  });

  describe("the number pad", () => {
    decodesEach([
      [`${CSI}57399;129;48u`, typed("0")],
      [`${CSI}57408;129;57u`, typed("9")],
      [`${CSI}57413u`, typed("+")],
      [`${CSI}57414u`, key("enter")],
      [`${CSI}57417u`, key("left")],
      [`${CSI}57420u`, key("down")],
      [`${CSI}57423u`, key("home")],
      [`${CSI}57426u`, key("delete")],
      [`${CSI}57427~`, key("begin")],
    ]);
  });
});

describe("mouse and focus", () => {
  const mouse = { type: "mouse", x: 9, y: 4 } as const;
  decodesEach([
    [`${CSI}<0;10;5M`, { ...mouse, action: "click" }],
    [`${CSI}<16;10;5M`, { ...mouse, action: "click" }],
    [`${CSI}<0;300;5M`, { ...mouse, action: "click", x: 299 }],
    [`${CSI}<32;10;5M`, { ...mouse, action: "move" }],
    [`${CSI}<35;10;5M`, { ...mouse, action: "move" }],
    [`${CSI}<64;10;5M`, { ...mouse, action: "wheel-up" }],
    [`${CSI}<65;10;5M`, { ...mouse, action: "wheel-down" }],
    [`${CSI}M *%`, { ...mouse, action: "click" }],
    [`${CSI}I`, { type: "focus", focused: true }],
    [`${CSI}O`, { type: "focus", focused: false }],
  ]);

  test("an old-style report's bytes are not read as UTF-8", () => {
    const events = decode([...bytesOf(`${CSI}M `), 0xc3, 0xa9]);
    expect(events).toEqual([{ type: "mouse", action: "click", x: 162, y: 136 }]);
  });
});

test.each([
  ["F13", `${CSI}25~`],
  ["kitty's F13", `${CSI}57376u`],
  ["a cursor report with a page", `${CSI}1;2;1R`],
  ["a cursor report with no numbers", `${CSI}R`],
  ["an echoed scroll", `${CSI}5S`],
  ["Shift+Escape", `${CSI}27;2u`],
  ["kitty's left Shift", `${CSI}57441;2u`],
  ["an event type from the future", `${CSI}119;1:4u`],
  ["a code beyond Unicode", `${CSI}99999999999u`],
  ["a button coming up", `${CSI}<0;1;1m`],
  ["a right click", `${CSI}<2;1;1M`],
  ["an old-style click too far right to report", `${CSI}M \0%`],
  ["a mode report", `${CSI}?2026;2$y`],
  ["a colour report", "\x1b]11;rgb:0000/0000/0000\x07"],
  ["a version report", "\x1bP>|XTerm(390)\x1b\\"],
  ["Ctrl+Space", "\0"],
])("%s is dropped whole", (_, input) => {
  expect(decode(`${input}w`)).toEqual([typed("w")]);
});

test.each([[[0xff]], [[0x80]], [[0xe6, 0xbc]], [[0xc0, 0x83]], [[0xed, 0xa0, 0x80]]])(
  "broken UTF-8 %j is skipped",
  (bytes) => expect(decode([...bytes, 0x77])).toEqual([typed("w")]),
);

test.each([
  "\x1b",
  CSI,
  `${CSI}1;`,
  "\x1bO",
  "\x1b]11;",
  "\x1bP",
  `${CSI}[`,
  `${CSI}M`,
  `${CSI}M `,
])("Ctrl+C gets through after an unfinished %j", (start) =>
  expect(decode(`${start}\x03`).at(-1)).toEqual(CTRL_C),
);

describe("waiting", () => {
  test("a lone escape byte is the Escape key once patience runs out", () => {
    const decoder = new InputDecoder();
    expect(decoder.decode(bytesOf("\x1b"))).toEqual([]);
    expect(decoder.patienceMs).toBeGreaterThan(0);
    expect([decoder.flush(), decoder.flush()]).toEqual([[key("escape")], []]);
  });

  test("Escape just before a report needs no wait", () => {
    expect(decode(`\x1b${CSI}I`)).toEqual([key("escape"), { type: "focus", focused: true }]);
  });

  test("an unfinished sequence is dropped, and the next key counts", () => {
    const decoder = new InputDecoder();
    decoder.decode(bytesOf(`${CSI}1;`));
    expect(decoder.flush()).toEqual([]);
    expect(decoder.decode(bytesOf("A"))).toEqual([typed("A", "a")]);
  });

  test.each([CSI, "\x1bO", "\x1b]"])("an endless %j is not kept", (start) => {
    expect(decode(`${start}${"1".repeat(5000)}w`).at(-1)).toEqual(typed("w"));
  });
});

test("any bytes, split anywhere, give the same events as in one read", () => {
  const whole = [`${CSI}A`, `${CSI}119;1:3u`, `${CSI}<0;3;4M`, `${CSI}?1u`, "\x1b\\", "漢", "🙂"];
  const piece = fc.constantFrom(...whole, CSI, CSI, ..."\x1b\x1b[]OPM<?;:$~u19A\x07\x03");
  const input = fc.array(
    fc.oneof(
      piece.map((text) => [...bytesOf(text)]),
      fc.array(fc.nat(255), { maxLength: 3 }),
    ),
    { size: "medium", maxLength: 40 },
  );
  const readSizes = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1 });
  fc.assert(
    fc.property(input, readSizes, (pieces, sizes) => {
      const bytes = Uint8Array.from(pieces.flat());
      const [unsplit, split] = [new InputDecoder(), new InputDecoder()];
      const events: TerminalEvent[] = [];
      for (let start = 0, read = 0; start < bytes.length; read++) {
        const end = start + sizes[read % sizes.length]!;
        events.push(...split.decode(bytes.subarray(start, end)));
        start = end;
      }
      expect([...events, ...split.flush()]).toEqual([...unsplit.decode(bytes), ...unsplit.flush()]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
