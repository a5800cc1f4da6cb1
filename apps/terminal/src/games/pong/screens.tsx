import type { Level } from "@ballpark/pong";
import { type ReactElement, useState } from "react";
import { useShell } from "../../ui/hooks.ts";
import { choiceRow, Menu } from "../../ui/menu.tsx";
import { HUMAN } from "../bot-loader.ts";
import { LEVELS } from "./levels.ts";
import { PlayScreen } from "./play-screen.tsx";

export { PlayScreen };

const LEVEL_CHOICES = ([1, 2, 3, 4] as const).map(
  (level) => [level, `${level} ${LEVELS[level].name}`] as const,
);

export function SetupScreen({ seed }: { seed: string | undefined }): ReactElement {
  const shell = useShell();
  const [level, setLevel] = useState<Level>(1);
  const setup = { config: { level }, sitters: [{ who: HUMAN }, { who: "robot" }] as const, seed };
  const rows = [
    { label: "Play", choose: () => shell.replace(<PlayScreen setup={setup} />) },
    { ...choiceRow("Level", LEVEL_CHOICES, level, setLevel), about: LEVELS[level].about },
  ];
  return <Menu title="Pong" rows={rows} />;
}
