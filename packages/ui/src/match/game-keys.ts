import { printable } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import type { GameEntry, Keys } from "@ballpark/play";
import { bindingsOf } from "@ballpark/play";
import type { Hold } from "@ballpark/play/match";
import { useMemo } from "react";
import { useBindings, useShell } from "../components/hooks.ts";
import type { Hint } from "../components/text.tsx";

/** An input's key, as it is pressed and as it is written on screen. */
export interface InputKey {
  readonly input: string;
  readonly key: string;
  readonly label: string;
  readonly isSecond: boolean;
}

type NamedKeys = Keys & Readonly<Record<string, string>>;

/** The keys in force in a game. */
export interface GameKeys {
  /** Each key by its name in the settings, and how it is written on screen. */
  readonly named: NamedKeys;
  readonly labels: NamedKeys;
  readonly inputs: readonly InputKey[];
  /** The keys that make one of the referee's calls. */
  readonly calls: readonly { readonly call: string; readonly key: string; readonly hint: Hint }[];
  /** Help and leaving, for the end of the row of keys. */
  readonly lastHints: readonly Hint[];
  /** Whether they have been turned, to steer in an upright picture. */
  readonly isUpright: boolean;
}

export function useGameKeys(entry: GameEntry): GameKeys {
  const { context } = useShell();
  const bindings = useMemo(() => bindingsOf(entry), [entry]);
  const { keys, labels } = useBindings(bindings);
  const inputs = Object.entries(bindings).flatMap(([name, { input, isSecond = false }]) => {
    const key = keys[name] ?? "";
    return input === undefined ? [] : [{ input, key, label: labels[name] ?? "", isSecond }];
  });
  const calls = Object.entries(bindings).flatMap(([name, { call }]) =>
    call ? [{ call, key: keys[name] ?? "", hint: [labels[name] ?? "", name] as const }] : [],
  );
  const doubled = inputs.find(
    ({ key }, index) => inputs.findIndex((each) => each.key === key) < index,
  );
  if (doubled)
    context.notices.tell(
      `In ${entry.title}, ${doubled.key} is the key of two inputs. Pause and choose keys to change one.`,
    );
  const lastHints: Hint[] = [
    [labels.help, "help"],
    [labels.leave, "leave"],
  ];
  return { named: keys, labels, inputs, calls, lastHints, isUpright: false };
}

/** What a key that is not an input asks for. */
export function holdAskedBy(name: string, { named }: GameKeys): Hold | undefined {
  if (name === named.help) return "help";
  if (name === named.leave || name === "escape") return "leave";
  return name === named.pause ? "pause" : undefined;
}

/** Each key with its input, whose name may be any text. */
export function inputHints(keys: readonly InputKey[]): Hint[] {
  return keys.map(({ label, input }) => [label, printable(input, 16, "...")]);
}

/** The keys of those calls that are open. */
export function callHints({ calls }: GameKeys, open: readonly string[]): Hint[] {
  return calls.filter(({ call }) => open.includes(call)).map(({ hint }) => hint);
}

/** In real time, each person's own keys. */
export function keysOfEach(
  { inputs }: GameKeys,
  people: readonly Seat[],
): { seat: Seat; own: InputKey[] }[] {
  return people.map((seat, index) => ({
    seat,
    own: inputs.filter(({ isSecond }) => isSecond === index > 0),
  }));
}
