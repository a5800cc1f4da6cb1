import { expect, it } from "vitest";
import { BINDING_NAMES, clashesOf, DEFAULT_KEYS, whyUnbindable } from "./keys.ts";

it("allows every default key, with no clash", () => {
  for (const name of BINDING_NAMES) {
    expect([whyUnbindable(name, DEFAULT_KEYS[name]), clashesOf(DEFAULT_KEYS, name)]).toEqual([
      undefined,
      [],
    ]);
  }
});

it("keeps Space for pausing and kicking", () => {
  expect(BINDING_NAMES.filter((name) => !whyUnbindable(name, "space"))).toEqual(["kick"]);
});
