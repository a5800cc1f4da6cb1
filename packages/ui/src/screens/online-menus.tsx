// Hosting, joining and watching from the menu.

import { type Address, DEFAULT_PORT, messageOf } from "@ballpark/platform";
import type { GameEntry } from "@ballpark/play";
import { hostingConfigOf, REMOTE } from "@ballpark/play/match";
import { accept, invite, type LinkPurpose, startWatching, visitOf } from "@ballpark/play/online";
import { type ReactElement, useRef, useState } from "react";
import { useOnClose, useRemembered, useShell } from "../components/hooks.ts";
import { choiceRow, Menu, type Row } from "../components/menu.tsx";
import { freePort, leaveGame } from "./online-leaving.ts";
import { InvitationScreen, onlineScreenFor } from "./online-screens.tsx";
import { useOptionRows } from "./option-rows.ts";
import { WatchScreen } from "./watch-screen.tsx";

const NOT_TYPED = { port: `${DEFAULT_PORT}`, listen: "", page: true };
const ON_OFF = [
  [true, "on"],
  [false, "off"],
] as const;
const LONGEST_LINK = 2000;
const FIELDS = { port: '"Port"', listen: '"Listen on"' };

export function HostMenu(): ReactElement {
  const shell = useShell();
  const { library } = shell.context;
  // The menu is mounted anew on the way back, and "Listen on" must not fall back to all addresses.
  const [{ port, listen, page }, change] = useRemembered("hosting", NOT_TYPED);
  const isForOne = (id: string): boolean =>
    library.loaded.some(({ game, players }) => game.id === id && players === 1);
  const games = library.listed.filter(({ id }) => !isForOne(id));
  const rows = [
    ...games.map(({ id, title }) => ({
      label: title,
      about: "A friend joins from another machine",
      choose: () =>
        shell.showWhenReady("open", async () => (
          <HostScreen entry={await library.open(id)} port={port} listen={listen} page={page} />
        )),
    })),
    {
      label: "Port",
      value: port,
      edit: (port: string) => change({ port }),
      about: "The friend must be able to reach it",
    },
    {
      label: "Listen on",
      value: listen,
      edit: (listen: string) => change({ listen }),
      about: "An address of this machine; empty for all",
    },
    {
      ...choiceRow("Link", ON_OFF, page, (page) => change({ page })),
      about: "Lets a friend play in a browser",
    },
  ];
  return <Menu title="Host a game" rows={rows} />;
}

function HostScreen({
  entry,
  port,
  listen,
  page,
}: typeof NOT_TYPED & { entry: GameEntry }): ReactElement {
  const shell = useShell();
  const { context } = shell;
  const options = Object.entries(entry.options).filter(([, { isLocal }]) => !isLocal);
  const { rows, values } = useOptionRows(() => Object.fromEntries(options), { p2: REMOTE.who });
  const host = (): void =>
    shell.showWhenReady("replace", async () => {
      if (!/^\d+$/.test(port) || Number(port) > 65_535)
        throw new Error("The port must be a number up to 65535.");
      // A friend's page gets a module as it is now, so the host must not play an earlier save.
      const latest = entry.path ? await context.library.load(entry.path) : entry;
      const config = hostingConfigOf(context.platform, latest, values);
      const where = { port: Number(port), listen: listen.trim() || undefined, page };
      await freePort(shell);
      return <InvitationScreen invitation={await invite(context, latest, config, where, FIELDS)} />;
    });
  const first = { label: "Host", about: "You are Player 1", choose: host };
  return <Menu title={`Host ${entry.title}`} rows={[first, ...rows]} />;
}

export function JoinMenu(): ReactElement {
  const shell = useShell();
  const [addressText, setAddress] = useState("");
  const [typedCode, setCode] = useState("");
  const [busyRow, setBusyRow] = useState<string>();
  const isOpen = useRef(true);
  useOnClose(() => {
    isOpen.current = false;
  });

  const join = async (where: Address, code: string): Promise<void> => {
    const entries = await shell.context.library.loadAll();
    const joiner = { tell: shell.tell, isWaiting: () => isOpen.current };
    const game = await accept(shell.context, where, code, entries, joiner);
    const screen = await onlineScreenFor(game);
    if (isOpen.current) shell.replace(screen);
    else leaveGame(shell, game);
  };
  const watch = async (where: Address, code: string): Promise<void> => {
    const watching = await startWatching(shell.context, where, code);
    if (isOpen.current) shell.replace(<WatchScreen watching={watching} />);
    else watching.spectator.leave();
  };
  const callRow = (to: LinkPurpose, label: string, call: typeof join): Row => ({
    label: busyRow === label ? `${label}ing...` : label,
    about: `With the link to ${to}, or the code of the ${to} line`,
    async choose() {
      if (busyRow) return;
      setBusyRow(label);
      shell.tell(undefined);
      try {
        const { address, code } = visitOf(addressText, to, typedCode.trim());
        if (!code) throw new Error("Give the code that is on the host's screen.");
        await call(address, code);
      } catch (error) {
        setBusyRow(undefined);
        if (isOpen.current) shell.tell(messageOf(error));
      }
    },
  });
  const rows = [
    {
      label: "Address",
      value: addressText,
      edit: setAddress,
      maxLength: LONGEST_LINK,
      about: "The host's link, or its HOST:PORT",
    },
    {
      label: "Code",
      value: typedCode,
      edit: setCode,
      about: "What follows --code; a link needs none",
    },
    callRow("join", "Join", join),
    callRow("watch", "Watch", watch),
  ];
  return <Menu title="Join a game" rows={rows} />;
}
