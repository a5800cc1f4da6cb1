import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { MatchOf, StepOf } from "@ballpark/core";
import { Match } from "@ballpark/core";
import { freshSeed } from "@ballpark/platform";
import { remember } from "@ballpark/play";
import { bots, pong } from "@ballpark/pong";
import { Clock, Random } from "@ballpark/rng-clock";
import { useInterruption, useShell, WindowCanvas } from "@ballpark/ui";
import { type ReactElement, useLayoutEffect, useMemo } from "react";
import { drawPong } from "./court/draw-court.ts";
import { Effects } from "./court/effects.ts";
import { standsUpright } from "./court/viewport.ts";
import type { Pong } from "./rules.ts";
import { courtSize } from "./rules.ts";

const IDLE_MS = 60_000;
/** Half the game's frame rate: it is only scenery. */
const STEPS_PER_FRAME = 2;

/** Two bots rallying behind the menu. They stop when nobody is watching, so an idle menu costs nothing. */
export function Demo(): ReactElement {
  const { size, look, display, activity, time, context } = useShell();
  const { width, height } = courtSize(size);
  const demo = useMemo(() => {
    const newMatch = (): MatchOf<Pong> =>
      new Match(pong, { width, height, versus: true }, freshSeed(context.platform));
    const scene = { match: newMatch(), recent: [] as StepOf<Pong>[] };
    const streams = [new Random(scene.match.seed, 1), new Random(scene.match.seed, 2)] as const;
    const step = (): void => {
      if (scene.match.winner) scene.match = newMatch();
      const { state } = scene.match;
      const legal = pong.legal(state, 1);
      const p1 = bots.hard({ state, seat: 1, legal, random: streams[0] });
      const p2 = bots.hard({ state, seat: 2, legal, random: streams[1] });
      remember(pong, scene.recent, scene.match.play({ p1, p2 }));
    };
    const clock = new Clock({
      time,
      ticksPerSecond: pong.stepsPerSecond / STEPS_PER_FRAME,
      onTick: () => {
        for (let i = 0; i < STEPS_PER_FRAME; i++) step();
      },
      onFrame: display.draw,
    });
    return { scene, clock };
  }, [width, height, display, time, context]);

  useLayoutEffect(() => {
    if (look.reducedMotion) return undefined;
    let cancelIdle: (() => void) | undefined;
    const wake = (): void => {
      cancelIdle?.();
      cancelIdle = time.after(IDLE_MS, () => demo.clock.pause());
      demo.clock.start();
    };
    wake();
    const stop = activity.listen(wake);
    return () => {
      stop();
      cancelIdle?.();
      demo.clock.pause();
    };
  }, [demo, activity, time, look.reducedMotion]);
  useInterruption((why) => why === "focus" && demo.clock.pause());
  const draw = (cells: CellBuffer): void => {
    const { match, recent } = demo.scene;
    if (!look.reducedMotion)
      drawPong(
        cells,
        {
          state: match.state,
          effects: new Effects(recent),
          names: standsUpright(cells, look) ? ["Bottom", "Top"] : ["Right", "Left"],
          note: "Demo",
        },
        look,
      );
  };
  return <WindowCanvas draw={draw} />;
}
