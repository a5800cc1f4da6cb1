import { countPlayers, knownInputs } from "@ballpark/plugin";
import type { Bindings, GameEntry } from "./entry.ts";
import { valuesOf } from "./options.ts";

/** A second person's keys for the first one's, and the other way round. */
const MIRRORED: Readonly<Record<string, string>> = {
  ...{ up: "w", down: "s", left: "a", right: "d", space: "e", enter: "tab" },
  ...{ w: "up", s: "down", a: "left", d: "right", e: "enter" },
};
const ARROWS = ["up", "down", "left", "right"];
/** For inputs that have no key of their own: the first person's, and the second's. */
const SPARE_KEYS = [["space", "enter", ..."mnbjkl7890uio"], [..."erfgzxcv123456t"]] as const;

type KeyByInput = Readonly<Record<string, string | undefined>>;

/** A game's rebindable keys. In real time every input needs one, so what is not declared is made up. */
export function bindingsOf(entry: GameEntry): Bindings {
  if (entry.bindings) return entry.bindings;
  const { game, keys, keys2 } = entry;
  if (!game.realTime) return named(game.id, keys ?? {}, false);
  const config = valuesOf(entry.options, {});
  const first = keys ?? madeUpKeys(knownInputs(entry, config).slice(1), Object.values(keys2 ?? {}));
  const second = keys2 ?? (countPlayers(entry, config) === 2 ? mirrorOf(first) : {});
  return { ...named(game.id, first, false), ...named(`${game.id}.p2`, second, true) };
}

function named(prefix: string, keys: KeyByInput, isSecond: boolean): Bindings {
  return Object.fromEntries(
    Object.entries(keys).flatMap(([input, key]) => {
      const label = isSecond ? `${input} (second player)` : input;
      return key ? [[`${prefix}.${input}`, { key, label, input, isSecond }]] : [];
    }),
  );
}

function madeUpKeys(inputs: readonly string[], taken: readonly unknown[]): KeyByInput {
  const spare = SPARE_KEYS[0].filter((key) => !taken.includes(key));
  const isArrow = (input: string): boolean => ARROWS.includes(input) && !taken.includes(input);
  return Object.fromEntries(inputs.map((input) => [input, isArrow(input) ? input : spare.shift()]));
}

function mirrorOf(first: KeyByInput): KeyByInput {
  const taken = new Set(Object.values(first));
  const take = (key: string | undefined): string | undefined =>
    key !== undefined && !taken.has(key) && taken.add(key) ? key : undefined;
  const mirrored = Object.entries(first).map(([input, key = ""]) => [input, take(MIRRORED[key])]);
  const spare = (): string | undefined => take(SPARE_KEYS[1].find((key) => !taken.has(key)));
  return Object.fromEntries(mirrored.map(([input, key]) => [input, key ?? spare()]));
}
