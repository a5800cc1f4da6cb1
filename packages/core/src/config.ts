/** A kind of value that a config may hold, and the value it has when left out. */
export interface ConfigField<T> {
  readonly fallback: T;
  /** What a good value looks like, for the error message: "a whole number from 1 to 4". */
  readonly expected: string;
  readonly accepts: (value: unknown) => boolean;
}

/** A config field that holds a whole number from `min` to `max`. */
export function wholeNumber(min: number, max: number, fallback: number): ConfigField<number> {
  const accepts = (value: unknown): boolean =>
    typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  return { fallback, expected: `a whole number from ${min} to ${max}`, accepts };
}

/** A config field that holds one of a few values; the first is the default. */
export function oneOf<const T>(fallback: T, ...others: readonly T[]): ConfigField<T> {
  const all: readonly unknown[] = [fallback, ...others];
  return {
    fallback,
    expected: `one of ${all.join(", ")}`,
    accepts: (value) => all.includes(value),
  };
}

/** Makes a game's `parseConfig` from its fields. Unknown fields are refused, as they may be typos. */
export function configParser<Config>(
  fields: { readonly [Name in keyof Config]: ConfigField<Config[Name]> },
): (value: unknown) => Config {
  const entries = Object.entries<ConfigField<unknown>>(fields);
  return (value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw new TypeError("The config must be an object");
    }
    const given = value as Record<string, unknown>;
    const stranger = Object.keys(given).find((name) => !Object.hasOwn(fields, name));
    if (stranger !== undefined) throw new TypeError(`Unknown option ${JSON.stringify(stranger)}`);
    const config: Record<string, unknown> = {};
    for (const [name, { fallback, expected, accepts }] of entries) {
      config[name] = given[name] === undefined ? fallback : given[name];
      if (!accepts(config[name])) {
        throw new RangeError(`${name} must be ${expected}, not ${show(config[name])}`);
      }
    }
    return config as Config;
  };
}

/** JSON would show NaN and Infinity as null. */
function show(value: unknown): string {
  return typeof value === "number" ? String(value) : JSON.stringify(value);
}
