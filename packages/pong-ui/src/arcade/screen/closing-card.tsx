import { clockText } from "@ballpark/play/format.ts";
import type { Placing } from "@ballpark/play/replays/placing.ts";
import { arcade } from "@ballpark/pong";
import { Clock } from "@ballpark/rng-clock";
import { type Answer, Question } from "@ballpark/ui/components/dialog.tsx";
import { useShell } from "@ballpark/ui/components/hooks.ts";
import { Line } from "@ballpark/ui/components/text.tsx";
import { useHighScore } from "@ballpark/ui/match/high-score.tsx";
import { type ReactElement, useEffect } from "react";
import { bigText } from "../picture/big-text.ts";
import { nameOf } from "../words.ts";
import type { LiveRun } from "./live-run.ts";

const ENDINGS = { lives: "out of lives", time: "out of time", resignation: "given up" } as const;
const WIDTH = 40;
const FIREWORKS = { frames: 120, perSecond: 20 };

interface CardProps {
  readonly run: LiveRun;
  readonly onRematch: () => void;
}

/** The rank is added as soon as the records have been read. In a low window it is eight rows. */
export function ClosingCard({ run, onRematch }: CardProps): ReactElement {
  const { look, size, settings, back } = useShell();
  const { score, stage, bestRally, ticks, ending, config } = run.recorded.match.state;
  const placing = useHighScore(run.recorded);
  const isDailyBest = config.day > 0 && run.isBest;
  const cheer = placing?.rank === 1 ? "NEW BEST" : isDailyBest ? "BEST OF THE DAY" : undefined;
  useFireworks(run, cheer !== undefined && !look.reducedMotion);

  const isRoomy = size.height >= 17;
  const big = bigText(`${score[0]}`, isRoomy ? (size.height >= 40 ? 2 : 1) : 0, look);
  const digits = big.length > 1 ? big : [];
  const width = Math.max(WIDTH, digits[0]?.length ?? 0);
  const centred = (text: string): string => text.padStart((width + text.length) / 2).padEnd(width);
  const stars = look.ascii ? "***" : "★★★";
  const space = isRoomy && <Line> </Line>;
  const answers: Answer[] = [
    [["y"], "play again", onRematch],
    [["n", settings.keys.leave, "escape"], "leave", back],
  ];
  return (
    <Question title={`Game over: ${ENDINGS[ending ?? "lives"]}`} answers={answers}>
      {space}
      {digits.length > 0 &&
        Object.entries(digits).map(([row, line]) => (
          <Line key={row} tone={cheer ? "accent" : "text"}>
            {centred(line)}
          </Line>
        ))}
      {cheer && (
        <Line tone="accent" bold inverse>
          {centred(`${stars} ${cheer} ${stars}`)}
        </Line>
      )}
      <Line bold>
        {centred(`Score ${score[0]} in ${clockText(ticks / arcade.stepsPerSecond)}`)}
      </Line>
      <Line>{centred(`Stage ${stage.number}, ${nameOf(stage)}. Best rally ${bestRally}`)}</Line>
      <Line tone={placing ? "good" : "muted"}>{centred(standingOf(run, placing))}</Line>
      {space}
    </Question>
  );
}

function standingOf(run: LiveRun, placing: Placing | undefined): string {
  const { people, match, path } = run.recorded;
  if (people.length === 0) return "A bot's run has no rank";
  if (run.recorded.hasTag("seeded")) return "A run with a chosen seed has no rank";
  if (!run.isRanked || !path || match.state.score[0] === 0) return "This run has no rank";
  if (!placing) return "";
  const behind = (run.best ?? 0) - match.state.score[0];
  const daysBest = run.isTodays ? "today's best" : "that day's best";
  if (!placing.rank) return `${behind > 0 ? `${behind} behind` : "No better than"} ${daysBest}`;
  const best = match.config.day > 0 ? daysBest : "the best";
  return `Rank ${placing.rank} of ${placing.among}${behind > 0 ? `, ${behind} behind ${best}` : ""}`;
}

/** They end by themselves, so that a card which is left up costs nothing. */
function useFireworks(run: LiveRun, areOn: boolean): void {
  const { time, display } = useShell();
  useEffect(() => {
    if (!areOn) return undefined;
    let frame = 0;
    const clock = new Clock({
      time,
      ticksPerSecond: FIREWORKS.perSecond,
      onTick() {
        run.fireworks = ++frame / FIREWORKS.frames;
        if (frame >= FIREWORKS.frames) clock.pause();
      },
      onFrame: display.draw,
    });
    clock.start();
    return () => clock.pause();
  }, [run, areOn, time, display]);
}
