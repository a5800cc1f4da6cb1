import { ManualTime } from "@ballpark/rng-clock";
import type { KeyEvent } from "@ballpark/terminal-io";
import { describe, expect, it } from "vitest";
import { GUARD_MS, InputRouter } from "./input-router.ts";

function setUp(hasReleases = false) {
  const time = new ManualTime();
  const router = new InputRouter({ time, hasReleases: () => hasReleases, settle() {}, tell() {} });
  const open = (ignoresHeldKeys: boolean) => {
    const got: string[] = [];
    const close = router.add({
      ignoresHeldKeys,
      destroys: (input) => input.type === "mouse" || input.name === "y",
      receive: (input) => got.push(input.type === "key" ? input.name : input.action),
    });
    return { got, close };
  };
  const press = (name: string, thenMs = 0, phase: KeyEvent["phase"] = "press") => {
    const text = name.length === 1 ? name : "";
    router.route({ type: "key", name, text, ctrl: false, alt: false, phase }, time.now());
    time.advance(thenMs);
  };
  return { game: open(false), open, press, router, time };
}

describe("InputRouter", () => {
  it("slides a target from the click that lands on it, as far as its ends", () => {
    const { router, time } = setUp();
    const cells: number[] = [];
    const press = ({ x }: { x: number }) => cells.push(x);
    const bar = { label: "Time bar", x: 2, y: 5, width: 10, height: 1, slides: true, press };
    router.targets.offer({ layer: 0, place: () => [bar] });
    router.targets.show(time.now());
    time.advance(GUARD_MS);
    const mouse = (action: "click" | "move", x: number, y: number) =>
      router.route({ type: "mouse", action, x, y }, time.now());
    mouse("move", 3, 5);
    mouse("click", 4, 5);
    mouse("move", 7, 1);
    mouse("move", 40, 5);
    mouse("click", 4, 1);
    mouse("move", 4, 5);
    expect(cells).toEqual([2, 5, 9]);
  });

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

describe("what destroys something", () => {
  const click = { type: "mouse", action: "click", x: 0, y: 0 } as const;

  it("is not taken until its question has been up for a moment, by key or by tap", () => {
    const { open, press, router, time } = setUp();
    const dialog = open(false);
    time.advance(GUARD_MS - 1);
    router.route(click, time.now());
    press("y", 1);
    expect(dialog.got).toEqual([]);
    press("y");
    router.route(click, time.now());
    expect(dialog.got).toEqual(["y", "click"]);
  });

  it("is not taken if it came before the question, however long it then waited", () => {
    const { open, router, time } = setUp();
    const dialog = open(false);
    time.advance(5000);
    router.route(click, 0);
    expect(dialog.got).toEqual([]);
  });

  it("is not taken amid other letters", () => {
    const { game, press } = setUp();
    for (const letter of "query") press(letter);
    expect(game.got.join("")).toBe("quer");
  });
});
