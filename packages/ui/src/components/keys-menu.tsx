import { printable } from "@ballpark/ascii-renderer";
import type { KeySet } from "@ballpark/play";
import { clashOf, defaultKeys, isPluginBinding, keyLabel, whyUnbindable } from "@ballpark/play";
import type { ReactElement } from "react";
import { useState } from "react";
import { Panel, Question } from "./dialog.tsx";
import { useKeys, useShell } from "./hooks.ts";
import { Menu } from "./menu.tsx";
import { Hints, Line, useFit } from "./text.tsx";

interface KeysProps {
  readonly sets: readonly KeySet[];
  readonly onBack?: () => void;
}

/** Lets the player change these bindings. */
export function KeysMenu({ sets, onBack }: KeysProps): ReactElement {
  const shell = useShell();
  const { keys } = shell.settings;
  const { keySets } = shell.context.settings.schema;
  const [asked, ask] = useState<{ name: string; label: string }>();
  const [isResetting, setResetting] = useState(false);
  // Games that share a binding share its row.
  const bindings = new Map(sets.flatMap(({ bindings }) => Object.entries(bindings)));
  const rows = [...bindings].map(([name, { key, label }]) => ({
    label: printable(label, 30, "..."),
    value: keyLabel(keys[name] ?? key, shell.look),
    about: `In ${sets.flatMap(({ title, bindings }) => (Object.hasOwn(bindings, name) ? title : [])).join(" and ")}`,
    choose: () => ask({ name, label: printable(label, 30, "...") }),
  }));
  const reset = (): void => {
    const others = Object.entries(keys).filter(
      ([name]) => !sets.some(({ bindings }) => Object.hasOwn(bindings, name)),
    );
    shell.changeSettings({ keys: { ...defaultKeys(keySets), ...Object.fromEntries(others) } });
    setResetting(false);
  };
  return (
    <>
      <Menu
        title="Keys"
        rows={[...rows, { label: "Reset all", choose: () => setResetting(true) }]}
        onBack={onBack}
      />
      {isResetting && (
        <Question
          title="Go back to the usual keys?"
          answers={[
            [["y"], "reset", reset],
            [["n", "escape"], "keep mine", () => setResetting(false)],
          ]}
        />
      )}
      {asked && (
        <KeyPrompt
          {...asked}
          sets={isPluginBinding(asked.name) ? sets : keySets}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}

interface PromptProps {
  readonly name: string;
  readonly label: string;
  /** Those that the new key must get on with. */
  readonly sets: readonly KeySet[];
  readonly onClose: () => void;
}

function KeyPrompt({ name, label, sets, onClose }: PromptProps): ReactElement {
  const shell = useShell();
  const fit = useFit();
  const [problem, setProblem] = useState<string>();
  const onKey = ({ name: key }: { name: string }): void => {
    const keys = { ...shell.settings.keys, [name]: key };
    const clash = clashOf(sets, keys, name);
    const refusal =
      whyUnbindable(sets, name, key) ?? (clash && `${key} is in use for "${clash.label}"`);
    if (key !== "escape" && !refusal) shell.changeSettings({ keys });
    if (key === "escape" || !refusal) onClose();
    else setProblem(refusal);
  };
  useKeys(onKey, { ignoresHeldKeys: true, asTyped: true });
  return (
    <Panel title={`Press a key for "${label}"`}>
      {problem && <Line tone="bad">{fit(problem, 54)}</Line>}
      <Hints hints={[["Esc", "keeps the one it has"]]} />
    </Panel>
  );
}
