import { expect, test } from "vitest";
import { ZONES, type ZoneName, zoneName, zoneNamed } from "./mod.ts";

test("every zone is found by its name", () => {
  expect(ZONES.map(zoneName).map(zoneNamed)).toEqual(ZONES);
});

test.each(["", "1", "0,3", "5,0", "-1,0", "1;1", "1,1 ", "kick", null, 11])(
  "%j names no zone",
  (name) => {
    expect(() => zoneNamed(name as ZoneName)).toThrow(`${JSON.stringify(name)} is not a zone`);
  },
);
