import { otherSeat, resignation } from "@ballpark/core";
import { bots, type GoldenGoalConfig } from "@ballpark/golden-goal";
import { Box } from "ink";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { systemTime } from "../../system-time.ts";
import { type Answer, PauseDialog, Question } from "../../ui/dialog.tsx";
import {
  useBackdrop,
  useChanges,
  useInterruption,
  useKeys,
  useMouseTracking,
  useOnClose,
  useShell,
} from "../../ui/hooks.ts";
import { type Hint, Hints, Line, useFit } from "../../ui/text.tsx";
import type { Setup } from "../entry.ts";
import { freshSeed, HUMAN, namesOf, rematchSeed } from "../players.ts";
import { commentOn, verdict } from "./commentary.ts";
import { Director } from "./director.ts";
import { drawPitch } from "./draw-pitch.ts";
import { GoldenGoalHelp } from "./help.tsx";
import { PitchLayout } from "./pitch-layout.ts";
import { promptFor } from "./prompt.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { Table } from "./table.ts";
import { useChooser } from "./use-chooser.ts";

type Hold = "help" | "pause" | "leave";

export function PlayScreen({ setup }: { setup: Setup<GoldenGoalConfig> }): ReactElement {
  const shell = useShell();
  const fit = useFit();
  const [{ table, director }] = useState(() => {
    const botOf = (who: string) => (who === HUMAN ? undefined : bots.medium);
    const table = new Table({
      config: setup.config,
      seed: setup.seed ?? freshSeed(),
      names: namesOf(setup.who, shell.settings),
      bots: [botOf(setup.who[0]), botOf(setup.who[1])],
    });
    return {
      table,
      director: new Director(table, systemTime, shell.display.draw, shell.look.reducedMotion),
    };
  });
  const { state, turns, motion } = useChanges(director);
  const [hold, setHold] = useState<Hold>();
  const chooser = useChooser(table);
  const layout = new PitchLayout(shell.terminal.size);
  const { grass } = layout;
  const nameWidth = Math.floor((grass.width - 38) / 2);
  const names = [fit(table.names[0], nameWidth), fit(table.names[1], nameWidth)] as const;
  const cursor = table.awaitsPerson && !motion ? chooser.cursor : undefined;

  useLayoutEffect(() => (hold ? director.stop() : director.start()), [director, hold]);
  useOnClose(() => director.stop());
  useInterruption((why) => why === "resume" && !state.result && setHold(hold ?? "pause"));
  useBackdrop((cells) =>
    drawPitch(cells, { state: director.state, motion: director.motion, cursor }, shell.look),
  );
  useMouseTracking("clicks");

  const rematch = (): void => {
    const config = { ...setup.config, kickoff: otherSeat(state.config.kickoff) };
    shell.replace(<PlayScreen setup={{ ...setup, config, seed: rematchSeed(setup.seed) }} />);
  };
  useKeys(
    (key) => {
      if (key.name === "h") setHold("help");
      else if (table.state.result) {
        if (key.name === "r") rematch();
        else if (key.name === "q" || key.name === "escape") shell.back();
      } else if (key.name === "p") setHold("pause");
      else if (key.name === "q" || key.name === "escape") setHold("leave");
      else if (table.awaitsPerson) chooser.onKey(key);
    },
    {
      onMouse: ({ action, x, y }) => {
        const zone = layout.zoneAt(x, y);
        if (action === "click" && zone && table.awaitsPerson) chooser.onClick(zone);
      },
    },
  );

  const opening = { type: "kick-off", seat: state.config.kickoff } as const;
  const commentary = [
    opening,
    ...turns.slice(-layout.commentaryRows - 1).flatMap(({ events }) => events),
  ]
    .filter(({ type }) => type !== "end")
    .slice(-layout.commentaryRows)
    .map((event) => commentOn(event, names));
  const hints: Hint[] = state.result
    ? [
        ["r", "rematch"],
        ["q", "leave"],
      ]
    : [
        ["Arrows", "pick"],
        ["Enter", "move"],
        ["k", "kick"],
        ["h", "help"],
        ["q", "leave"],
      ];
  const resume = (): void => setHold(undefined);
  const resign = (): void => {
    table.call(resignation(table.awaitsPerson ? table.state.turn : otherSeat(table.state.turn)));
    resume();
  };
  const ways: Answer[] = [
    [["y"], "leave", shell.back],
    [["n", "escape"], "go on", resume],
    [["r"], "resign", resign],
  ];

  return (
    <>
      <Box
        flexDirection="column"
        marginTop={layout.top}
        marginLeft={grass.x}
        width={grass.width}
        paddingX={1}
      >
        <Scoreboard state={state} names={table.names} width={grass.width - 2} />
        <Box height={layout.headerRows - 1 + grass.height} />
        <Box flexDirection="column" justifyContent="flex-end" height={layout.commentaryRows}>
          {commentary.map((line, index) => (
            <Line key={index} tone={index === commentary.length - 1 ? "text" : "muted"}>
              {line}
            </Line>
          ))}
        </Box>
        <Line tone="accent" bold inverse={state.result !== null}>
          {state.result
            ? ` ${verdict(state.result, names)} `
            : (chooser.complaint ?? promptFor(state, names, turns.at(-1)))}
        </Line>
        <Hints hints={hints} />
      </Box>
      {hold === "help" && <GoldenGoalHelp onClose={resume} />}
      {hold === "pause" && (
        <PauseDialog
          onResume={resume}
          onHelp={() => setHold("help")}
          onLeave={() => setHold("leave")}
        />
      )}
      {hold === "leave" && <Question title="Leave this game?" answers={ways} />}
    </>
  );
}
