import type { Preference, Values } from "@ballpark/play";
import { seconds } from "@ballpark/play";
import { botChoices, HUMAN, MACHINE } from "@ballpark/play/match";
import type { MatchRequest, Offer, Options } from "@ballpark/plugin";
import type { Level, PongConfig } from "@ballpark/pong";
import { bots, pong } from "@ballpark/pong";
import { COURTS, LEVELS } from "./levels.ts";

const CONTROLS = ["hold", "latch", "mouse"] as const;

export const PREFERENCES: Record<string, Preference> = {
  controls: {
    takes: "scheme",
    choices: CONTROLS,
    needMouse: ["mouse"],
    usage: `Pong's paddle: ${CONTROLS.join(", ")}`,
    label: "Pong controls",
    about: "A key changes this in a game too",
    offers: [
      ["hold", "hold a key"],
      ["latch", "tap to go, opposite key stops"],
      ["mouse", "follow the mouse"],
    ],
  },
  studentNumber: {
    takes: "text",
    isNumeral: true,
    usage: "shown on Pong's help screen",
    about: "Shown on Pong's help screen",
  },
};

function isVersus({ p2 = MACHINE.who }: Values): boolean {
  return p2 !== MACHINE.who;
}

export const PLAYER_OPTIONS: Options = {
  p1: { inMenu: () => false },
  p2: {
    default: MACHINE.who,
    usage: `first to 11 against human, ${botChoices({ bots })}`,
    label: "Mode",
    inMenu: (values) => ({
      about: isVersus(values) ? "First to 11, two clear" : "A point for each return",
    }),
    offers: [
      [MACHINE.who, "solo, ten lives"],
      ...Object.keys(bots).map((name): Offer => [name, `versus ${name} bot`]),
      [HUMAN, "versus a person"],
    ],
  },
};

export const OPTIONS: Options = {
  level: {
    takes: "1-4",
    min: 1,
    max: 4,
    usage: "1 Handball, 2 RoboPong, 3 Singularity, 4 Rails; in versus, 1 and 2 are the open court",
    offers: ([1, 2, 3, 4] as const).map((level) => [level, `${level} ${LEVELS[level].name}`]),
    inMenu(values) {
      const { level = 1 } = values as Chosen;
      if (!isVersus(values)) return { about: LEVELS[level].about };
      // Whichever number of the open court is chosen stays among the offers.
      const courts = [level === 2 ? 2 : 1, 3, 4] as const;
      const offers = courts.map((court): Offer => [court, COURTS[court].name]);
      return { label: "Court", about: COURTS[level].about, offers };
    },
  },
  countdown: {
    takes: "seconds",
    parse: seconds(60),
    usage: "the wait before a serve (default: 0.3)",
    inMenu: () => false,
  },
  lives: {
    takes: "n",
    min: 1,
    max: 9999,
    usage: "lives in the solo game (default: 10)",
    inMenu: () => false,
    isLocal: true,
  },
};

interface Chosen {
  readonly level?: Level;
  readonly lives?: number;
  /** In seconds. */
  readonly countdown?: number;
}

export function configFor(values: Values, { isSolo }: MatchRequest): Partial<PongConfig> {
  const { level, lives, countdown } = values as Chosen;
  if (!isSolo && lives !== undefined)
    throw new RangeError("versus has no lives. Leave out --lives or --versus.");
  const ticks = countdown === undefined ? undefined : Math.round(countdown * pong.stepsPerSecond);
  return { level, lives, countdown: ticks, versus: !isSolo };
}
