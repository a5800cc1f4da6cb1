import { type ReactElement, useState } from "react";
import {
  BINDING_NAMES,
  BINDINGS,
  type Binding,
  clashesOf,
  DEFAULT_KEYS,
  keyLabel,
  whyUnbindable,
} from "../keys.ts";
import { Panel } from "../ui/dialog.tsx";
import { useKeys, useShell } from "../ui/hooks.ts";
import { Menu } from "../ui/menu.tsx";
import { Line, useFit } from "../ui/text.tsx";

const ABOUT = { pong: "In Pong", "golden-goal": "In Golden Goal", both: "In both games" } as const;

export function KeysScreen(): ReactElement {
  const shell = useShell();
  const [binding, setBinding] = useState<Binding>();
  const rows = [
    ...BINDING_NAMES.map((name) => ({
      label: BINDINGS[name].label,
      value: keyLabel(shell.settings.keys[name], shell.look),
      about: ABOUT[BINDINGS[name].game],
      choose: () => setBinding(name),
    })),
    { label: "Reset all", choose: () => shell.changeSettings({ keys: DEFAULT_KEYS }) },
  ];
  return (
    <>
      <Menu title="Keys" rows={rows} />
      {binding && <KeyPrompt binding={binding} onClose={() => setBinding(undefined)} />}
    </>
  );
}

function KeyPrompt({ binding, onClose }: { binding: Binding; onClose: () => void }): ReactElement {
  const shell = useShell();
  const fit = useFit();
  const [problem, setProblem] = useState<string>();
  const onKey = ({ name }: { name: string }): void => {
    const keys = { ...shell.settings.keys, [binding]: name };
    const [clash] = clashesOf(keys, binding);
    const refusal =
      whyUnbindable(binding, name) ?? (clash && `${name} is in use for "${BINDINGS[clash].label}"`);
    if (name !== "escape" && !refusal) shell.changeSettings({ keys });
    if (name === "escape" || !refusal) onClose();
    else setProblem(refusal);
  };
  useKeys(onKey, { ignoresHeldKeys: true });
  return (
    <Panel title={`Press a key for "${BINDINGS[binding].label}"`}>
      <Line tone={problem ? "bad" : "muted"}>{fit(problem ?? "Esc keeps the one it has", 54)}</Line>
    </Panel>
  );
}
