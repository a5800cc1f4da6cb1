import { ManualTime } from "@ballpark/rng-clock";
import type { KeyEvent } from "@ballpark/terminal-io";
import { describe, expect, it } from "vitest";
import { InputRouter } from "./input-router.ts";

function setUp(hasReleases = false) {
  const time = new ManualTime();
  const router = new InputRouter(time, () => hasReleases);
  const open = (ignoresHeldKeys: boolean) => {
    const got: string[] = [];
    const close = router.add({
      ignoresHeldKeys,
      receive: (input) => got.push((input as KeyEvent).name),
    });
    return { got, close };
  };
  const press = (name: string, thenMs = 0, phase: KeyEvent["phase"] = "press") => {
    router.route({ type: "key", name, text: "", ctrl: false, alt: false, phase }, () => {});
    time.advance(thenMs);
  };
  return { game: open(false), open, press, time };
}

describe("InputRouter", () => {
  it("gives input to the receiver in front only", () => {
    const { game, open, press } = setUp();
    const dialog = open(true);
    press("a");
    dialog.close();
    press("b");
    expect([dialog.got, game.got]).toEqual([["a"], ["b"]]);
  });

  it.each([
    [250, 33],
    [660, 83],
  ])("keeps a held key from a dialogue (delay %i ms, gap %i ms)", (delay, gap) => {
    const { open, press, time } = setUp();
    press("h");
    const dialog = open(true);
    time.advance(delay);
    for (let repeat = 0; repeat < 30; repeat++) press("h", gap);
    time.advance(1000);
    expect(dialog.got).toEqual([]);
    press("h");
    expect(dialog.got).toEqual(["h"]);
  });

  it.each([0, 60, 300])("takes a second tap of the same key after %i ms", (gap) => {
    const { open, press } = setUp();
    press("p", gap);
    const dialog = open(true);
    press("p", 200);
    expect(dialog.got).toEqual(["p"]);
  });

  it("keeps the order when another key follows a doubtful one", () => {
    const { open, press } = setUp();
    press("enter");
    const dialog = open(true);
    press("enter");
    press("x");
    expect(dialog.got).toEqual(["enter", "x"]);
  });

  it("needs no guessing when the terminal reports repeats", () => {
    const { open, press } = setUp(true);
    press("up");
    const dialog = open(true);
    press("up", 0, "repeat");
    press("up", 0, "release");
    expect(dialog.got).toEqual([]);
    press("up");
    expect(dialog.got).toEqual(["up"]);
  });
});
