// A game's own menu, and the game that one press on the home screen starts.

import type { Values } from "@ballpark/play";
import { offersOf, SETUPS, stillOffered } from "@ballpark/play";
import { seatOption, setupOf } from "@ballpark/play/match";
import type { Option, Options } from "@ballpark/plugin";
import { configForTwo, countPlayers } from "@ballpark/plugin/host";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { useShell } from "../components/hooks.ts";
import { Menu } from "../components/menu.tsx";
import type { UiEntry } from "../match/game-screens.ts";
import { playScreenFor } from "../match/play-screen.tsx";
import type { Shell } from "../shell.ts";
import { onOffer, useOptionRows } from "./option-rows.ts";

type Seed = string | undefined;

/** Play, what the game brings of its own, and its options, which are kept as they are changed. */
export function SetupScreen({ entry, seed }: { entry: UiEntry; seed: Seed }): ReactElement {
  const shell = useShell();
  const [last] = useState(() => lastChosen(shell, entry, seed));
  const { rows, values } = useOptionRows((chosen) => optionsFor(entry, chosen), { seed }, last);
  const chosen = stillOffered(allOptions(entry, seed), values);
  useLayoutEffect(() => {
    if (JSON.stringify(chosen) !== JSON.stringify(lastChosen(shell, entry, seed)))
      shell.context.progress.update(SETUPS, (setups) => ({ ...setups, [entry.game.id]: chosen }));
  }, [JSON.stringify(chosen)]);
  const play = (): void => shell.showWhenReady("replace", () => gameWith(shell, entry, values));
  const own = (entry.extras?.menuItems ?? []).map(({ label, about, open }) => ({
    label,
    about,
    choose: () => shell.showWhenReady("open", () => open(shell)),
  }));
  return (
    <Menu
      title={entry.title}
      rows={[{ label: "Play", about: "With the options below", choose: play }, ...own, ...rows]}
    />
  );
}

/** A game as its menu would start it. */
export function usualGame(shell: Shell, entry: UiEntry, seed: Seed): Promise<ReactElement> {
  return gameWith(shell, entry, usualValues(shell, entry, seed));
}

/** Whom that game is against, unless that goes without saying. */
export async function usualOpponent(shell: Shell, entry: UiEntry, seed: Seed): Promise<string> {
  const values = usualValues(shell, entry, seed);
  const who = await opponentIn(shell, entry, values);
  if (who === undefined) return "";
  if (values.p2 === undefined) return `next: ${who}`;
  return offersOf(seatOption(entry, "p2")).find(([value]) => value === who)?.[1] ?? "";
}

async function gameWith(shell: Shell, entry: UiEntry, values: Values): Promise<ReactElement> {
  const p2 = await opponentIn(shell, entry, values);
  return playScreenFor(entry, await setupOf(shell.context, entry, { ...values, p2 }));
}

async function opponentIn(
  shell: Shell,
  entry: UiEntry,
  { p2, seed }: Values,
): Promise<Values[string]> {
  return p2 ?? (seed === undefined ? entry.extras?.nextToBeat?.(shell) : undefined);
}

function usualValues(shell: Shell, entry: UiEntry, seed: Seed): Values {
  const last = { ...lastChosen(shell, entry, seed), seed };
  return { seed, ...onOffer(optionsFor(entry, last), last).values };
}

function lastChosen({ context }: Shell, entry: UiEntry, seed: Seed): Values {
  return stillOffered(allOptions(entry, seed), context.progress.read(SETUPS)[entry.game.id]);
}

function allOptions(entry: UiEntry, seed: Values[string]): Options {
  const p2 = seatOption(entry, "p2");
  const hasLadder = entry.extras?.nextToBeat && seed === undefined;
  return { p1: seatOption(entry, "p1"), p2: hasLadder ? withLadder(p2) : p2, ...entry.options };
}

/** Without a value, the seat is the next bot's. */
function withLadder({ default: _, ...seat }: Option): Option {
  return { ...seat, offers: [[undefined, "next bot to beat"], ...offersOf(seat)] };
}

function optionsFor(entry: UiEntry, values: Values): Options {
  const all = allOptions(entry, values.seed);
  const { p2: _, ...alone } = all;
  try {
    return countPlayers(entry, configForTwo(entry, values)) === 2 ? all : alone;
  } catch {
    // Play says what is wrong with these options.
    return all;
  }
}
