// The rows of Settings that save everything and load it. A terminal has no dialogue for files, so it asks for a path.

import { messageOf, stampOf } from "@ballpark/platform";
import { loadBackup, MAX_BACKUP_BYTES, saveBackup } from "@ballpark/play/backup";
import { type ReactElement, useState } from "react";
import { Menu, type Row } from "../components/menu.tsx";
import type { Shell } from "../shell.ts";

const SAVE = { label: "Save everything", about: "Settings, progress and replays" };
const LOAD = { label: "Load everything", about: "Adds a saved file to what is here" };
const LONGEST_PATH = 1024;

export function backupRows(shell: Shell): Row[] {
  const { platform } = shell.context;
  const { page } = platform;
  const name = (): string => `ballpark-${stampOf(platform.date()).slice(0, 15)}.json`;
  const save = (path: string): void => run(shell, "Saving...", saveBackup, path);
  const load = (path: string): void => run(shell, "Loading...", loadBackup, path);
  if (!page)
    return [
      {
        ...SAVE,
        choose: () => shell.open(<PathMenu {...SAVE} verb="Save" path={name()} use={save} />),
      },
      { ...LOAD, choose: () => shell.open(<PathMenu {...LOAD} verb="Load" path="" use={load} />) },
    ];
  const choose = (): void =>
    void page.chooseFile(MAX_BACKUP_BYTES).then(
      (path) => path && load(path),
      (error) => shell.tell(messageOf(error)),
    );
  return [
    { ...SAVE, choose: () => save(name()) },
    { ...LOAD, choose },
  ];
}

/** One at a time, or two loads would each add the same games. */
function run(shell: Shell, meanwhile: string, work: typeof saveBackup, path: string): void {
  shell.tell(meanwhile);
  const before = Promise.resolve(shell.memory.get("backup"));
  const done = before.then(() => work(shell.context, path)).catch(messageOf);
  shell.memory.set("backup", done.then(shell.tell));
}

interface PathMenuProps {
  readonly label: string;
  readonly about: string;
  readonly verb: string;
  readonly path: string;
  use(path: string): void;
}

function PathMenu({ label, about, verb, path, use }: PathMenuProps): ReactElement {
  const [typed, edit] = useState(path);
  // A file that is dropped on a terminal comes in quotes.
  const choose = (): void => use(typed.trim().replace(/^(["'])(.*)\1$/, "$2"));
  const rows = [
    { label: "File", about: "Its name or its path", value: typed, edit, maxLength: LONGEST_PATH },
    ...(typed.trim() ? [{ label: verb, about, choose }] : []),
  ];
  return <Menu title={label} rows={rows} />;
}
