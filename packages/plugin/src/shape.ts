// What a module must export, checked before any of it is called.
import * as v from "valibot";
import { keyNamed, whyNoKey } from "./key-names.ts";
import { fieldOf, type Option } from "./option.ts";
import { shown } from "./plugin-error.ts";

type Schema = v.GenericSchema;

/** What a replay says of a seat that has no bot. */
const TAKEN_BOT_NAMES = ["human", "remote", "machine"];

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A schema with one message for all its faults. The field's name is put before it. */
function must(expected: string, schema: Schema): Schema {
  return v.message(schema, ({ input }) =>
    input === undefined
      ? `is missing. It must be ${expected}`
      : `must be ${expected}, not ${shown(input)}`,
  );
}

/** A check that gives its own words for a fault. */
function unless<T>(why: (value: T) => string | undefined): Schema {
  return v.custom(
    (value) => !why(value as T),
    ({ input }) => why(input as T) ?? "",
  );
}

function fields(required: v.ObjectEntries, optional: v.ObjectEntries = {}): Schema {
  const entries = [
    // With a default, a missing field gets its own schema's message, and not the object's.
    ...Object.entries(required).map(([name, one]) => [name, v.exactOptional(one, () => undefined)]),
    ...Object.entries(optional).map(([name, one]) => [name, v.optional(one)]),
  ];
  return v.pipe(must("an object", v.custom(isObject)), v.object(Object.fromEntries(entries)));
}

function each(value: Schema, name: v.GenericSchema<string> = v.string()): Schema {
  return v.pipe(must("an object", v.custom(isObject)), v.record(name, value) as Schema);
}

function list(expected: string, item: Schema, least = 0): Schema {
  const items = v.pipe(v.array(item), v.minLength(least));
  return must(
    `a list of ${expected}`,
    v.custom((value) => v.is(items, value)),
  );
}

function whole(min: number, max: number): Schema {
  return must(
    `a whole number from ${min} to ${max}`,
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
  );
}

export function valueSchema(): Schema {
  return v.union([v.string(), v.boolean(), v.pipe(v.number(), v.finite())]);
}

export function offersSchema(): Schema {
  return list("[value, label]", v.tuple([v.optional(valueSchema()), v.string()]), 1);
}

/** It is made when it is needed, so that `--help` does not wait for it. */
function pluginSchema(): Schema {
  const code = must("a function", v.function());
  const text = must("text", v.string());
  const texts = list("texts", v.string());
  const truth = must("true or false", v.boolean());
  const integer = must("a whole number", v.pipe(v.number(), v.safeInteger()));
  const value = valueSchema();

  const pair = must(
    "two inputs",
    v.pipe(
      texts,
      v.check((list) => (list as string[]).length === 2),
    ),
  );
  const inputs = v.pipe(list("texts", v.string(), 1), unless(whyRepeated));
  const size = fields({ width: whole(1, 1000), height: whole(1, 500) });

  const game = fields(
    {
      // It becomes part of file names.
      id: must(
        "up to 40 letters, digits and dashes, such as last-stick",
        v.pipe(v.string(), v.regex(/^[a-z0-9][\w-]{0,39}$/i)),
      ),
      ...v.entriesFromList(["start", "seats", "legal", "step", "winner"], code),
    },
    {
      ...v.entriesFromList(
        ["parseConfig", "calls", "dueCall", "needsRoll", "rematch", "score", "fingerprint"],
        code,
      ),
      ...v.entriesFromList(["view", "viewEvent", "imagine", "observe", "isCutOff"], code),
      ...v.entriesFromList(["inputs", "mirroredInputs"], inputs),
      bounds: must(
        "[least, most]",
        v.pipe(
          v.strictTuple([v.number(), v.number()]),
          v.check(([least, most]) => Number.isFinite(most - least) && least < most),
        ),
      ),
      rulesVersion: whole(1, 1_000_000),
      realTime: truth,
      stepsPerSecond: must(
        "above 0 and at most 240",
        v.pipe(v.number(), v.gtValue(0), v.maxValue(240)),
      ),
    },
  );

  const key = v.pipe(text, unless(whyBadKey));
  const labelledKey = fields({ key }, { label: text, savedAs: text });
  const keys = each(v.lazy((given) => (isObject(given) ? labelledKey : key)));

  const option = fields(
    {},
    {
      default: must("text, a number, true or false", value),
      choices: list("texts or numbers", value, 1),
      offers: offersSchema(),
      ...v.entriesFromList(["min", "max"], integer),
      ...v.entriesFromList(["label", "about", "usage", "takes"], text),
      ...v.entriesFromList(["parse", "inMenu"], code),
      ...v.entriesFromList(["isLocal", "isCoaching"], truth),
    },
  );
  const flag = v.pipe(
    v.string(),
    v.regex(
      /^(?!no[A-Z])[a-z][a-zA-Z0-9]*$/,
      'must be named like boardSize, and not start with the word "no"',
    ),
  );
  const botName = v.pipe(
    v.string(),
    v.regex(
      new RegExp(`^(?!(${TAKEN_BOT_NAMES.join("|")})$)[a-z][a-z0-9_-]*$`, "i"),
      `needs a one-word name other than ${TAKEN_BOT_NAMES.join(", ")}`,
    ),
  );

  return fields(
    { game, draw: code },
    {
      title: text,
      about: text,
      help: v.lazy((given) => (typeof given === "function" ? code : texts)),
      keys,
      keys2: keys,
      held: texts,
      bots: each(code, botName),
      options: each(v.pipe(option, unless(whyBadValues)), flag),
      playerOptions: fields({}, { p1: option, p2: option }),
      size,
      fullWindow: fields({ min: size }, { ideal: code }),
      steering: v.lazy((given) => {
        const axis = ["x", "y"].find((name) => name in Object(given));
        return axis
          ? fields({ inputs: pair, [axis]: code }, { name: text })
          : fields(
              { name: text, inputs: pair, track: code, positionAt: code },
              { isUpright: code },
            );
      }),
      confirmsScore: truth,
      ...v.entriesFromList(["animation", "countInMs", "fitTo", "gameOver"], code),
      players: whole(1, 2),
      isEndless: truth,
      secrets: truth,
      ...v.entriesFromList(["commentary", "describe", "soundOf", "highScoreOf"], code),
      ...v.entriesFromList(
        ["configFor", "adaptConfig", "seedOf", "stepLimitOf", "drawStance"],
        code,
      ),
    },
  );
}

function whyRepeated(inputs: readonly string[]): string | undefined {
  const seen = new Set<string>();
  const twice = inputs.find((input) => seen.size === seen.add(input).size);
  return twice === undefined ? undefined : `has ${shown(twice)} twice`;
}

function whyBadKey(written: string): string | undefined {
  const problem = whyNoKey(keyNamed(written));
  return problem && `is ${shown(written)}, but ${problem}`;
}

function whyBadValues(option: Option): string | undefined {
  const { min, max, choices, parse } = option;
  if ((min === undefined) !== (max === undefined)) return "needs both min and max";
  if (parse) return undefined;
  const { fallback, expected, accepts } = fieldOf(option);
  if (min === undefined && !choices && typeof fallback !== "boolean")
    return "needs choices, or min and max";
  const stray = [fallback, ...(choices ?? [])].find((value) => !accepts(value));
  return stray === undefined ? undefined : `has ${shown(stray)}, which is not ${expected}`;
}

/** Why a module's default export is not a plug-in, or `undefined` if it is one. */
export function whyNoPlugin(value: unknown): string | undefined {
  if (!isObject(value))
    return `it needs a default export such as { game, draw }, but has ${value === undefined ? "none" : shown(value)}`;
  const issue = v.safeParse(pluginSchema(), value, { abortEarly: true }).issues?.[0];
  return issue && `${v.getDotPath(issue)} ${issue.message}`;
}
