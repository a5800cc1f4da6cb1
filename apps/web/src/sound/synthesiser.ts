import type { Sound, Speaker } from "@ballpark/platform";
import { TUNES, type Tune } from "./tunes.ts";

/** Of full scale. A square wave sounds much louder than the others. */
const VOLUMES = { sine: 0.16, triangle: 0.18, square: 0.06 };
const SILENCE = 0.002;
/** The audio runs ahead of the page, and a note that starts in its past would click. */
const LEAD_S = 0.01;
const ATTACK_S = 0.004;
/** A tune that is cut off is all but silent after five of these. */
const CUT_S = 0.004;

interface Voice {
  readonly output: GainNode;
  readonly start: number;
  readonly end: number;
}

/**
 * Plays sounds with Web Audio. It has a voice for blips and one for tunes, and a new sound takes
 * over its voice. So nothing piles up, and of many in one moment, the last is heard.
 */
export class Synthesiser implements Speaker {
  readonly #makeContext: () => AudioContext;
  readonly #voices = new Map<"blip" | "tune", Voice>();
  #context: AudioContext | undefined;

  constructor(makeContext: () => AudioContext = () => new AudioContext()) {
    this.#makeContext = makeContext;
  }

  /** Some browsers start audio only within a key press or a tap. Call it in each, while sound is on. */
  wake(): void {
    quietly(() => {
      // What could not be played is old news by now.
      if (this.#context?.state !== "running")
        for (const { output } of this.#voices.values()) output.disconnect();
      this.#resumed();
    });
  }

  play(sound: Sound): void {
    quietly(() => this.#start(this.#resumed(), TUNES[sound]));
  }

  #resumed(): AudioContext {
    this.#context ??= this.#makeContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    return this.#context;
  }

  #start(context: AudioContext, tune: Tune): void {
    const kind = tune.notes.length > 1 ? "tune" : "blip";
    const start = context.currentTime + LEAD_S;
    const old = this.#voices.get(kind);
    // The clock of a sleeping context stands still, so all that it is given counts as one moment.
    if (old?.start === start) old.output.disconnect();
    else if (old && old.end > start) old.output.gain.setTargetAtTime(0, start, CUT_S);
    const output = context.createGain();
    output.connect(context.destination);
    const ends = tune.notes.map((note, index) =>
      playNote(output, tune, note, start + (index * tune.stepMs) / 1000),
    );
    this.#voices.set(kind, { output, start, end: Math.max(...ends) });
  }
}

/** It rises from silence and fades to it, so that it does not click. Gives the time of its end. */
function playNote(output: GainNode, tune: Tune, note: number, start: number): number {
  const faded = start + tune.ringMs / 1000;
  const end = faded + ATTACK_S;
  const oscillator = output.context.createOscillator();
  oscillator.type = tune.wave;
  oscillator.frequency.setValueAtTime(hertzOf(note), start);
  oscillator.frequency.exponentialRampToValueAtTime(hertzOf(note + (tune.slide ?? 0)), faded);
  const envelope = output.context.createGain();
  envelope.gain.value = 0;
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUMES[tune.wave], start + ATTACK_S);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, faded);
  envelope.gain.linearRampToValueAtTime(0, end);
  oscillator.connect(envelope).connect(output);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(start);
  oscillator.stop(end);
  return end;
}

function hertzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

function quietly(work: () => void): void {
  try {
    work();
  } catch {
    // Without audio, the game goes on in silence.
  }
}
