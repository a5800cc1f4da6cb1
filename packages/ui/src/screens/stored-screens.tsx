// The menu's ways into what is stored: replays, records and the unfinished game.

import type { StoredGame } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import { fileNameOf, isNarrow } from "@ballpark/play";
import { usualBot } from "@ballpark/play/match";
import type { Records } from "@ballpark/play/replays";
import {
  claimUnfinished,
  distinctGames,
  gameColumns,
  loadRecords,
  loadReplay,
  type Resumable,
  recordLines,
  resumeCall,
  whyNoRecords,
} from "@ballpark/play/replays";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Question } from "../components/dialog.tsx";
import { useShell } from "../components/hooks.ts";
import { Menu, type Row } from "../components/menu.tsx";
import { Line, useFit } from "../components/text.tsx";
import { playScreenFor } from "../match/play-screen.tsx";
import type { Shell } from "../shell.ts";
import { replayScreenFor } from "./replay-screen.tsx";

const LIST_WIDTH = 78;

function watch(shell: Shell, path: string): void {
  shell.showWhenReady("open", async () => {
    const loaded = await loadReplay(shell.context, path);
    if (loaded.excess) shell.context.notices.tell(loaded.excess);
    return replayScreenFor(shell.context.platform, loaded);
  });
}

export function resumeScreen({ platform }: Context): ReactElement {
  return <ResumeScreen games={platform.store.games("unfinished")} />;
}

export async function resumedScreen(context: Context, path: string): Promise<ReactElement> {
  const problems: string[] = [];
  const onProblem = (problem: string): void => void problems.push(problem);
  const game = await claimUnfinished(context, { path, onProblem });
  const none = "That game cannot go on: it was online, has no move, or is open elsewhere.";
  if (!game) throw new Error(problems[0] ?? none);
  return game.missing.length > 0 ? (
    <StandInQuestion {...game} />
  ) : (
    playScreenFor(game.entry, game.setup)
  );
}

/** Says how to go on with a game that needs a bot of the player's own, and offers a stand-in. */
export function StandInQuestion({ entry, setup, missing }: Resumable): ReactElement {
  const shell = useShell();
  const fit = useFit();
  const standIn = (): void => shell.showWhenReady("replace", () => playScreenFor(entry, setup));
  return (
    <Question
      title={`This game needs ${fit(missing.map(({ who }) => who).join(" and "), 38)}`}
      answers={[
        [["y"], `let ${fit(usualBot(entry), 16)} stand in`, standIn],
        [["n", "escape", shell.settings.keys.leave], "leave", shell.back],
      ]}
    >
      <Line>To go on with it, name your bot:</Line>
      <Line bold>{resumeCall(missing)}</Line>
      <Line tone="muted">A stand-in starts a new game, which sets no record.</Line>
      <Line tone="muted">The stored game stays as it is.</Line>
    </Question>
  );
}

function ResumeScreen({ games }: { readonly games: readonly StoredGame[] }): ReactElement {
  const shell = useShell();
  const resume = (path: string): void =>
    shell.showWhenReady("replace", () => resumedScreen(shell.context, path));
  return <GameList title="Resume which game?" games={games} onChoose={resume} />;
}

export function replaysScreen({ platform }: Context): ReactElement {
  const [any] = platform.store.eachGame();
  if (!any && !platform.page)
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

/** Whether a row says only how a game went, and the rest is in the line about it. */
function isSplit({ size, isTouched }: Shell): boolean {
  return isTouched || isNarrow(size);
}

function isBrief({ size, isTouched }: Shell): boolean {
  return !isTouched && size.width < LIST_WIDTH;
}

interface GameListProps {
  readonly title: string;
  readonly games: readonly StoredGame[];
  readonly onChoose: (path: string) => void;
  readonly first?: Row | undefined;
}

function GameList({ title, games, onChoose, first }: GameListProps): ReactElement {
  const shell = useShell();
  const [listed, setListed] = useState(games);
  useEffect(() => {
    // The list shows at once, and loses its copies when every file has been read.
    let isShown = true;
    void distinctGames(shell.context, games, () => isShown).then((distinct) => {
      if (isShown && distinct.length < games.length) setListed(distinct);
    });
    return () => {
      isShown = false;
    };
  }, [shell, games]);
  const rows = useMemo(() => {
    const own = listed.map(({ path }) => new GameRow(shell, path, onChoose));
    return first ? [first, ...own] : own;
  }, [listed, isBrief(shell)]);
  return <Menu title={title} rows={rows} width={LIST_WIDTH} />;
}

/** It reads its file when it is shown, as there may be thousands. */
class GameRow implements Row {
  readonly choose: () => void;
  readonly #shell: Shell;
  readonly #path: string;
  #read: string[] | undefined;

  constructor(shell: Shell, path: string, onChoose: (path: string) => void) {
    this.#shell = shell;
    this.#path = path;
    this.choose = () => onChoose(path);
  }

  get label(): string {
    return this.#columns.slice(isSplit(this.#shell) ? -1 : 0).join("  ");
  }

  get about(): string {
    if (!isSplit(this.#shell)) return fileNameOf(this.#path);
    return this.#columns
      .slice(0, -1)
      .map((text) => text.trim())
      .join(", ");
  }

  get #columns(): string[] {
    this.#read ??= gameColumns(this.#shell.context, this.#path, isBrief(this.#shell));
    return this.#read;
  }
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
          isBrief(shell) ? 8 : 16,
          shell.look.symbols.ellipsis,
        ).map(({ text, subject, record, replay }) => ({
          label: isSplit(shell) ? record : text,
          about: shell.isTouched ? subject : isSplit(shell) ? text : "Enter shows its replay",
          choose: () => watch(shell, replay),
        })),
        ...records.problems.map((problem) => ({
          label: "A file was left out",
          about: `${shell.isTouched ? "A tap" : "Enter"} says which, and why`,
          choose: () => shell.tell(problem),
        })),
      ]
    : [{ label: "Reading..." }];
  if (rows.length === 0) rows.push({ label: "No records yet", about: whyNoRecords(shell.context) });
  return <Menu title="Records" rows={rows} width={LIST_WIDTH} />;
}
