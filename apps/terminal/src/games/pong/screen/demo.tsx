import { Match } from "@ballpark/core";
import { bots, pong } from "@ballpark/pong";
import { Clock, Random } from "@ballpark/rng-clock";
import { useLayoutEffect, useMemo } from "react";
import { systemTime } from "../../../system-time.ts";
import { useBackdrop, useInterruption, useShell } from "../../../ui/hooks.ts";
import { drawPong } from "../court/draw-court.ts";
import { Effects } from "../court/effects.ts";
import { courtSize, type PongSession } from "../setup.ts";

const IDLE_MS = 60_000;
/** Half the game's frame rate: it is only scenery. */
const STEPS_PER_FRAME = 2;

/** Two bots rallying behind the menu. They stop when nobody is watching, so an idle menu costs nothing. */
export function Demo(): null {
  const { terminal, look, display, events } = useShell();
  const { width, height } = courtSize(terminal.size);
  const demo = useMemo(() => {
    const newMatch = (): PongSession["match"] =>
      new Match(pong, { width, height, versus: true }, `${Date.now()}`);
    const scene = { match: newMatch(), effects: new Effects() };
    const streams = [new Random(scene.match.seed, 1), new Random(scene.match.seed, 2)] as const;
    const step = (): void => {
      if (scene.match.winner) scene.match = newMatch();
      const { state } = scene.match;
      const legal = pong.legal(state, 1);
      const p1 = bots.hard({ state, seat: 1, legal, random: streams[0] });
      const p2 = bots.hard({ state, seat: 2, legal, random: streams[1] });
      scene.effects.observe(scene.match.play({ p1, p2 }));
    };
    const clock = new Clock({
      time: systemTime,
      ticksPerSecond: pong.stepsPerSecond / STEPS_PER_FRAME,
      onTick: () => {
        for (let i = 0; i < STEPS_PER_FRAME; i++) step();
      },
      onFrame: display.draw,
    });
    return { scene, clock };
  }, [width, height, display]);

  useLayoutEffect(() => {
    if (look.reducedMotion) return undefined;
    const idle = setTimeout(() => demo.clock.pause(), IDLE_MS);
    const wake = (): void => {
      idle.refresh();
      demo.clock.start();
    };
    wake();
    events.on("activity", wake);
    return () => {
      events.off("activity", wake);
      clearTimeout(idle);
      demo.clock.pause();
    };
  }, [demo, events, look.reducedMotion]);
  useInterruption((why) => why === "focus" && demo.clock.pause());
  useBackdrop((cells) => {
    const { match, effects } = demo.scene;
    if (!look.reducedMotion)
      drawPong(
        cells,
        { state: match.state, effects, names: ["Right", "Left"], note: "Demo" },
        look,
      );
  });
  return null;
}
