import type { ReactElement } from "react";
import { createElement } from "react";
import { useShell } from "../ui/hooks.ts";
import type { Row } from "../ui/menu.tsx";
import { Menu } from "../ui/menu.tsx";
import { SettingsScreen } from "./settings-screen.tsx";
import { SetupScreen } from "./setup-screen.tsx";

const LOGO = [
  "█▀▀▄ ▄▀▀▄ █    █    █▀▀▄ ▄▀▀▄ █▀▀▄ █ ▄▀",
  "█▀▀▄ █▄▄█ █    █    █▄▄▀ █▄▄█ █▄▄▀ █▀▄ ",
  "█▄▄▀ █  █ █▄▄▄ █▄▄▄ █    █  █ █  █ █  █",
];

interface MainMenuProps {
  readonly Demo: (() => null) | undefined;
  readonly seed: string | undefined;
}

const stored = () => import("./stored-screens.tsx");
const online = () => import("./online-menus.tsx");

/** What lies behind each row is loaded when it is chosen, so that the first frame waits for none of it. */
export function MainMenu({ Demo, seed }: MainMenuProps): ReactElement {
  const shell = useShell();
  const { context } = shell;
  const row = (label: string, about: string, make: () => Promise<ReactElement>): Row => ({
    label,
    about,
    choose: () => shell.showWhenReady("open", make),
  });
  const rows: Row[] = [
    ...context.library.listed.map(({ id, title, about }) =>
      row(title, about, async () => (
        <SetupScreen entry={await context.library.open(id)} seed={seed} />
      )),
    ),
    row("Resume", "Go on with the latest unfinished game", async () =>
      (await stored()).resumedScreen(context),
    ),
    row("Host a game", "Play a friend on another machine", async () =>
      createElement((await online()).HostMenu),
    ),
    row("Join a game", "With the address and code that a friend gave", async () =>
      createElement((await online()).JoinMenu),
    ),
    row("Replays", "Watch any game, or take it over", async () =>
      (await stored()).replaysScreen(context),
    ),
    row("Records", "High scores and results", async () =>
      createElement((await stored()).RecordsScreen),
    ),
    row("Settings", "Name, look, controls and keys", async () => <SettingsScreen />),
    { label: "Quit", choose: shell.back },
  ];
  return (
    <>
      {Demo && <Demo />}
      <Menu title="Ballpark" banner={shell.look.ascii ? undefined : LOGO} rows={rows} width={48} />
    </>
  );
}
