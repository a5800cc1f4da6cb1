import { defaultKeys, parseSettings, schemaOf, withSettings } from "@ballpark/play";
import { describe, expect, it } from "vitest";
import { GAMES } from "../src/games.ts";

const SCHEMA = schemaOf(GAMES);
const DEFAULT_KEYS = defaultKeys(SCHEMA.keySets);

describe("parseSettings", () => {
  it("takes comments, trailing commas, any letter case in choices and a bare student number", () => {
    const text = `// mine
      { "look": " Light", /* no quotes */ "studentNumber": 1234567, "keys": { "kick": "J", }, }`;
    expect(parseSettings(SCHEMA, text)).toEqual({
      look: "light",
      studentNumber: "1234567",
      keys: { ...DEFAULT_KEYS, kick: "j" },
    });
    expect(parseSettings(SCHEMA, "// nothing yet")).toEqual({});
  });

  it("lets two keys swap, and the two games share one", () => {
    const keys = { up: "down", down: "up", kick: "w" };
    expect(parseSettings(SCHEMA, JSON.stringify({ keys })).keys).toMatchObject(keys);
  });

  it.each([
    ['{\r\n "name": "A"\r\n "look": "dark" }', "line 3, column 2: comma expected"],
    ['{ "name": “A” }', 'line 1, column 11: unexpected text; names and texts need straight "'],
    ['{ "name": "A"', "line 1, column 14: close brace expected"],
    ["[]", "line 1, column 1: expected {"],
    ['{ "colour": 1 }', 'line 1, column 3: "colour" is not one of name, '],
    ['{ "__proto__": {} }', '"__proto__" is not one of'],
    ['{ "name": "A", "name": "B" }', 'column 16: "name" is given twice'],
    ['{ "name": null }', 'column 11: "name" must be text'],
    ['{ "ascii": "true" }', '"ascii" must be true or false, without quotes'],
    ['{ "look": "pink" }', '"look" must be "auto", "dark", "light" or "high-contrast"'],
    ['{ "keys": { "kick": "q" } }', 'column 21: "kick": "leave" has the same key'],
    ['{ "keys": { "kick": "5" } }', "Golden Goal has a fixed use for 5"],
    ['{ "keys": { "leave": "t" } }', "replays have a fixed use for t"],
    ['{ "keys": { "up": "\\u001b" } }', "a key is one character"],
  ])("gives the place and the cause for %j", (text, message) => {
    expect(() => parseSettings(SCHEMA, text)).toThrow(message);
  });

  it("skips a key that clashes with the default of one that was skipped", () => {
    const faults: string[] = [];
    const text = '{ "keys": { "undo": "k", "kick": "q", "hint": "z" } }';
    expect(parseSettings(SCHEMA, text, (fault) => faults.push(fault)).keys).toEqual({
      ...DEFAULT_KEYS,
      hint: "z",
    });
    expect(faults).toHaveLength(2);
  });
});

describe("withSettings", () => {
  it.each(['{ "keys": 5 }', '{ "keys": { "kick": "q" } }'])(
    "saves the keys in force over %s",
    (text) => {
      const keys = { ...DEFAULT_KEYS, leave: "x" };
      expect(parseSettings(SCHEMA, withSettings(SCHEMA, text, { keys })).keys).toEqual(keys);
    },
  );

  it.each(["", "// only a comment", "{}", '{ "name": "A", }', "{ /* empty */ }"])(
    "adds to %j",
    (text) => {
      const changes = { name: 'Zoë "Z" \\', keys: { ...DEFAULT_KEYS, kick: "j" } };
      expect(parseSettings(SCHEMA, withSettings(SCHEMA, text, changes))).toEqual(changes);
    },
  );

  it("keeps line ends, and each comment beside its setting", () => {
    const lines = [
      "{",
      '  "keys": {',
      '    "kick": "j" // nearer',
      "  },",
      '  "name": "Ann" // me',
      "}",
    ];
    const before = { ...DEFAULT_KEYS, kick: "j" };
    const changes = { look: "dark", keys: { ...before, undo: "z" } } as const;
    const after = withSettings(SCHEMA, lines.join("\r\n"), changes, before).split("\r\n");
    expect(after).toEqual(
      lines.toSpliced(2, 0, '    "undo": "z",').toSpliced(1, 0, '  "look": "dark",'),
    );
  });

  it("keeps a key that someone else changed meanwhile, unless the two would clash", () => {
    const keysAfter = (undo: string): unknown =>
      parseSettings(
        SCHEMA,
        withSettings(SCHEMA, '{"keys":{"kick":"j"}}', { keys: { ...DEFAULT_KEYS, undo } }),
      ).keys;
    expect(keysAfter("z")).toMatchObject({ kick: "j", undo: "z" });
    expect(keysAfter("j")).toMatchObject({ kick: "k", undo: "j" });
  });
});
