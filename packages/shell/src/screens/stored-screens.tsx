// The menu's ways into what is stored: replays, records and the unfinished game.
import type { Context } from "@ballpark/play/context.ts";
import { messageOf } from "@ballpark/play/errors.ts";
import { fileNameOf } from "@ballpark/play/format.ts";
import type { StoredGame } from "@ballpark/play/platform/store.ts";
import { gameLine } from "@ballpark/play/replays/game-lines.ts";
import { loadReplay } from "@ballpark/play/replays/load-replay.ts";
import { recordLines } from "@ballpark/play/replays/record-lines.ts";
import type { Records } from "@ballpark/play/replays/records.ts";
import { loadRecords } from "@ballpark/play/replays/records.ts";
import { claimUnfinished } from "@ballpark/play/replays/resume.ts";
import { type ReactElement, useEffect, useState } from "react";
import { playScreenFor } from "../match/play-screen.tsx";
import type { Shell } from "../shell.ts";
import { useShell } from "../ui/hooks.ts";
import { Menu, type Row } from "../ui/menu.tsx";
import { replayScreenFor } from "./replay-screen.tsx";

const LIST_WIDTH = 78;

function watch(shell: Shell, path: string): void {
  shell.showWhenReady("open", async () => {
    const loaded = await loadReplay(shell.context, path);
    if (loaded.excess) shell.context.notices.tell(loaded.excess);
    return replayScreenFor(loaded);
  });
}

/** Goes on with the unfinished game, or asks which if there are several. */
export async function resumeScreen(context: Context): Promise<ReactElement> {
  const games = context.platform.store.games().filter(({ status }) => status === "unfinished");
  return games.length > 1 ? <ResumeScreen games={games} /> : resumedScreen(context, undefined);
}

async function resumedScreen(context: Context, path: string | undefined): Promise<ReactElement> {
  const problems: string[] = [];
  const onProblem = (problem: string): void => void problems.push(problem);
  const game = await claimUnfinished(context, { path, onProblem });
  const none = path
    ? "That game cannot go on: it was online, or is open elsewhere."
    : "There is no unfinished game to resume.";
  if (!game) throw new Error(problems[0] ?? none);
  for (const problem of problems) context.notices.tell(problem);
  return playScreenFor(game.entry, game.setup);
}

function ResumeScreen({ games }: { readonly games: readonly StoredGame[] }): ReactElement {
  const shell = useShell();
  const resume = (path: string): void =>
    shell.showWhenReady("replace", () => resumedScreen(shell.context, path));
  return <GameList title="Resume which game?" games={games} onChoose={resume} />;
}

export function replaysScreen({ platform }: Context): ReactElement {
  if (platform.store.games().length === 0 && !platform.page)
    throw new Error("There are no replays yet. Every game that you play is kept here.");
  return <ReplaysScreen />;
}

function ReplaysScreen(): ReactElement {
  const shell = useShell();
  const [games] = useState(() => shell.context.platform.store.games());
  const { page } = shell.context.platform;
  const openFile = page && {
    label: "Open a file...",
    about: "A replay that was saved here, or in a terminal",
    choose: () =>
      void page.chooseFile().then(
        (path) => path && watch(shell, path),
        (error) => shell.tell(messageOf(error)),
      ),
  };
  return (
    <GameList
      title="Replays"
      games={games}
      onChoose={(path) => watch(shell, path)}
      first={openFile}
    />
  );
}

function isNarrow({ size }: Shell): boolean {
  return size.width < LIST_WIDTH;
}

interface GameListProps {
  readonly title: string;
  readonly games: readonly StoredGame[];
  readonly onChoose: (path: string) => void;
  readonly first?: Row | undefined;
}

function GameList({ title, games, onChoose, first }: GameListProps): ReactElement {
  const shell = useShell();
  const [rows] = useState(() =>
    games.map(
      ({ path }): Row => ({
        // Read when the row is shown, as there may be thousands.
        get label() {
          return lineOf(path);
        },
        about: fileNameOf(path),
        choose: () => onChoose(path),
      }),
    ),
  );
  const [lines] = useState(() => new Map<string, string>());
  function lineOf(path: string): string {
    const key = `${isNarrow(shell)} ${path}`;
    if (!lines.has(key)) lines.set(key, gameLine(shell.context, path, isNarrow(shell)));
    return lines.get(key) as string;
  }
  return <Menu title={title} rows={first ? [first, ...rows] : rows} width={LIST_WIDTH} />;
}

export function RecordsScreen(): ReactElement {
  const shell = useShell();
  const [records, setRecords] = useState<Records>();
  useEffect(
    () =>
      void loadRecords(shell.context).then(setRecords, (error) =>
        setRecords({ highScores: [], results: [], problems: [messageOf(error)] }),
      ),
    [shell],
  );
  const rows: Row[] = records
    ? [
        ...recordLines(
          shell.context.library,
          records,
          isNarrow(shell) ? 8 : 16,
          shell.look.symbols.ellipsis,
        ).map(({ text, replay }) => ({
          label: text,
          about: "Enter shows its replay",
          choose: () => watch(shell, replay),
        })),
        ...records.problems.map((problem) => ({
          label: "A file was left out",
          about: "Enter says which, and why",
          choose: () => shell.tell(problem),
        })),
      ]
    : [{ label: "Reading..." }];
  const none = {
    label: "No records yet",
    about: "Coached, seeded and taken-over games do not count",
  };
  return <Menu title="Records" rows={rows.length > 0 ? rows : [none]} width={LIST_WIDTH} />;
}
