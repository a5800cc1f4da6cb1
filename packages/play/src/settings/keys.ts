// The keys that a player may rebind.

import { whyNoKey } from "@ballpark/plugin/host";
import { bindingsOf } from "../games/bindings.ts";
import type { Binding, Bindings, Extras, GameEntry } from "../games/entry.ts";

/** The keys of every game, and of replays. */
export const COMMON_BINDINGS: Bindings<"help" | "pause" | "leave"> = {
  help: { key: "h", label: "Help" },
  pause: { key: "p", label: "Pause" },
  leave: { key: "q", label: "Leave" },
};

type Common = keyof typeof COMMON_BINDINGS;

/** The key of each of these bindings, and of the common ones. */
export type Keys<Name extends string = never> = Readonly<Record<Name, string>> &
  Readonly<Record<Common, string>>;

/** Every built-in binding's key, and any that has been changed for a plug-in. */
export type SavedKeys = Keys & Readonly<Record<string, string | undefined>>;

/** Some bindings that are in use together, with the game that has them. */
export interface KeySet {
  readonly title: string;
  readonly bindings: Bindings;
  readonly fixedKeys?: Extras["fixedKeys"];
}

const REPLAY_KEYS = [..."te0,.+=-"];
/** Where a common key goes in a game that wants it for an input. */
const STAND_BY: Readonly<Record<Common, readonly string[]>> = {
  help: ["?", "/", "insert"],
  pause: ["space", "tab", "backspace"],
  leave: ["escape"],
};

export function keySetOf(entry: GameEntry): KeySet {
  return { title: entry.title, bindings: bindingsOf(entry), fixedKeys: entry.extras?.fixedKeys };
}

/** A plug-in's bindings have its id and a dot before their names. */
export function isPluginBinding(name: string): boolean {
  return /^[\w-]+\../.test(name);
}

export function defaultKeys(sets: readonly KeySet[]): SavedKeys {
  const all = [...sets.map(({ bindings }) => bindings), COMMON_BINDINGS].flatMap(Object.entries);
  return Object.fromEntries(all.map(([name, { key }]) => [name, key])) as SavedKeys;
}

/** The keys in force in one game. Where an input has a common key, the common one gives way. */
export function keysIn<Name extends string>(
  bindings: Bindings<Name>,
  saved: SavedKeys,
): Keys<Name> {
  const own = Object.entries<Binding>(bindings).map(([name, { key }]) => [
    name,
    saved[name] ?? key,
  ]);
  const taken = own.map(([, key]) => key);
  const common = (Object.keys(COMMON_BINDINGS) as Common[]).map((name) => {
    const key = [saved[name], ...STAND_BY[name]].find((each) => !taken.includes(each)) ?? "";
    taken.push(key);
    return [name, key];
  });
  return Object.fromEntries([...own, ...common]);
}

function setsWith(sets: readonly KeySet[], name: string): KeySet[] {
  return sets.filter(
    ({ bindings }) => Object.hasOwn(COMMON_BINDINGS, name) || Object.hasOwn(bindings, name),
  );
}

/** Why a key cannot have a binding at all, or `undefined` if it can. */
export function whyUnbindable(
  sets: readonly KeySet[],
  name: string,
  key: string,
): string | undefined {
  const problem = !/^f([1-9]|1[0-2])$/.test(key) && whyNoKey(key);
  if (problem) return `${problem}, f1 to f12`;
  if (Object.hasOwn(COMMON_BINDINGS, name) && REPLAY_KEYS.includes(key))
    return `replays have a fixed use for ${key}`;
  const game = setsWith(sets, name).find(({ fixedKeys }) => fixedKeys?.(name).includes(key));
  return game && `${game.title} has a fixed use for ${key}`;
}

/** Another binding that has the same key in the same game, if there is one. */
export function clashOf(
  sets: readonly KeySet[],
  keys: SavedKeys,
  name: string,
): { name: string; label: string } | undefined {
  const common = isPluginBinding(name) ? [] : [COMMON_BINDINGS];
  const others = [...setsWith(sets, name).map(({ bindings }) => bindings), ...common];
  const [other, binding] =
    others
      .flatMap((bindings) => Object.entries<Binding>(bindings))
      .find(([each, { key }]) => each !== name && (keys[each] ?? key) === keys[name]) ?? [];
  return other && binding ? { name: other, label: binding.label } : undefined;
}
