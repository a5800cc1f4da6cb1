import type { Rung } from "@ballpark/golden-goal-coach";
import { type PuzzleSummary, puzzleSummary } from "@ballpark/golden-goal-coach/puzzles";
import { accuracyInWords } from "@ballpark/golden-goal-coach/review";
import { plural, wrapped } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import type { Shell } from "@ballpark/ui";
import { type Hint, Hints, Line, Toned, useKeys, useShell, WindowCanvas } from "@ballpark/ui";
import { Box } from "ink";
import { type ReactElement, type ReactNode, useState } from "react";
import { At, Bar, NARROW } from "../review/parts.tsx";
import { useWork } from "../review/use-work.ts";
import { drawTrend, formAfter, GAMES_IN_FORM } from "./draw-trend.ts";
import { Ladder } from "./ladder.tsx";
import { careerIn, gameAgainst } from "./next-bot.ts";
import { progressLayout } from "./progress-layout.ts";

const NO_GAMES = "Finish a game without the coach, and its accuracy is plotted here.";

export function progressScreen(): ReactElement {
  return <ProgressScreen />;
}

function play(shell: Shell, { bot }: Rung): void {
  shell.showWhenReady("open", () => gameAgainst(shell, bot));
}

function ProgressScreen(): ReactElement {
  const shell = useShell();
  const { look, size, isTouched } = shell;
  const [career] = useState(() => careerIn(shell));
  const [puzzles] = useState(() => puzzleSummary(shell.context));
  const { reached } = useWork(() => career.read());
  const [chosen, choose] = useState<Rung>();
  const { ladder, accuracies, unreadable } = career;
  const isRead = reached === Infinity;
  const picked = chosen ?? career.next ?? (ladder.at(-1) as Rung);
  const layout = progressLayout(size, shell.targetSize);
  const { page, plot, isBrief } = layout;

  useKeys(({ name }) => {
    const step = name === "up" ? 1 : -1;
    if (name === "up" || name === "down") choose(ladder[ladder.indexOf(picked) + step] ?? picked);
    else if (name === "enter") play(shell, picked);
    else if (name === "escape" || name === shell.settings.keys.leave) shell.back();
  });

  const beaten = ladder.filter(({ won }) => won > 0).length;
  const status = !isRead
    ? `Reading${reached > 0 ? ` ${plural(reached, "replay")}` : ""}...`
    : unreadable > 0
      ? `${plural(unreadable, "file")} could not be read`
      : "";
  const keys: Hint[] = [
    [`${look.symbols.up}/${look.symbols.down}`, "pick"],
    ["Enter", page.width < NARROW ? "play" : `play the ${picked.bot} bot`],
  ];
  const hintWidth = Math.min(40, plot.width - 7);
  const hint = wrapped(NO_GAMES, hintWidth);
  return (
    <>
      <WindowCanvas draw={(cells) => drawTrend(cells, plot, accuracies, look)} />
      <At {...page}>
        <Box justifyContent="space-between">
          <Line tone="accent" bold>
            Progress{(!status || page.width >= NARROW) && " in Golden Goal"}
          </Line>
          <Line tone="muted">{status}</Line>
        </Box>
      </At>
      <At {...layout.ladder}>
        <Heading name="Bots">
          {beaten < ladder.length ? `${beaten} of ${ladder.length}` : "all"} beaten
          {isTouched && layout.ladder.width > 36 && ": tap one to play"}
        </Heading>
        <Ladder
          career={career}
          picked={picked}
          isBrief={isBrief}
          rungHeight={layout.rungHeight}
          play={(rung) => play(shell, rung)}
        />
      </At>
      <At {...plot} y={plot.y - 1}>
        <Heading name="Accuracy">{formInWords(accuracies, isBrief)}</Heading>
      </At>
      {isRead && accuracies.length === 0 && (
        <At
          x={plot.x + 6 + Math.floor((plot.width - 7 - hintWidth) / 2)}
          y={plot.y + Math.floor((plot.height - hint.length) / 2)}
          width={hintWidth}
        >
          <Toned tone="muted">{hint.join("\n")}</Toned>
        </At>
      )}
      {!isBrief && accuracies.length > 0 && (
        <At x={plot.x + 5} y={plot.y + plot.height} width={plot.width - 5}>
          <Box justifyContent="space-between">
            <Line tone="muted">{plural(accuracies.length, "game")}, the latest on the right</Line>
            <Line tone="muted">
              <Toned tone="team1">{look.ascii ? "o" : "•"}</Toned> a game{"  "}
              <Toned tone="accent">{look.ascii ? "--" : "──"}</Toned> mean of {GAMES_IN_FORM}
            </Line>
          </Box>
        </At>
      )}
      <At {...layout.puzzles}>
        <Puzzles {...puzzles} {...layout.puzzles} />
      </At>
      <At {...page} y={page.y + page.height - 1}>
        <Hints hints={[...(isTouched ? [] : keys), ["Esc", "back"]]} />
      </At>
    </>
  );
}

function Heading({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <Line>
      <Toned bold>{name}</Toned>
      {"  "}
      <Toned tone="muted">{children}</Toned>
    </Line>
  );
}

function formInWords(accuracies: readonly number[], isBrief: boolean): string {
  const { length } = accuracies;
  if (length === 0) return "";
  const games =
    length === 1 ? "game" : `${Math.min(length, GAMES_IN_FORM)}${isBrief ? "" : " games"}`;
  const form = `${accuracyInWords(formAfter(accuracies, length))} in ${isBrief ? "" : "your "}last ${games}`;
  if (isBrief || length < 2 * GAMES_IN_FORM) return form;
  return `${form}, ${accuracyInWords(formAfter(accuracies, length - GAMES_IN_FORM))} in the ${GAMES_IN_FORM} before`;
}

function Puzzles({
  solved,
  total,
  streak,
  bestStreak,
  width,
  height,
}: PuzzleSummary & Size): ReactElement {
  const count = `${solved} of ${total} solved `;
  const streaks = ` streak ${streak}, best ${bestStreak}`;
  const after = height === 1 ? streaks : "";
  const length = Math.max(0, width - "Puzzles  ".length - count.length - after.length);
  return (
    <>
      <Heading name="Puzzles">
        {count}
        <Bar share={solved / total} length={length} tone="good" />
        {after}
      </Heading>
      {!after && <Line tone="muted">{" ".repeat("Puzzles ".length) + streaks}</Line>}
    </>
  );
}
