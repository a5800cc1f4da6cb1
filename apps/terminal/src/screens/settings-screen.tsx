import { type ReactElement, useState } from "react";
import { LOOKS, type Settings } from "../settings.ts";
import { settingsPath } from "../storage/folders.ts";
import { useKeyLabels, useShell } from "../ui/hooks.ts";
import { choiceRow, Menu, OFF_ON, type Row } from "../ui/menu.tsx";
import { KeysScreen } from "./keys-screen.tsx";

const CONTROL_CHOICES = [
  ["hold", "hold a key"],
  ["latch", "tap to go, opposite key stops"],
  ["mouse", "follow the mouse"],
] as const;

export function SettingsScreen(): ReactElement {
  const shell = useShell();
  const { settings } = shell;
  const labels = useKeyLabels();
  // A name that is cleared falls back to its default, but not under the cursor.
  const [typed, setTyped] = useState<Record<string, string>>({});
  const choice = <Name extends keyof Settings>(
    name: Name,
    label: string,
    options: readonly (readonly [Settings[Name], string])[],
    about: string,
  ): Row => ({
    ...choiceRow(label, options, settings[name], (value) =>
      shell.changeSettings({ [name]: value }),
    ),
    about,
  });
  const text = (name: "name" | "name2" | "studentNumber", label: string, about: string): Row => ({
    label,
    about,
    value: typed[name] ?? settings[name],
    edit: (value) => {
      setTyped({ ...typed, [name]: value });
      shell.changeSettings({ [name]: value });
    },
  });
  const rows = [
    choice(
      "look",
      "Look",
      LOOKS.map((look) => [look, look]),
      "Auto is light if the terminal says that it is",
    ),
    choice("reducedMotion", "Reduced motion", OFF_ON, "No trails, sparks, slides or demo"),
    choice("ascii", "ASCII only", OFF_ON, "For fonts without lines and blocks"),
    choice(
      "controls",
      "Pong controls",
      CONTROL_CHOICES,
      `In a game, ${labels.controls} changes this too`,
    ),
    { label: "Keys", about: "Choose your own", choose: () => shell.open(<KeysScreen />) },
    text("name", "Name", "Shown in games, replays and records"),
    text("name2", "Second name", "For the other person at this keyboard"),
    text("studentNumber", "Student number", "Shown on Pong's help screen"),
    {
      label: "Where is the file?",
      about: "You may edit it",
      choose: () => shell.tell(settingsPath()),
    },
  ];
  return <Menu title="Settings" rows={rows} />;
}
