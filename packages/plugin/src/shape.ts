// What a module must export, checked before any of it is called.
import { keyNamed, whyNoKey } from "./key-names.ts";
import { fieldOf, type Option } from "./option.ts";
import { shown } from "./plugin-error.ts";

type Fields = Readonly<Record<string, unknown>>;
/** Says what is wrong with a value, if anything. */
type Check = (value: unknown, name: string) => string | undefined;

/** What a replay says of a seat that has no bot. */
const TAKEN_BOT_NAMES = ["human", "remote", "machine"];

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function must(expected: string, holds: (value: unknown) => boolean): Check {
  return (value, name) => {
    if (holds(value)) return undefined;
    if (value === undefined) return `${name} is missing. It must be ${expected}`;
    return `${name} must be ${expected}, not ${shown(value)}`;
  };
}

function optional(check: Check): Check {
  return (value, name) => (value === undefined ? undefined : check(value, name));
}

function first(problems: readonly (string | undefined)[]): string | undefined {
  return problems.find((problem) => problem !== undefined);
}

const object = must("an object", isObject);

function fields(checks: Readonly<Record<string, Check>>): Check {
  return (value, name) =>
    object(value, name) ??
    first(
      Object.entries(checks).map(([field, check]) =>
        check((value as Fields)[field], name ? `${name}.${field}` : field),
      ),
    );
}

function each(check: (value: unknown, name: string, key: string) => string | undefined): Check {
  return (value, name) =>
    object(value, name) ??
    first(Object.entries(value as Fields).map(([key, one]) => check(one, `${name}.${key}`, key)));
}

function whole(min: number, max: number): Check {
  return must(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );
}

const isText = (value: unknown): boolean => typeof value === "string";
const isValue = (value: unknown): boolean =>
  isText(value) || typeof value === "boolean" || Number.isFinite(value);
const code = must("a function", (value) => typeof value === "function");
const text = must("text", isText);
const texts = must("a list of texts", (value) => Array.isArray(value) && value.every(isText));
const integer = must("a whole number", Number.isSafeInteger);

const game = fields({
  // It becomes part of file names.
  id: must(
    "up to 40 letters, digits and dashes, such as last-stick",
    (value) => isText(value) && /^[a-z0-9][\w-]{0,39}$/i.test(value as string),
  ),
  ...{ start: code, seats: code, legal: code, step: code, winner: code },
  ...Object.fromEntries(
    ["parseConfig", "calls", "dueCall", "needsRoll", "rematch", "score", "fingerprint"].map(
      (name) => [name, optional(code)],
    ),
  ),
  rulesVersion: optional(whole(1, 1_000_000)),
  realTime: optional(must("true or false", (value) => typeof value === "boolean")),
  stepsPerSecond: optional(
    must(
      "above 0 and at most 240",
      (value) => typeof value === "number" && value > 0 && value <= 240,
    ),
  ),
});

const key: Check = (value, name) => {
  const problem = isText(value) && whyNoKey(keyNamed(value as string));
  return problem ? `${name} is ${shown(value)}, but ${problem}` : text(value, name);
};

const optionFields = fields({
  default: optional(must("text, a number, true or false", isValue)),
  choices: optional(
    must(
      "a list of texts or numbers",
      (value) => Array.isArray(value) && value.length > 0 && value.every(isValue),
    ),
  ),
  ...{ min: optional(integer), max: optional(integer) },
  ...{ label: optional(text), about: optional(text) },
});

function option(value: unknown, name: string, flag: string): string | undefined {
  if (!/^(?!no[A-Z])[a-z][a-zA-Z0-9]*$/.test(flag))
    return `${name} must be named like boardSize, and not start with the word "no"`;
  return optionFields(value, name) ?? optionValues(value as Option, name);
}

function optionValues(declared: Option, name: string): string | undefined {
  const { min, max, choices } = declared;
  if ((min === undefined) !== (max === undefined)) return `${name} needs both min and max`;
  const { fallback, expected, accepts } = fieldOf(declared);
  if (min === undefined && !choices && typeof fallback !== "boolean")
    return `${name} needs choices, or min and max`;
  const stray = [fallback, ...(choices ?? [])].find((value) => !accepts(value));
  return stray === undefined ? undefined : `${name} has ${shown(stray)}, which is not ${expected}`;
}

function bot(value: unknown, name: string, called: string): string | undefined {
  const isFree =
    /^[a-z][a-z0-9_-]*$/i.test(called) && !TAKEN_BOT_NAMES.includes(called.toLowerCase());
  return isFree
    ? code(value, name)
    : `${name} needs a one-word name other than ${TAKEN_BOT_NAMES.join(", ")}`;
}

const plugin = fields({
  game,
  draw: code,
  ...{ title: optional(text), about: optional(text), help: optional(texts) },
  ...{ keys: optional(each(key)), keys2: optional(each(key)), held: optional(texts) },
  bots: optional(each(bot)),
  options: optional(each(option)),
  size: optional(fields({ width: whole(1, 1000), height: whole(1, 500) })),
  players: optional(whole(1, 2)),
  ...{ commentary: optional(code), describe: optional(code) },
});

/** Why a module's default export is not a plug-in, or `undefined` if it is one. */
export function whyNoPlugin(value: unknown): string | undefined {
  if (!isObject(value))
    return `it needs a default export such as { game, draw }, but has ${value === undefined ? "none" : shown(value)}`;
  return plugin(value, "");
}
