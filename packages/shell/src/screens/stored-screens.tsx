// The menu's ways into what is stored: replays, records and the unfinished game.
import { textWidth } from "@ballpark/ascii-renderer";
import type { Context } from "@ballpark/play/context.ts";
import { messageOf } from "@ballpark/play/errors.ts";
import { fileNameOf } from "@ballpark/play/format.ts";
import { MACHINE } from "@ballpark/play/match/participants.ts";
import type { StoredGame } from "@ballpark/play/platform/store.ts";
import { loadReplay, loadSummary } from "@ballpark/play/replays/load-replay.ts";
import { recordLines } from "@ballpark/play/replays/record-lines.ts";
import type { Records } from "@ballpark/play/replays/records.ts";
import { loadRecords } from "@ballpark/play/replays/records.ts";
import { claimUnfinished } from "@ballpark/play/replays/resume.ts";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { playScreenFor } from "../match/play-screen.tsx";
import type { Shell } from "../shell.ts";
import { useShell } from "../ui/hooks.ts";
import { Menu, type Row } from "../ui/menu.tsx";
import { replayScreenFor } from "./replay-screen.tsx";

const LIST_WIDTH = 78;
const VERBS = { 1: "beat", 2: "lost to", draw: "drew with" } as const;

function watch(shell: Shell, path: string): void {
  shell.showWhenReady("open", async () => {
    const loaded = await loadReplay(shell.context, path);
    if (loaded.excess) shell.context.notices.tell(loaded.excess);
    return replayScreenFor(loaded);
  });
}

export async function resumedScreen(context: Context): Promise<ReactElement> {
  const problems: string[] = [];
  const game = await claimUnfinished(context, { onProblem: (problem) => problems.push(problem) });
  if (!game) throw new Error(problems[0] ?? "There is no unfinished game to resume.");
  for (const problem of problems) context.notices.tell(problem);
  return playScreenFor(game.entry, game.setup);
}

export function replaysScreen({ platform }: Context): ReactElement {
  if (platform.store.games().length === 0)
    throw new Error("There are no replays yet. Every game that you play is kept here.");
  return <ReplaysScreen />;
}

function isNarrow({ size }: Shell): boolean {
  return size.width < LIST_WIDTH;
}

function describe(context: Context, { path }: StoredGame, isBrief: boolean): string {
  try {
    const { game, players, end, started } = loadSummary(context, path);
    const date = new Date(started);
    // Moving by the zone's offset makes the ISO form show local time.
    const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toJSON() ?? "";
    const title = context.library.titleOf(game);
    const result = end ? end.score.join("-") : "unfinished";
    const verb = end && players[1].who !== MACHINE.who ? VERBS[end.winner] : "v";
    return [
      local.slice(5, isBrief ? 10 : 16).replace("T", " "),
      title + " ".repeat(Math.max(0, 11 - textWidth(title))),
      result.padEnd(5),
      `${players[0].name} ${verb} ${players[1].name}`,
    ].join(isBrief ? " " : "  ");
  } catch {
    return `Cannot be read: ${fileNameOf(path)}`;
  }
}

function ReplaysScreen(): ReactElement {
  const shell = useShell();
  const rows = useMemo(
    () =>
      shell.context.platform.store.games().map((game): Row => {
        let label: string | undefined;
        return {
          // Read when the row is first shown, as there may be thousands.
          get label() {
            label ??= describe(shell.context, game, isNarrow(shell));
            return label;
          },
          about: fileNameOf(game.path),
          choose: () => watch(shell, game.path),
        };
      }),
    [shell],
  );
  return <Menu title="Replays" rows={rows} width={LIST_WIDTH} />;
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
