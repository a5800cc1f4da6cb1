import type { Contestant } from "@ballpark/arena";
import { ofSeat, type Pair, type Player, type Seat } from "@ballpark/core";
import { distinctNames, publicNameOf } from "../bots/bot-names.ts";
import { botIn } from "../bots/search-steps.ts";
import type { GameEntry } from "../games/entry.ts";
import type { Settings } from "../settings/settings.ts";

/** Who sits in a seat. */
export interface Participant {
  /** `human`, `remote`, `machine`, the name of one of the game's bots, the path of a bot, or `exec:COMMAND`. */
  readonly who: string;
  /** The name that a bot was given. */
  readonly name?: string | undefined;
  readonly bot?: Contestant | undefined;
}

type Seated = Pair<Omit<Participant, "bot">>;

export const HUMAN = "human";

/** The other side of a network match. */
export const REMOTE = { who: "remote" } as const;

/** The second seat of a solo game, which the rules move themselves. */
export const MACHINE = { who: "machine" } as const;

/** The labels that Ballpark puts on replays. */
export type Tag =
  "coached" | "taken-over" | "seeded" | "network" | "claimed" | "abandoned" | "stepped";

/** Whether a game with these tags counts for the records. */
export function counts(tags: readonly string[]): boolean {
  return tags.every(
    (tag) => tag === ("network" satisfies Tag) || tag === ("claimed" satisfies Tag),
  );
}

/** The seats of the people at this keyboard. */
export function peopleIn({ participants }: { readonly participants: Seated }): Seat[] {
  return ([1, 2] as const).filter((seat) => ofSeat(participants, seat).who === HUMAN);
}

/** Whether seat 2 is left to the rules. */
export function isSolo({ participants }: { readonly participants: Seated }): boolean {
  return participants[1].who === MACHINE.who;
}

/** The bot that plays when none is named, and that stands in for one that a replay names. */
export function usualBot({ bots }: Pick<GameEntry, "bots">): string {
  const names = Object.keys(bots);
  return names.includes("medium") ? "medium" : (names[Math.floor(names.length / 2)] as string);
}

/** Whether someone can sit down again with no more than a replay's word for it. */
export function isAtHand(entry: GameEntry, who: string): boolean {
  return who === HUMAN || who === MACHINE.who || botIn(entry, who) !== undefined;
}

export function playersOf([first, second]: Seated, names: Pair<string>): Pair<Player> {
  return [
    { name: names[0], who: publicNameOf(first.who) },
    { name: names[1], who: publicNameOf(second.who) },
  ];
}

/** What to call each side. A lone person has the first name, whichever seat they take. */
export function namesOf(
  seated: Seated,
  { name, name2 }: Pick<Settings, "name" | "name2">,
): Pair<string> {
  const [first, second] = [seated[0].who, seated[1].who];
  const [one, two] = distinctNames([first, second]);
  const bots = [seated[0].name ?? one, seated[1].name ?? two];
  const nameOf = (who: string, seat: Seat): string => {
    if (who === HUMAN) return seat === 2 && first === HUMAN ? name2 : name;
    if (who === MACHINE.who) return "the machine";
    return `${bots[seat - 1]} bot${bots[0] === bots[1] ? ` ${seat}` : ""}`;
  };
  return [nameOf(first, 1), nameOf(second, 2)];
}

/** Whose view to draw: the one person's, or else that of the seat to act. */
export function viewerSeat(people: readonly Seat[], toAct: Seat | undefined): Seat {
  return (people.length === 1 ? people[0] : toAct) ?? 1;
}
