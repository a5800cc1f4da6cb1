import type { ReactElement } from "react";
import { useShell } from "../ui/hooks.ts";
import { Menu, type Row } from "../ui/menu.tsx";
import { HostMenu, JoinMenu, type LoadedGame } from "./online-menus.tsx";
import { SettingsScreen } from "./settings-screen.tsx";
import { openReplays, RecordsScreen, resumeLatest } from "./stored-screens.tsx";

const LOGO = [
  "█▀▀▄ ▄▀▀▄ █    █    █▀▀▄ ▄▀▀▄ █▀▀▄ █ ▄▀",
  "█▀▀▄ █▄▄█ █    █    █▄▄▀ █▄▄█ █▄▄▀ █▀▄ ",
  "█▄▄▀ █  █ █▄▄▄ █▄▄▄ █    █  █ █  █ █  █",
];

interface MainMenuProps {
  readonly games: readonly LoadedGame[];
  readonly seed: string | undefined;
}

export function MainMenu({ games, seed }: MainMenuProps): ReactElement {
  const shell = useShell();
  const rows: Row[] = [
    ...games.map(({ entry, SetupScreen }) => ({
      label: entry.title,
      about: entry.blurb,
      choose: () => shell.open(<SetupScreen seed={seed} />),
    })),
    {
      label: "Resume",
      about: "Go on with the latest unfinished game",
      choose: () => resumeLatest(shell),
    },
    {
      label: "Host a game",
      about: "Play a friend on another machine",
      choose: () => shell.open(<HostMenu games={games} />),
    },
    {
      label: "Join a game",
      about: "With the address and code that a friend gave",
      choose: () => shell.open(<JoinMenu games={games} />),
    },
    {
      label: "Replays",
      about: "Watch any game, or take it over",
      choose: () => openReplays(shell),
    },
    {
      label: "Records",
      about: "High scores and results",
      choose: () => shell.open(<RecordsScreen />),
    },
    {
      label: "Settings",
      about: "Name, look, controls and keys",
      choose: () => shell.open(<SettingsScreen />),
    },
    { label: "Quit", choose: shell.back },
  ];
  const Demo = games.find((game) => game.Demo)?.Demo;
  return (
    <>
      {Demo && <Demo />}
      <Menu title="Ballpark" banner={shell.look.ascii ? undefined : LOGO} rows={rows} width={48} />
    </>
  );
}
