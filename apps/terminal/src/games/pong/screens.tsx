import { type BotName, bots, type Level, type PongConfig } from "@ballpark/pong";
import { type ReactElement, useState } from "react";
import { useShell } from "../../ui/hooks.ts";
import { choiceRow, Menu, type Row } from "../../ui/menu.tsx";
import { HUMAN, MACHINE } from "../players.ts";
import { LEVELS } from "./levels.ts";
import { PlayScreen, SessionScreen } from "./screen/play-screen.tsx";
import type { PongSetup } from "./setup.ts";

export { Demo } from "./screen/demo.tsx";
export { PlayScreen, SessionScreen };

type Opponent = typeof MACHINE.who | typeof HUMAN | BotName;

const OPPONENTS: readonly (readonly [Opponent, string])[] = [
  [MACHINE.who, "solo, ten lives"],
  ["easy", "versus easy bot"],
  ["medium", "versus medium bot"],
  ["hard", "versus hard bot"],
  [HUMAN, "versus a person"],
];
const LEVEL_CHOICES = ([1, 2, 3, 4] as const).map(
  (level) => [level, `${level} ${LEVELS[level].name}`] as const,
);

function levelRow(level: Level, setLevel: (level: Level) => void, versus: boolean): Row {
  return {
    ...choiceRow("Level", LEVEL_CHOICES, level, setLevel),
    about: versus && level < 3 ? "An open court" : LEVELS[level].about,
  };
}

export function SetupScreen({ seed }: { seed: string | undefined }): ReactElement {
  const shell = useShell();
  const [level, setLevel] = useState<Level>(1);
  const [who, setWho] = useState<Opponent>(MACHINE.who);
  const versus = who !== MACHINE.who;
  const opponent = versus && who !== HUMAN ? { who, bot: bots[who] } : { who };
  const setup: PongSetup = { config: { level, versus }, sitters: [{ who: HUMAN }, opponent], seed };
  const rows = [
    { label: "Play", choose: () => shell.replace(<PlayScreen setup={setup} />) },
    {
      ...choiceRow("Mode", OPPONENTS, who, setWho),
      about: versus ? "First to 11, two clear" : "A point for each return",
    },
    levelRow(level, setLevel, versus),
  ];
  return <Menu title="Pong" rows={rows} />;
}

export function HostScreen({
  onHost,
}: {
  onHost: (config: Partial<PongConfig>) => void;
}): ReactElement {
  const [level, setLevel] = useState<Level>(1);
  return (
    <Menu
      title="Host Pong"
      rows={[
        { label: "Host", choose: () => onHost({ level, versus: true }) },
        levelRow(level, setLevel, true),
      ]}
    />
  );
}
