import type { Sound } from "@ballpark/platform";
import { expect, it, vi } from "vitest";
import { Synthesiser } from "./synthesiser.ts";
import { TUNES } from "./tunes.ts";

const SOUNDS = Object.keys(TUNES) as Sound[];

/** An oscillator or a gain, which notes what it is told. */
class FakeNode {
  readonly context: FakeContext;
  readonly points: [value: number, time: number][] = [];
  readonly gain = this.#parameter(this.points);
  readonly frequency = this.#parameter([]);
  readonly start = vi.fn();
  readonly stop = vi.fn();
  next: FakeNode | undefined;

  constructor(context: FakeContext) {
    this.context = context;
  }

  get isHeard(): boolean {
    return this === this.context.destination || (this.next?.isHeard ?? false);
  }

  connect(next: FakeNode): FakeNode {
    this.next = next;
    return next;
  }

  disconnect(): void {
    this.next = undefined;
  }

  #parameter(points: number[][]) {
    const note = (value: number, time: number) => points.push([value, time]);
    return {
      setValueAtTime: note,
      setTargetAtTime: note,
      linearRampToValueAtTime: note,
      exponentialRampToValueAtTime: note,
    };
  }
}

class FakeContext {
  state = "running";
  currentTime = 0;
  readonly destination: FakeNode = new FakeNode(this);
  readonly oscillators: FakeNode[] = [];
  readonly resume = vi.fn(() => Promise.reject(new Error("not allowed")));
  readonly createGain = (): FakeNode => new FakeNode(this);

  get heard(): FakeNode[] {
    return this.oscillators.filter(({ isHeard }) => isHeard);
  }

  createOscillator(): FakeNode {
    this.oscillators.push(new FakeNode(this));
    return this.oscillators.at(-1)!;
  }
}

function setUp() {
  const context = new FakeContext();
  const make = vi.fn(() => context as unknown as AudioContext);
  return { context, make, speaker: new Synthesiser(make) };
}

it("makes one context, when it is first needed", () => {
  const { make, speaker } = setUp();
  expect(make).not.toHaveBeenCalled();
  speaker.play("hit");
  speaker.wake();
  expect(make).toHaveBeenCalledOnce();
});

it.each(SOUNDS)("plays %s within a second, each note from silence to silence", (sound) => {
  const { context, speaker } = setUp();
  speaker.play(sound);
  expect(context.heard).toHaveLength(TUNES[sound].notes.length);
  for (const { start, stop, next } of context.heard) {
    const { points } = next!;
    expect([points[0], points.at(-1)]).toEqual([
      [0, start.mock.calls[0]![0]],
      [0, stop.mock.calls[0]![0]],
    ]);
    expect(points.at(-1)![1]).toBeLessThan(1);
  }
});

it("plays only the last blip and the last tune of one moment", () => {
  const { context, speaker } = setUp();
  for (const sound of [...SOUNDS, "hit", "win"] as const) speaker.play(sound);
  expect(context.heard).toEqual(context.oscillators.slice(-1 - TUNES.win.notes.length));
});

it("fades a tune out for the next, but not for a blip", () => {
  const { context, speaker } = setUp();
  speaker.play("goal");
  const output = context.oscillators[0]!.next!.next!;
  context.currentTime = 0.1;
  speaker.play("hit");
  expect(output.points).toEqual([]);
  speaker.play("win");
  expect([output.isHeard, output.points]).toEqual([true, [[0, expect.closeTo(0.11)]]]);
});

it("wakes a sleeping context, without the sounds that it missed", () => {
  const { context, speaker } = setUp();
  context.state = "suspended";
  speaker.play("goal");
  context.resume.mockClear();
  speaker.wake();
  expect(context.resume).toHaveBeenCalledOnce();
  expect(context.heard).toEqual([]);
});

it("is silent where there is no audio", () => {
  const speaker = new Synthesiser();
  expect(() => [speaker.wake(), speaker.play("hit")]).not.toThrow();
});
