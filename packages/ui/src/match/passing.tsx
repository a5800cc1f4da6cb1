import type { CellBuffer } from "@ballpark/ascii-renderer";
import { ofSeat } from "@ballpark/core";
import type { Stage } from "@ballpark/play";
import { type ReactElement, useState } from "react";
import { LeaveDialog, Question } from "../components/dialog.tsx";
import { useKeys, useShell } from "../components/hooks.ts";
import { Hints, Line, useFit } from "../components/text.tsx";
import { Foot, Picture } from "./foot.tsx";
import { holdAskedBy } from "./game-keys.ts";
import type { TurnPlay } from "./game-screens.ts";

const GO_ON = ["enter", "space"];

interface StageProps extends TurnPlay {
  readonly stage: Stage;
  /** Who is next. */
  readonly name: string;
  readonly onLeave: () => void;
}

/** Two people with secrets change places: one sees what came of their move, and then a card hides the screen. */
export function Passing(props: TurnPlay & { stage: Stage }): ReactElement {
  const { driver, pacer } = props;
  const { match, names, onLeaving } = driver.recorded;
  const name = useFit()(ofSeat(names, pacer.nextViewer ?? 1), 16);
  const [isLeaving, setLeaving] = useState(false);
  if (isLeaving) return <LeaveDialog onStay={() => setLeaving(false)} outcome={onLeaving} />;
  // Nothing has come yet of the first choice in a simultaneous turn.
  const hasChosen = pacer.viewer === 1 && match.game.seats(match.state).length > 1;
  const Shown = pacer.viewer && !hasChosen ? Outcome : Card;
  return <Shown {...props} name={name} onLeave={() => setLeaving(true)} />;
}

function Outcome({ driver, pacer, keys, stage, name, onLeave }: StageProps): ReactElement {
  const { look, targetSize } = useShell();
  const { names } = driver.recorded;
  useKeys(
    (key) => {
      if (GO_ON.includes(key.name)) pacer.passTo(undefined);
      else if (holdAskedBy(key.name, keys) === "leave") onLeave();
    },
    { ignoresHeldKeys: true, destroys: () => true },
  );
  const draw = (cells: CellBuffer): void =>
    void stage.draw(cells, { ...pacer.moment, names, look, isSolo: false, news: pacer.news });
  return (
    <>
      <Picture draw={draw} footRows={targetSize.height} />
      <Foot>
        <Hints
          hints={[
            ["Enter", `hide, and pass to ${name}`],
            [keys.labels.leave, "leave"],
          ]}
        />
      </Foot>
    </>
  );
}

function Card({ pacer, keys, name, onLeave }: StageProps): ReactElement {
  return (
    <Question
      title={`Pass to ${name}`}
      answers={[
        [GO_ON, "show", () => pacer.passTo(pacer.nextViewer)],
        [[keys.named.leave, "escape"], "leave", onLeave],
      ]}
    >
      <Line tone="muted">{`Only ${name} may look.`}</Line>
    </Question>
  );
}
