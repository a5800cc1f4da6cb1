import type { KeysOf } from "@ballpark/plugin";
import { configForTwo, countPlayers, keyOf, knownInputs } from "@ballpark/plugin/host";
import type { Bindings, GameEntry } from "./entry.ts";

/** A second person's keys for the first one's, and the other way round. */
const MIRRORED: Readonly<Record<string, string>> = {
  up: "w",
  down: "s",
  left: "a",
  right: "d",
  space: "e",
  enter: "tab",
  w: "up",
  s: "down",
  a: "left",
  d: "right",
  e: "enter",
};
const ARROWS = ["up", "down", "left", "right"];
/** For inputs that have no key of their own: the first person's, and the second's. */
const SPARE_KEYS = [["space", "enter", ..."mnbjkl7890uio"], [..."erfgzxcv123456t"]] as const;

/** A game's rebindable keys. */
export function bindingsOf(entry: GameEntry): Bindings {
  const { id, realTime } = entry.game;
  const [first, second] = realTime ? tickKeys(entry) : [entry.keys ?? {}, {}];
  return { ...named(id, first, false), ...named(`${id}.p2`, second, true), ...entry.extras?.keys };
}

/** In real time every input needs a key, so what is not declared is made up. */
function tickKeys(entry: GameEntry): [KeysOf, KeysOf] {
  const { keys, keys2 } = entry;
  const config = configForTwo(entry);
  const first = keys ?? madeUpKeys(knownInputs(entry, config).slice(1), keysAlone(keys2 ?? {}));
  return [first, keys2 ?? (countPlayers(entry, config) === 2 ? mirrorOf(first) : {})];
}

function keysAlone(keys: KeysOf): (string | undefined)[] {
  return Object.values(keys).map(keyOf);
}

function named(prefix: string, keys: KeysOf, isSecond: boolean): Bindings {
  return Object.fromEntries(
    Object.entries(keys).flatMap(([input, given]) => {
      if (!given) return [];
      const {
        key,
        label = isSecond ? `${input} (second player)` : input,
        savedAs = `${prefix}.${input}`,
      } = typeof given === "string" ? { key: given } : given;
      return [[savedAs, { key, label, input, isSecond }]];
    }),
  );
}

function madeUpKeys(inputs: readonly string[], taken: readonly unknown[]): KeysOf {
  const spare = SPARE_KEYS[0].filter((key) => !taken.includes(key));
  const isArrow = (input: string): boolean => ARROWS.includes(input) && !taken.includes(input);
  return Object.fromEntries(inputs.map((input) => [input, isArrow(input) ? input : spare.shift()]));
}

function mirrorOf(first: KeysOf): KeysOf {
  const taken = new Set(keysAlone(first));
  const take = (key: string | undefined): string | undefined =>
    key !== undefined && !taken.has(key) && taken.add(key) ? key : undefined;
  const mirrored = Object.entries(first).map(([input, key]) => [
    input,
    take(MIRRORED[keyOf(key) ?? ""]),
  ]);
  const spare = (): string | undefined => take(SPARE_KEYS[1].find((key) => !taken.has(key)));
  return Object.fromEntries(mirrored.map(([input, key]) => [input, key ?? spare()]));
}
