import { useShell } from "@ballpark/shell/ui/hooks.ts";
import { Line, Toned } from "@ballpark/shell/ui/text.tsx";
import type { ReactElement } from "react";
import type { Career, Rung } from "./career.ts";

interface LadderProps {
  readonly career: Career;
  readonly picked: Rung;
  /** Whether results are given in figures alone, as won-lost. */
  readonly isBrief: boolean;
}

/** A row for each bot, the strongest at the top. */
export function Ladder({ career, picked, isBrief }: LadderProps): ReactElement {
  const { forward } = useShell().look.symbols;
  const rows = career.ladder.map((rung) => {
    const { bot, won, lost, drawn } = rung;
    const isNext = career.hasLadder && rung === career.next;
    const standing = won > 0 ? "beaten" : isNext ? (isBrief ? "next" : "next to beat") : "";
    const results = isBrief ? `${won}-${lost}` : `won ${won}, lost ${lost}, drew ${drawn}`;
    return (
      <Line key={bot}>
        <Toned tone="accent">{rung === picked ? forward : " "}</Toned>
        <Toned tone={rung === picked ? "accent" : "text"} bold inverse={rung === picked}>
          {` ${bot.padEnd(8)}`}
        </Toned>{" "}
        <Toned tone={won > 0 ? "good" : "accent"}>{standing.padEnd(isBrief ? 7 : 14)}</Toned>
        <Toned tone="muted">{won + lost + drawn > 0 ? results : isBrief ? "" : "not played"}</Toned>
      </Line>
    );
  });
  return <>{rows.reverse()}</>;
}
