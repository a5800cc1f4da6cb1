import type { Career, Rung } from "@ballpark/golden-goal-coach";
import { hexOf, plural } from "@ballpark/play";
import { Line, Target, Toned, useShell } from "@ballpark/ui";
import type { ReactElement } from "react";

interface LadderProps {
  readonly career: Career;
  readonly picked: Rung;
  /** Whether results are given in figures alone, as won-lost. */
  readonly isBrief: boolean;
  readonly rungHeight: number;
  readonly play: (rung: Rung) => void;
}

/** A row for each bot, the strongest at the top. */
export function Ladder({ career, picked, isBrief, rungHeight, play }: LadderProps): ReactElement {
  const { look } = useShell();
  const { forward } = look.symbols;
  // A rung with room for a border looks like the button that it is.
  const border = rungHeight < 3 ? undefined : look.ascii ? "classic" : "round";
  const rows = career.ladder.map((rung) => {
    const { bot, won } = rung;
    const isNext = career.hasLadder && rung === career.next;
    const standing = won > 0 ? "beaten" : isNext ? (isBrief ? "next" : "next to beat") : "";
    return (
      <Target
        key={bot}
        label={`Play the ${bot} bot: ${resultsOf(rung, false)}`}
        press={() => play(rung)}
        minHeight={rungHeight}
        borderStyle={border}
        borderColor={hexOf(look.palette[rung === picked ? "accent" : "border"])}
      >
        <Line>
          <Toned tone="accent">{rung === picked ? forward : " "}</Toned>
          <Toned tone={rung === picked ? "accent" : "text"} bold inverse={rung === picked}>
            {` ${bot.padEnd(8)}`}
          </Toned>{" "}
          <Toned tone={won > 0 ? "good" : "accent"}>{standing.padEnd(isBrief ? 7 : 14)}</Toned>
          <Toned tone="muted">{resultsOf(rung, isBrief)}</Toned>
        </Line>
      </Target>
    );
  });
  return <>{rows.reverse()}</>;
}

function resultsOf({ won, lost, drawn, uncounted }: Rung, isBrief: boolean): string {
  const hasResult = won + lost + drawn > 0;
  if (isBrief) return hasResult ? `${won}-${lost}` : "";
  const results = hasResult ? [`won ${won}, lost ${lost}, drew ${drawn}`] : [];
  if (uncounted > 0) results.push(`${plural(uncounted, "game")} did not count`);
  return results.join("; ") || "not played";
}
