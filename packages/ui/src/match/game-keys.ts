import { printable } from "@ballpark/ascii-renderer";
import { bindingsOf } from "@ballpark/play/games/bindings.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { keyLabel } from "@ballpark/play/look/look.ts";
import type { Hold } from "@ballpark/play/match/tick-driver.ts";
import type { Keys } from "@ballpark/play/settings/keys.ts";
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

/** The keys in force in a game that has only `draw`. */
export interface GameKeys {
  readonly common: Keys;
  readonly inputs: readonly InputKey[];
  /** Help and leaving, for the end of the row of keys. */
  readonly lastHints: readonly Hint[];
}

export function useGameKeys(entry: GameEntry): GameKeys {
  const { look, context } = useShell();
  const bindings = useMemo(() => bindingsOf(entry), [entry]);
  const { keys } = useBindings(bindings);
  const inputs = Object.entries(bindings).flatMap(([name, { input, isSecond = false }]) => {
    const key = keys[name] ?? "";
    return input === undefined ? [] : [{ input, key, label: keyLabel(key, look), isSecond }];
  });
  const doubled = inputs.find(
    ({ key }, index) => inputs.findIndex((each) => each.key === key) < index,
  );
  if (doubled)
    context.notices.tell(
      `In ${entry.title}, ${doubled.key} is the key of two inputs. Pause and choose keys to change one.`,
    );
  const common = keys as Keys;
  const lastHints: Hint[] = [
    [keyLabel(common.help, look), "help"],
    [keyLabel(common.leave, look), "leave"],
  ];
  return { common, inputs, lastHints };
}

/** What a key that is not an input asks for. */
export function holdAskedBy(name: string, { common }: GameKeys): Hold | undefined {
  if (name === common.help) return "help";
  if (name === common.leave || name === "escape") return "leave";
  return name === common.pause ? "pause" : undefined;
}

/** Each key with its input, whose name may be any text. */
export function inputHints(keys: readonly InputKey[]): Hint[] {
  return keys.map(({ label, input }) => [label, printable(input, 16, "...")]);
}
