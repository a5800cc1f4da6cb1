import type { ReactElement } from "react";
import type { AnyEntry, AnyScreens } from "../games/entry.ts";
import { useShell } from "../ui/hooks.ts";
import { Menu, type Row } from "../ui/menu.tsx";
import { SettingsScreen } from "./settings-screen.tsx";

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
      label: "Settings",
      about: "Look, motion and controls",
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
