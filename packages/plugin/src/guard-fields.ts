// A plug-in's optional functions, with every answer checked.
import { printable } from "@ballpark/ascii-renderer";
import * as v from "valibot";
import type { Option } from "./option.ts";
import type { Plugin } from "./plugin.ts";
import { blaming, PluginError, shown } from "./plugin-error.ts";
import { offersSchema, valueSchema } from "./shape.ts";
import { SOUNDS } from "./sound.ts";

/** What a function must return, in words and as a schema. Some may refuse a player's choice instead. */
type Answer = readonly [expected: string, schema: v.GenericSchema, mayRefuse?: boolean];

function line(): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform((text) => printable(text)),
  );
}

export function guardFields(plugin: Plugin, source: string): Partial<Plugin> {
  const config = v.looseObject({});
  const highScore = v.objectWithRest(
    { score: v.pipe(v.number(), v.finite()), category: line(), daily: v.optional(line()) },
    v.union([valueSchema(), v.array(valueSchema())]),
  );
  return guarded(plugin, source, "", {
    commentary: ["text", v.optional(v.string())],
    describe: ["text", v.optional(v.string(), "")],
    soundOf: [`nothing or one of ${SOUNDS.join(", ")}`, v.optional(v.picklist(SOUNDS))],
    highScoreOf: ["nothing or { score, category }", v.optional(highScore)],
    configFor: ["a config", config, true],
    adaptConfig: ["nothing or a config", v.optional(config)],
    seedOf: [
      "nothing or up to 200 characters of text",
      v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))),
    ],
    stepLimitOf: ["a whole number above 0", v.pipe(v.number(), v.safeInteger(), v.minValue(1))],
    drawStance: [
      '"offers", "accepts" or { declines: "a reason" }',
      v.union([v.picklist(["offers", "accepts"]), v.object({ declines: line() })]),
    ],
  });
}

/** `name` is the option's place in the plug-in, such as `options.speed`. */
export function guardOption(option: Option, name: string, source: string): Option {
  const row = v.partial(v.object({ label: line(), about: line(), offers: offersSchema() }));
  return {
    ...option,
    ...guarded(option, source, `${name}.`, {
      parse: ["text, a number, true or false", valueSchema(), true],
      inMenu: ["false or { label, about, offers }", v.union([v.literal(false), row])],
    }),
  };
}

/** Those of these functions that `owner` has. They keep it as their `this`. */
export function guarded<Owner extends object>(
  owner: Owner,
  source: string,
  prefix: string,
  answers: { readonly [Name in keyof Owner]?: Answer },
): Partial<Owner> {
  const functions = Object.entries(answers as Record<string, Answer>).flatMap(
    ([name, [expected, schema, mayRefuse]]) => {
      const run = owner[name as keyof Owner];
      if (typeof run !== "function") return [];
      const checked = (...args: unknown[]): unknown => {
        let answer: unknown;
        try {
          answer = blaming(source, prefix + name, () => run.apply(owner, args));
        } catch (error) {
          const { cause } = error as Error;
          throw mayRefuse && cause instanceof RangeError ? cause : error;
        }
        const { success, output } = v.safeParse(schema, answer ?? undefined);
        if (success) return output;
        throw new PluginError(
          source,
          `${prefix}${name} must return ${expected}, not ${shown(answer)}`,
        );
      };
      return [[name, checked]];
    },
  );
  return Object.fromEntries(functions);
}
