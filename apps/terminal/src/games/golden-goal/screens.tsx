import { type ReactElement, useState } from "react";
import { useShell } from "../../ui/hooks.ts";
import { choiceRow, Menu } from "../../ui/menu.tsx";
import { HUMAN } from "../players.ts";
import { PlayScreen } from "./play-screen.tsx";

export { PlayScreen };

export function SetupScreen({ seed }: { seed: string | undefined }): ReactElement {
  const shell = useShell();
  const [opponent, setOpponent] = useState("medium");
  const setup = { config: {}, who: [HUMAN, opponent] as const, seed };
  const rows = [
    { label: "Play", choose: () => shell.replace(<PlayScreen setup={setup} />) },
    choiceRow(
      "Player 2",
      [
        ["medium", "medium bot"],
        [HUMAN, "a person"],
      ],
      opponent,
      setOpponent,
    ),
  ];
  return <Menu title="Golden Goal" rows={rows} />;
}
