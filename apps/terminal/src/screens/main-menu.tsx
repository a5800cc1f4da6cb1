import type { ReactElement } from "react";
import type { AnyEntry, AnyScreens } from "../games/entry.ts";
import { useShell } from "../ui/hooks.ts";
import { Menu, type Row } from "../ui/menu.tsx";
import { SettingsScreen } from "./settings-screen.tsx";
import { openReplays, RecordsScreen, resumeLatest } from "./stored-screens.tsx";

const LOGO = [
  "█▀▀▄ ▄▀▀▄ █    █    █▀▀▄ ▄▀▀▄ █▀▀▄ █ ▄▀",
  "█▀▀▄ █▄▄█ █    █    █▄▄▀ █▄▄█ █▄▄▀ █▀▄ ",
  "█▄▄▀ █  █ █▄▄▄ █▄▄▄ █    █  █ █  █ █  █",
];

interface MainMenuProps {
  readonly games: readonly (AnyScreens & { readonly entry: AnyEntry })[];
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
