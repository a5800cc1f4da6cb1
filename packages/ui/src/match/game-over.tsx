import { isNarrow, keyLabel, plural, resignerIn, verdictIn, wrapped } from "@ballpark/play";
import type { RecordedMatch } from "@ballpark/play/match";
import { isSolo } from "@ballpark/play/match";
import { peerNews } from "@ballpark/play/online";
import type { Placing } from "@ballpark/play/replays";
import type { Best } from "@ballpark/plugin";
import { Viewer } from "@ballpark/plugin/host";
import { Clock } from "@ballpark/rng-clock";
import { Box } from "ink";
import { type ReactElement, type RefObject, useEffect, useState } from "react";
import { type Answer, Question } from "../components/dialog.tsx";
import { useKeys, useShell } from "../components/hooks.ts";
import { ShareDialog } from "../components/share-dialog.tsx";
import { type Hint, Hints, Line, useFit } from "../components/text.tsx";
import { Foot } from "./foot.tsx";
import { HighScoreLine, tableOf, useHighScore } from "./high-score.tsx";

const CENTRED_WIDTH = 40;
/** From this height, a card has a blank row above and below its picture and words. */
const ROOMY_HEIGHT = 17;
const CHEER = { frames: 120, perSecond: 20 };

interface GameOverProps {
  readonly recorded: RecordedMatch;
  readonly onRematch: () => void;
  /** The score that it had to beat. */
  readonly best?: Best | undefined;
  /** Is told how far the celebration of a new best has got. */
  readonly cheer?: RefObject<number | undefined>;
}

interface EndProps extends GameOverProps {
  readonly placing: Placing | undefined;
  readonly canAsk: boolean;
  readonly news: string | undefined;
}

/** The game's card, or else a row of keys. The place is added as soon as the records have been read. */
export function GameOver(props: GameOverProps): ReactElement {
  const { entry, connection } = props.recorded;
  const End = entry.gameOver ? Card : LastRow;
  return (
    <End
      {...props}
      placing={useHighScore(props.recorded)}
      canAsk={connection?.status !== "closed" && !connection?.wantsRematch.local}
      news={connection && peerNews(connection)}
    />
  );
}

function LastRow({ recorded, onRematch, placing, canAsk, news }: EndProps): ReactElement {
  const shell = useShell();
  const { leave } = shell.settings.keys;
  useKeys(
    ({ name }) => {
      if (name === leave || name === "escape") shell.back();
      else if (name === "r" && canAsk) onRematch();
    },
    { ignoresHeldKeys: true },
  );
  const again: Hint[] = canAsk ? [["r", isSolo(recorded.setup) ? "again" : "rematch"]] : [];
  return (
    <Foot>
      <Box flexShrink={0}>
        <Hints hints={[...again, [keyLabel(leave, shell.look), "leave"]]} />
      </Box>
      {news ? (
        <Line tone="good">{news}</Line>
      ) : (
        <HighScoreLine record={placing} beside={isNarrow(shell.size) ? 2 : 20} />
      )}
    </Foot>
  );
}

function Card({ recorded, onRematch, best, cheer, placing, canAsk, news }: EndProps): ReactElement {
  const { look, size, settings, back, context } = useShell();
  const fit = useFit();
  const { entry, match } = recorded;
  const { state, winner, steps } = match;
  const names = [fit(recorded.names[0], 20), fit(recorded.names[1], 20)] as const;
  const seen = new Viewer(recorded, recorded.people).state(state);
  const card = entry.gameOver?.({ state: seen, winner, names, look, size, steps }) ?? { lines: [] };
  const { title = "Game over", picture } = card;
  // A game's own words go by its state, which does not tell a resignation from a win.
  const isResigned = resignerIn(recorded.lastMove) && !isSolo(recorded.setup);
  const lines = isResigned ? [verdictIn(recorded) ?? ""] : card.lines;
  const [isSharing, setSharing] = useState(false);

  const score = match.game.score?.(state)[0] ?? 0;
  const day = tableOf(context, recorded)?.daily;
  const isDaily = day !== undefined;
  const isDaysBest = isDaily && best?.isAtStake && score > best.score;
  const honour = placing?.rank === 1 ? "NEW BEST" : isDaysBest ? "BEST OF THE DAY" : undefined;
  useCheer(cheer, honour !== undefined && !look.reducedMotion);

  if (isSharing) {
    const line = `Ballpark ${entry.title} ${day}: ${plural(score, "point")}`;
    return <ShareDialog line={line} onClose={() => setSharing(false)} />;
  }

  const room = size.width - 4;
  const pictureWidth = picture?.[0]?.length ?? 0;
  const width = Math.min(room, Math.max(CENTRED_WIDTH, pictureWidth));
  const centred = (text: string): string =>
    picture ? text.padStart((width + text.length) / 2).padEnd(width) : text;
  const row = (text: string): string =>
    isNarrow(size) ? wrapped(text, room).map(centred).join("\n") : fit(centred(text), room);
  const stars = look.ascii ? "***" : "★★★";
  const space = picture && size.height >= ROOMY_HEIGHT && <Line> </Line>;
  // A long table gives every score a rank, and a short one only the best few.
  const ranksAll = entry.isEndless;
  const leaveKeys = [settings.keys.leave, "n", "escape"];
  const answers: Answer[] = canAsk
    ? [
        [["y"], "play again", onRematch],
        [["n", ...leaveKeys], "leave", back],
      ]
    : [[leaveKeys, "leave", back]];
  if (isDaily && recorded.counts && recorded.people.length > 0)
    answers.push([["s"], "share", () => setSharing(true)]);
  return (
    <Question title={fit(title, room)} answers={answers}>
      {space}
      {pictureWidth <= room &&
        picture?.map((line, index) => (
          <Line key={index} tone={honour ? "accent" : "text"}>
            {centred(line)}
          </Line>
        ))}
      {!ranksAll && <HighScoreLine record={placing} beside={4} />}
      {ranksAll && honour && (
        <Line tone="accent" bold inverse>
          {row(`${stars} ${honour} ${stars}`)}
        </Line>
      )}
      {lines.map((line, index) => (
        <Line key={index} bold={picture && index === 0}>
          {row(!picture && canAsk && index === lines.length - 1 ? `${line} Play again?` : line)}
        </Line>
      ))}
      {ranksAll && (
        <Line tone={placing ? "good" : "muted"}>
          {row(whyUnranked(recorded, score) ?? standingOf(placing, score, best, isDaily))}
        </Line>
      )}
      {news && <Line tone="good">{news}</Line>}
      {space}
    </Question>
  );
}

function whyUnranked(recorded: RecordedMatch, score: number): string | undefined {
  if (recorded.people.length === 0) return "A bot's run has no rank";
  if (recorded.hasTag("seeded")) return "A run with a chosen seed has no rank";
  return recorded.counts && recorded.path && score > 0 ? undefined : "This run has no rank";
}

function standingOf(
  placing: Placing | undefined,
  score: number,
  best: Best | undefined,
  isDaily: boolean,
): string {
  if (!placing) return "";
  const behind = (best?.score ?? 0) - score;
  const leader = isDaily ? (best?.isTodays ? "today's best" : "that day's best") : "the best";
  if (!placing.rank) return `${behind > 0 ? `${behind} behind` : "No better than"} ${leader}`;
  return `Rank ${placing.rank} of ${placing.among}${behind > 0 ? `, ${behind} behind ${leader}` : ""}`;
}

/** It ends by itself, so that a card which is left up costs nothing. */
function useCheer(cheer: GameOverProps["cheer"], isOn: boolean): void {
  const { time, display } = useShell();
  useEffect(() => {
    if (!isOn || !cheer) return undefined;
    let frame = 0;
    const clock = new Clock({
      time,
      ticksPerSecond: CHEER.perSecond,
      onTick() {
        cheer.current = ++frame / CHEER.frames;
        if (frame >= CHEER.frames) clock.pause();
      },
      onFrame: display.draw,
    });
    clock.start();
    return () => clock.pause();
  }, [cheer, isOn, time, display]);
}
