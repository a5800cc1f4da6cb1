import { clashOf, defaultKeys, schemaOf, whyUnbindable } from "@ballpark/play";
import { expect, it } from "vitest";
import { GAMES } from "../src/games.ts";

const SETS = schemaOf(GAMES).keySets;
const DEFAULT_KEYS = defaultKeys(SETS);
const BINDING_NAMES = Object.keys(DEFAULT_KEYS);

it("allows every default key, with no clash", () => {
  for (const name of BINDING_NAMES) {
    expect([
      whyUnbindable(SETS, name, DEFAULT_KEYS[name]!),
      clashOf(SETS, DEFAULT_KEYS, name),
    ]).toEqual([undefined, undefined]);
  }
});

it("keeps Space for pausing and kicking", () => {
  expect(BINDING_NAMES.filter((name) => !whyUnbindable(SETS, name, "space"))).toEqual(["kick"]);
});
