/** One measured number. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** A peer, or the least that the work could cost, in the same unit and from the same run. */
  readonly beside?: { readonly name: string; readonly value: number } | undefined;
}

/** The time that there is for a frame, in milliseconds. */
export const A_FRAME = { name: "a frame", value: 1000 / 60 };

export interface SuiteOptions {
  /** How long to watch anything that runs in real time. */
  readonly seconds: number;
}

/** What a file in `suites/` exports. */
export interface Suite {
  run(options: SuiteOptions): Promise<Figure[]>;
}
