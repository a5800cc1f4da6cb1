// Hosting and joining from the menu. Sockets are loaded only once they are needed.
import { type ReactElement, useRef, useState } from "react";
import { messageOf } from "../cli/errors.ts";
import { address } from "../cli/values.ts";
import type { AnyEntry, AnyScreens } from "../games/entry.ts";
import { DEFAULT_PORT } from "../net/address.ts";
import { useOnClose, useShell } from "../ui/hooks.ts";
import { Menu } from "../ui/menu.tsx";

export type LoadedGame = AnyScreens & { readonly entry: AnyEntry };

/** It outlives the menu, which is mounted anew on the way back, or "Listen on" would fall back to all addresses. */
let typed = { port: `${DEFAULT_PORT}`, listen: "" };

const FIELDS = { port: '"Port"', listen: '"Listen on"' };

export function HostMenu({ games }: { games: readonly LoadedGame[] }): ReactElement {
  const shell = useShell();
  const [{ port, listen }, setFields] = useState(typed);
  const change = (changes: Partial<typeof typed>): void => {
    typed = { ...typed, ...changes };
    setFields(typed);
  };
  const isOpening = useRef(false);
  const open = async (entry: AnyEntry, config: object): Promise<void> => {
    if (!/^\d+$/.test(port) || Number(port) > 65_535)
      throw new Error("The port must be a number up to 65535.");
    const asking = shell.screens.at(-1);
    const { invite } = await import("../net/invitations.ts");
    const { InvitationScreen } = await import("./online-screens.tsx");
    const invitation = await invite(
      entry,
      config,
      shell.settings,
      {
        port: Number(port),
        listen: listen.trim() || undefined,
      },
      FIELDS,
    );
    if (shell.screens.at(-1) === asking)
      shell.replace(<InvitationScreen invitation={invitation} />);
    else invitation.close();
  };
  const host = async (entry: AnyEntry, config: object): Promise<void> => {
    if (isOpening.current) return;
    isOpening.current = true;
    await open(entry, config).catch((error) => shell.tell(messageOf(error)));
    isOpening.current = false;
  };
  const rows = [
    ...games.map(({ entry, HostScreen }) => ({
      label: entry.title,
      about: "A friend joins from another machine",
      choose: () => shell.open(<HostScreen onHost={(config) => host(entry, config)} />),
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
  ];
  return <Menu title="Host a game" rows={rows} />;
}

export function JoinMenu({ games }: { games: readonly LoadedGame[] }): ReactElement {
  const shell = useShell();
  const [addressText, setAddress] = useState("");
  const [code, setCode] = useState("");
  const [isJoining, setJoining] = useState(false);
  const isOpen = useRef(true);
  useOnClose(() => {
    isOpen.current = false;
  });

  const join = async (): Promise<void> => {
    const where = address(addressText);
    if (!code.trim()) throw new Error("Give the code that is on the host's screen.");
    const { accept } = await import("../net/invitations.ts");
    const { onlineScreenFor } = await import("./online-screens.tsx");
    const game = await accept(
      where,
      code,
      games.map(({ entry }) => entry),
      shell.settings,
    );
    const screen = await onlineScreenFor(game);
    if (isOpen.current) shell.replace(screen);
    else game.connection.leave();
  };
  const choose = (): void => {
    if (isJoining) return;
    setJoining(true);
    shell.tell(undefined);
    join().catch((error) => {
      setJoining(false);
      shell.tell(messageOf(error));
    });
  };
  const rows = [
    {
      label: "Address",
      value: addressText,
      edit: setAddress,
      about: "HOST:PORT, as on the host's screen",
    },
    {
      label: "Code",
      value: code,
      edit: setCode,
      about: "What follows --code on the host's screen",
    },
    { label: isJoining ? "Joining..." : "Join", choose },
  ];
  return <Menu title="Join a game" rows={rows} />;
}
