import type { Replay } from "@ballpark/core";
import { type BotName, bots, type GoldenGoalConfig } from "@ballpark/golden-goal";
import { type ReactElement, useState } from "react";
import { useShell } from "../../ui/hooks.ts";
import { choiceRow, Menu, OFF_ON, type Row } from "../../ui/menu.tsx";
import { HUMAN } from "../players.ts";
import { turnsOf } from "./match/turns.ts";
import { ReviewView } from "./review/review-view.tsx";
import { PlayScreen, SessionScreen } from "./screen/play-screen.tsx";
import { configFor, type GoldenGoalSetup, type Rules } from "./setup.ts";

export { PlayScreen, SessionScreen };

export function ReplayReview({
  replay,
  onClose,
}: {
  replay: Replay;
  onClose: () => void;
}): ReactElement {
  const [turns] = useState(() => turnsOf(replay));
  return (
    <ReviewView
      turns={turns}
      names={[replay.players[0].name, replay.players[1].name]}
      onClose={onClose}
    />
  );
}

type Who = typeof HUMAN | BotName;

const SITTERS = [
  [HUMAN, "a person"],
  ...(["easy", "medium", "hard", "perfect"] as const).map((name) => [name, `${name} bot`] as const),
] as const;
const KICK_OFFS = [
  ["1", "Player 1"],
  ["2", "Player 2"],
  ["random", "toss a coin"],
] as const;
const LENGTHS = [
  [undefined, "first goal wins"],
  [60, "1 minute"],
  [120, "2 minutes"],
  [300, "5 minutes"],
  [600, "10 minutes"],
] as const;
const SHOT_CLOCKS = [
  [10, "10 seconds"],
  [20, "20 seconds"],
  [0, "off"],
  [5, "5 seconds"],
] as const;
const LIMITS = [
  [undefined, "none (500 between bots)"],
  [20, "20"],
  [50, "50"],
  [100, "100"],
  [500, "500"],
] as const;

/** The rows that choose the rules. */
function ruleRows(rules: Rules, setRules: (rules: Rules) => void): Row[] {
  const row = <Name extends keyof Rules>(
    name: Name,
    label: string,
    options: readonly (readonly [Rules[Name], string])[],
    about: string,
  ): Row => ({
    ...choiceRow(label, options, rules[name] ?? options[0]?.[0], (value) =>
      setRules({ ...rules, [name]: value }),
    ),
    about,
  });
  return [
    row("kickoff", "Kick-off", KICK_OFFS, "Who starts with the ball"),
    row("time", "Match", LENGTHS, "In a timed match, most goals wins"),
    ...(rules.time
      ? [row("shotClock", "Shot clock", SHOT_CLOCKS, "The leader's time for each action")]
      : []),
    row("skill", "Skill", OFF_ON, "Each kick makes your next one truer"),
    row("maxActions", "Action limit", LIMITS, "The match ends on the score so far"),
  ];
}

export function SetupScreen({ seed }: { seed: string | undefined }): ReactElement {
  const shell = useShell();
  const [first, setFirst] = useState<Who>(HUMAN);
  const [second, setSecond] = useState<Who>("medium");
  const [rules, setRules] = useState<Rules>({ seed });
  const [coach, setCoach] = useState(false);
  const play = (): void => {
    const sitter = (who: Who): GoldenGoalSetup["sitters"][0] =>
      who === HUMAN ? { who } : { who, bot: bots[who] };
    const config = configFor(rules, first !== HUMAN && second !== HUMAN);
    shell.replace(
      <PlayScreen setup={{ config, sitters: [sitter(first), sitter(second)], seed, coach }} />,
    );
  };
  const rows = [
    { label: "Play", choose: play },
    { ...choiceRow<Who>("Player 1", SITTERS, first, setFirst), about: "Plays rightwards" },
    { ...choiceRow<Who>("Player 2", SITTERS, second, setSecond), about: "Plays leftwards" },
    { ...choiceRow("Coach", OFF_ON, coach, setCoach), about: "Ratings, hints and take-backs" },
    ...ruleRows(rules, setRules),
  ];
  return <Menu title="Golden Goal" rows={rows} />;
}

export function HostScreen({
  onHost,
}: {
  onHost: (config: Partial<GoldenGoalConfig>) => void;
}): ReactElement {
  const [rules, setRules] = useState<Rules>({});
  const host = {
    label: "Host",
    about: "You are Player 1",
    choose: () => onHost(configFor(rules, false)),
  };
  return <Menu title="Host Golden Goal" rows={[host, ...ruleRows(rules, setRules)]} />;
}
