import type { ReactElement } from "react";
import { createElement, useState } from "react";
import { useShell } from "../components/hooks.ts";
import type { Row } from "../components/menu.tsx";
import { Menu } from "../components/menu.tsx";
import type { MenuItem, UiEntry } from "../match/game-screens.ts";

const LOGO = [
  "█▀▀▄ ▄▀▀▄ █    █    █▀▀▄ ▄▀▀▄ █▀▀▄ █ ▄▀",
  "█▀▀▄ █▄▄█ █    █    █▄▄▀ █▄▄█ █▄▄▀ █▀▄ ",
  "█▄▄▀ █  █ █▄▄▄ █▄▄▄ █    █  █ █  █ █  █",
];

/** The demo's border, and its score. */
const DEMO_SCORE_ROWS = 2;

interface MainMenuProps {
  readonly Demo: (() => ReactElement) | undefined;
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
  const games: readonly UiEntry[] = context.library.loaded;
  const items = games.flatMap(({ extras }) => extras?.menuItems ?? []);
  const rowOf = (item: MenuItem): Row => row(item.label, item.about, () => item.open(context));
  const rowsAt = (place: MenuItem["place"]): Row[] =>
    items.filter((item) => item.place === place).map(rowOf);
  const [offer] = useState(() =>
    items
      .flatMap((item) => {
        const offered = item.offer?.(context);
        return offered ? [{ ...rowOf(item), ...offered }] : [];
      })
      .at(0),
  );
  const onlineRows = [
    row("Host a game", "Play a friend on another machine", async () =>
      createElement((await online()).HostMenu),
    ),
    row("Join a game", "With the address and code that a friend gave", async () =>
      createElement((await online()).JoinMenu),
    ),
  ];
  const rows: Row[] = [
    ...context.library.listed.map(({ id, title, about }) =>
      row(title, about, async () => {
        const { SetupScreen } = await import("./setup-screen.tsx");
        return <SetupScreen entry={await context.library.open(id)} seed={seed} />;
      }),
    ),
    row("Resume", "Go on with an unfinished game", async () =>
      (await stored()).resumeScreen(context),
    ),
    ...(context.platform.page ? [] : onlineRows),
    row("Replays", "Watch any game, or take it over", async () =>
      (await stored()).replaysScreen(context),
    ),
    row("Records", "High scores and results", async () =>
      createElement((await stored()).RecordsScreen),
    ),
    ...rowsAt("play"),
    ...rowsAt("past"),
    row("Settings", "Name, look, controls and keys", async () =>
      createElement((await import("./settings-screen.tsx")).SettingsScreen),
    ),
    ...(shell.canQuit ? [{ label: "Quit", choose: shell.back }] : []),
  ];
  return (
    <>
      {Demo && <Demo />}
      <Menu
        title="Ballpark"
        banner={shell.look.ascii ? undefined : LOGO}
        rows={rows}
        width={48}
        rowsAbove={Demo ? DEMO_SCORE_ROWS : 0}
        offer={offer}
      />
    </>
  );
}
