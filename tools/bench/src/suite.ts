/** One measured number. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** Left out of a figure that only gives context. */
  readonly aim?: { readonly atLeast: number } | { readonly atMost: number } | undefined;
}

export interface SuiteOptions {
  /** How long to watch anything that runs in real time. */
  readonly seconds: number;
  /** The address of another build of the page, to compare with. */
  readonly beside?: string | undefined;
}

/** What a file in `suites/` exports. */
export interface Suite {
  run(options: SuiteOptions): Promise<Figure[]>;
}
