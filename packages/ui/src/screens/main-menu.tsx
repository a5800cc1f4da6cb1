import type { Context } from "@ballpark/play";
import { latestUnfinished } from "@ballpark/play/replays";
import type { ReactElement } from "react";
import { createElement, useEffect, useLayoutEffect, useState } from "react";
import { useShell } from "../components/hooks.ts";
import type { Row } from "../components/menu.tsx";
import { Menu } from "../components/menu.tsx";
import type { MenuItem, UiEntry } from "../match/game-screens.ts";
import type { Shell } from "../shell.ts";

const LOGO = [
  "█▀▄ ▄▀▄ █   █   █▀▄ ▄▀▄ █▀▄ █ ▄▀",
  "█▀▄ █▄█ █   █   █▄▀ █▄█ █▄▀ █▀▄ ",
  "█▄▀ █ █ █▄▄ █▄▄ █   █ █ █ █ █  █",
];

/** The demo's border, and its score. */
const DEMO_SCORE_ROWS = 2;

interface MainMenuProps {
  readonly Demo: (() => ReactElement) | undefined;
  readonly seed: string | undefined;
}

/** A row whose value may take a while to read. */
interface HomeRow extends Row {
  readonly read?: (() => Promise<string>) | undefined;
}

// What lies behind each row is loaded when it is chosen, so that the first frame waits for none of it.
const stored = () => import("./stored-screens.tsx");
const online = () => import("./online-menus.tsx");
const setup = () => import("./setup-screen.tsx");

export function MainMenu({ Demo, seed }: MainMenuProps): ReactElement {
  const shell = useShell();
  const [home, setHome] = useState<Home>();
  // A game that is left is stored as its screen goes, which is after this one has rendered.
  useLayoutEffect(() => setHome(homeOf(shell, seed)), [shell, seed]);
  const values = useValues(home?.rows);
  const title = onlyGameOf(shell.context)?.title;
  return (
    <>
      {Demo && <Demo />}
      {home && (
        <Menu
          title={title ?? "Ballpark"}
          banner={title || shell.look.ascii ? undefined : LOGO}
          rows={home.rows.map((row) =>
            row.read ? { ...row, isLate: true, value: values.get(row) ?? "" } : row,
          )}
          width={48}
          rowsAbove={Demo ? DEMO_SCORE_ROWS : 0}
          offer={home.offer}
        />
      )}
    </>
  );
}

/** What has been read so far. A row that cannot be read stays blank, and says why when it is chosen. */
function useValues(rows: readonly HomeRow[] | undefined): ReadonlyMap<Row, string> {
  const { platform } = useShell().context;
  const [values, setValues] = useState(new Map<Row, string>());
  useEffect(() => {
    const readRow = (row: HomeRow): void =>
      void row.read?.().then(
        (value) => setValues((before) => new Map(before).set(row, value)),
        () => {},
      );
    platform.soon(() => rows?.forEach(readRow));
  }, [platform, rows]);
  return values;
}

type Home = Pick<Parameters<typeof Menu>[0], "offer"> & { readonly rows: readonly HomeRow[] };

/** The rows are settled here, once for each visit, so that none moves under a finger. */
function homeOf(shell: Shell, seed: string | undefined): Home {
  const { context } = shell;
  const { library, platform } = context;
  const games: readonly UiEntry[] = library.loaded;
  const opening = (make: () => Promise<ReactElement>) => () => shell.showWhenReady("open", make);
  const row = (label: string, about: string, make: () => Promise<ReactElement>): Row => ({
    label,
    about,
    choose: opening(make),
  });
  const itemRow = (item: MenuItem): Row => row(item.label, item.about, () => item.open(shell));

  const gameRows = library.listed.flatMap(({ id, title, about, path }): HomeRow[] => {
    const entry = path === undefined ? games.find(({ game }) => game.id === id) : undefined;
    const place = async (): Promise<ReactElement> =>
      createElement((await setup()).SetupScreen, { entry: await library.open(id), seed });
    const play = async (): Promise<ReactElement> =>
      (await setup()).usualGame(shell, await library.open(id), seed);
    if (onlyGameOf(context))
      return [row("Play", about, play), row("Options", "Who plays, and how", place)];
    const waiting = entry?.extras?.todayItems?.(context) ?? [];
    return [
      {
        ...row(title, about, play),
        read: entry && (async () => (await setup()).usualOpponent(shell, entry, seed)),
        more: opening(place),
      },
      ...waiting.map((item) => ({
        ...itemRow(item),
        label: `  ${item.label}`,
        read: () => item.standing(shell),
      })),
    ];
  });

  const unfinished = unfinishedIn(context);
  const resumeRow = unfinished && {
    ...row("Resume", "Go on with your unfinished game", async () =>
      (await stored()).resumedScreen(context, unfinished.path),
    ),
    value: library.titleOf(unfinished.game),
    more: unfinished.hasOthers
      ? opening(async () => (await stored()).resumeScreen(context))
      : undefined,
  };
  // When that row comes or goes, the place that the cursor had is another row's.
  const screen = shell.screens.at(-1);
  if (screen && shell.memory.get("can resume") !== !!resumeRow) screen.cursor = 0;
  shell.memory.set("can resume", !!resumeRow);

  const onlineRows = [
    row("Host a game", "Play a friend on another machine", async () =>
      createElement((await online()).HostMenu),
    ),
    row("Join a game", "With a friend's address and code", async () =>
      createElement((await online()).JoinMenu),
    ),
  ];
  const rows = [
    ...(resumeRow ? [resumeRow] : []),
    ...gameRows,
    ...(platform.page ? [] : onlineRows),
    row("Replays", "Watch any game, or take it over", async () =>
      (await stored()).replaysScreen(context),
    ),
    row("Records", "High scores and results", async () =>
      createElement((await stored()).RecordsScreen),
    ),
    row("Settings", "Name, look, controls and keys", async () =>
      createElement((await import("./settings-screen.tsx")).SettingsScreen),
    ),
    ...(shell.canQuit ? [{ label: "Quit", choose: shell.back }] : []),
  ];
  const [offer] = games
    .flatMap(({ extras }) => extras?.menuItems ?? [])
    .flatMap((item) => {
      const offered = item.offer?.(shell);
      return offered ? [{ ...itemRow(item), ...offered }] : [];
    });
  return { rows, offer };
}

/** The plug-in that a page is for. The home screen is then that game's. */
function onlyGameOf({ library }: Context): UiEntry | undefined {
  return library.listed.length === 1 ? library.loaded.find(({ path }) => path) : undefined;
}

function unfinishedIn(context: Context): ReturnType<typeof latestUnfinished> {
  try {
    return latestUnfinished(context);
  } catch {
    // Replays says why the games cannot be listed.
    return undefined;
  }
}
