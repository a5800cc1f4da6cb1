import type { Layers } from "./svg.ts";

/** Frames as one looping picture. An element is written once, with the times at which it shows. */
export class Film {
  readonly #frames: { readonly at: number; readonly layers: readonly Set<string>[] }[] = [];

  add(at: number, layers: Layers): void {
    this.#frames.push({ at, layers: layers.map((layer) => new Set(layer)) });
  }

  layers(): Layers {
    return [this.#animated(0), this.#animated(1), this.#animated(2)];
  }

  #animated(layer: number): string[] {
    const frames = this.#frames.map(({ layers }) => layers[layer] as Set<string>);
    const byPattern = new Map<string, string[]>();
    for (const element of new Set(frames.flatMap((frame) => [...frame]))) {
      const pattern = frames.map((frame) => Number(frame.has(element))).join("");
      byPattern.set(pattern, [...(byPattern.get(pattern) ?? []), element]);
    }
    return [...byPattern].map(([pattern, elements]) => this.#group(pattern, elements.join("")));
  }

  /** `pattern` has a digit for each frame: 1 where the elements show. */
  #group(pattern: string, elements: string): string {
    if (!pattern.includes("0")) return elements;
    const times = this.#frames.map(({ at }) => at - (this.#frames[0]?.at ?? 0));
    const length = times.at(-1) as number;
    const stretches = [...pattern.matchAll(/0+|1+/g)];
    const values = stretches.map(([digits]) => (digits.startsWith("1") ? "inline" : "none"));
    const starts = stretches.map(({ index }) => +((times[index] as number) / length).toFixed(4));
    const loop = `calcMode="discrete" dur="${Math.round(length)}ms" repeatCount="indefinite"`;
    return `<g display="${values[0]}"><animate attributeName="display" values="${values.join(";")}" keyTimes="${starts.join(";")}" ${loop}/>${elements}</g>`;
  }
}
