// The menu's ways into what is stored: replays, records and the unfinished game.
import { basename } from "node:path";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { messageOf } from "../cli/errors.ts";
import { claimUnfinished } from "../games/continuation.ts";
import { MACHINE } from "../games/players.ts";
import type { Shell } from "../shell/shell.ts";
import { loadReplay, loadSummary } from "../storage/load-replay.ts";
import { recordLines } from "../storage/record-lines.ts";
import { loadRecords, type Records } from "../storage/records.ts";
import { type StoredGame, storedGames } from "../storage/replay-files.ts";
import { useShell } from "../ui/hooks.ts";
import { Menu, type Row } from "../ui/menu.tsx";
import { replayScreenFor } from "./replay-screen.tsx";

const LIST_WIDTH = 78;
const VERBS = { 1: "beat", 2: "lost to", draw: "drew with" } as const;

let isOpening = false;

/** Opens a screen that takes a moment to make, or says why it cannot be made. */
function openWhenReady(shell: Shell, make: () => Promise<ReactElement>): void {
  // A second Enter in the meantime must not claim a second game.
  if (isOpening) return;
  isOpening = true;
  make()
    .then(
      (screen) => shell.open(screen),
      (error) => shell.tell(messageOf(error)),
    )
    .finally(() => {
      isOpening = false;
    });
}

function watch(shell: Shell, path: string): void {
  openWhenReady(shell, async () => replayScreenFor(loadReplay(path)));
}

export function resumeLatest(shell: Shell): void {
  openWhenReady(shell, async () => {
    const game = claimUnfinished();
    if (!game) throw new Error("There is no unfinished game to resume.");
    const { PlayScreen } = await game.entry.screens();
    return <PlayScreen setup={game.setup} />;
  });
}

export function openReplays(shell: Shell): void {
  openWhenReady(shell, async () => {
    if (storedGames().length === 0)
      throw new Error("There are no replays yet. Every game that you play is kept here.");
    return <ReplaysScreen />;
  });
}

function isNarrow({ terminal }: Shell): boolean {
  return terminal.size.width < LIST_WIDTH;
}

function describe({ path }: StoredGame, isBrief: boolean): string {
  try {
    const { entry, players, end, started } = loadSummary(path);
    const date = new Date(started);
    // Moving by the zone's offset makes the ISO form show local time.
    const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toJSON() ?? "";
    const result = end ? end.score.join("-") : "unfinished";
    const verb = end && players[1].who !== MACHINE.who ? VERBS[end.winner] : "v";
    return [
      local.slice(5, isBrief ? 10 : 16).replace("T", " "),
      entry.title.padEnd(11),
      result.padEnd(5),
      `${players[0].name} ${verb} ${players[1].name}`,
    ].join(isBrief ? " " : "  ");
  } catch {
    return `Cannot be read: ${basename(path)}`;
  }
}

function ReplaysScreen(): ReactElement {
  const shell = useShell();
  const rows = useMemo(
    () =>
      storedGames().map((game): Row => {
        let label: string | undefined;
        return {
          // Read when the row is first shown, as there may be thousands.
          get label() {
            label ??= describe(game, isNarrow(shell));
            return label;
          },
          about: basename(game.path),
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
      void loadRecords().then(setRecords, (error) =>
        setRecords({ highScores: [], results: [], problems: [messageOf(error)] }),
      ),
    [],
  );
  const rows: Row[] = records
    ? [
        ...recordLines(records, isNarrow(shell) ? 8 : 16, shell.look.symbols.ellipsis).map(
          ({ text, replay }) => ({
            label: text,
            about: "Enter shows its replay",
            choose: () => watch(shell, replay),
          }),
        ),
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
