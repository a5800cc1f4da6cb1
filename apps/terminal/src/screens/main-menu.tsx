import type { ReactElement } from "react";
import type { AnyEntry, AnyScreens } from "../games/entry.ts";
import { useShell } from "../ui/hooks.ts";
import { Menu, type Row } from "../ui/menu.tsx";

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
    { label: "Quit", choose: shell.back },
  ];
  return (
    <Menu title="Ballpark" banner={shell.look.ascii ? undefined : LOGO} rows={rows} width={48} />
  );
}
