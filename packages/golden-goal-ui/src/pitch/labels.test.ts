import { CellBuffer } from "@ballpark/ascii-renderer";
import {
  goalAttackedBy,
  kickOff,
  legalActions,
  outcomes,
  ZONES,
  zoneName,
  zoneOf,
} from "@ballpark/golden-goal";
import { eventOf, landings, stateOf } from "@ballpark/golden-goal-coach";
import { lookFor } from "@ballpark/play";
import { describe, expect, it } from "vitest";
import { drawField } from "./draw-field.ts";
import { drawPitch } from "./draw-pitch.ts";
import { PitchLayout } from "./pitch-layout.ts";
import { ON_GRASS, type PitchScene } from "./pitch-scene.ts";

const SIZES = [
  [40, 20],
  [40, 25],
  [40, 30],
  [40, 40],
  [56, 50],
  [110, 80],
  [60, 10],
  [60, 24],
  [80, 18],
  [80, 24],
  [100, 30],
  [120, 40],
  [160, 50],
  [200, 60],
] as const;
const LOOKS = [
  { ascii: false, colorDepth: 24 },
  { ascii: false, colorDepth: 4 },
  { ascii: true, colorDepth: 24 },
  { ascii: true, colorDepth: 1 },
] as const;
const CASES = SIZES.flatMap(([width, height]) => LOOKS.map((look) => ({ width, height, ...look })));

/** Each side on the ball in every zone, with the other in its goal or in a corner. */
const CARRIERS = ZONES.flatMap((ball) => [
  stateOf({ ...kickOff(1), p1: ball, ball, p2: ball[1] === 1 ? [4, 1] : [4, 0] }),
  stateOf({ ...kickOff(2), p2: ball, ball, p1: ball[1] === 1 ? [0, 2] : [0, 1] }),
]).filter(({ p1, p2 }) => zoneName(p1) !== zoneName(p2));

/** `PITCH_STRIDE=1` draws every scene, and not one in 61. */
const STRIDE = Number(process.env.PITCH_STRIDE ?? 61);
/** The players in any two zones, as one of them chooses and as each action is under way. */
const SCENES = ZONES.flatMap((p1, first) =>
  ZONES.flatMap((p2, second): PitchScene[] => {
    const turn = (first + second) % 2 === 0 ? 1 : 2;
    const ball = [p1, p2, ZONES[(first * second) % ZONES.length]!][(first + 2 * second) % 3]!;
    const state = stateOf({ ...kickOff(turn), p1, p2, ball });
    const seen = { state, people: [first % 2 === 0 ? 1 : 2] } as const;
    const ratings = new Map(legalActions(state).map((action) => [action, "weak"] as const));
    return legalActions(state).flatMap((action, index) => {
      const outcome = outcomes(state, action).at(-1)!;
      const event = eventOf({ before: state, action, outcome });
      const cursor = action === "kick" ? event.from : event.to;
      return [
        {
          ...seen,
          cursor,
          isKickPicked: action === "kick",
          ratings: index % 2 ? ratings : undefined,
        },
        ...[0.2, 0.5, 0.8].map((progress) => ({ ...seen, motion: { event, progress } })),
      ];
    });
  }),
);
const WHOLE_WORDS =
  /\d,\d|GOAL|yours|weak|(5 )?kick( \d+%)?|[x×]( save| scores)?( \d+%)?|\[\d\]|[←-↙]\d|vv/g;

describe.each(CASES)("$width x $height, ASCII $ascii, $colorDepth bits", (each) => {
  const layout = new PitchLayout(each);
  const lookWith = (reducedMotion: boolean) =>
    lookFor(
      { look: "dark", ascii: each.ascii, pixels: "quadrant", reducedMotion },
      { colorDepth: each.colorDepth, unicode: true, lightBackground: false },
    );
  const look = lookWith(false);
  const draw = (scene: PitchScene, inLook = look) => {
    const cells = new CellBuffer(each.width, each.height);
    drawPitch(cells, scene, inLook);
    return cells;
  };
  const rowsIn = (lines: string[], { x, y, width, height }: PitchLayout["field"]) =>
    lines.slice(y, y + height).map((line) => [...line].slice(x, x + width).join(""));

  it("names every zone", () => {
    const lines = draw({ state: stateOf(kickOff(1)) }).lines();
    for (const zone of ZONES)
      expect(rowsIn(lines, layout.rectOf(zone)).join("\n")).toContain(zoneName(zone));
  });

  it("shows every action and landing, apart from each other and off the lines", () => {
    const field = new CellBuffer(each.width, each.height);
    drawField({ state: stateOf(kickOff(1)), cells: field, look, layout });
    for (const state of CARRIERS) {
      const ratings = new Map(legalActions(state).map((action) => [action, "weak"] as const));
      const lines = draw({ state, ratings, cursor: zoneOf(state, state.turn) }).lines();
      const text = lines.join("\n");
      expect(text.match(/weak/g), text).toHaveLength(ratings.size);
      expect(text.match(/%/g)?.length ?? 0, text).toBeLessThanOrEqual(1);
      for (const { to, kind } of landings(state)) {
        const row = rowsIn(lines, layout.rectOf(to)).find((each) => /[x×%]/.test(each));
        expect(row, text).toMatch(kind === "goal" ? /[x×].* \d+%/ : /[x×]/);
        expect(row, text).not.toContain("weak");
      }
      const words = /\d,\d|(\[\d\]|[←-↙]\d |(5 )?kick )weak|GOAL|[x×]( save)?( scores)?( \d+%)?/g;
      for (const [y, line] of lines.entries()) {
        for (const { 0: word, index } of line.matchAll(words)) {
          const under = Array.from(word, (_, at) => field.cell(index + at, y)?.text).join("");
          // Upright, words lie in the nets, and break the lines that run across.
          if (!layout.isUpright) expect(under.trim(), `${word} in\n${text}`).toBe("");
          expect(under, `${word} in\n${text}`).not.toMatch(/[|│:]/);
        }
      }
    }
  });

  it.each([1, 2] as const)("marks the goal that %i attacks at either side's kick-off", (seat) => {
    for (const state of [stateOf(kickOff(1)), stateOf(kickOff(2))]) {
      const cursor = state.turn === seat ? state.ball : undefined;
      const lines = draw({ state, cursor, people: [seat] }).lines();
      const seen = new PitchLayout(each, [seat]);
      const goal = seen.isUpright ? seen.netOf(seat) : seen.rectOf(goalAttackedBy(seat));
      expect(rowsIn(lines, goal).join("\n")).toContain("GOAL");
      expect(lines.join("").match(/GOAL/g)).toHaveLength(1);
    }
  });

  // Without colours, a shirt's number cannot be told from a word.
  it.runIf(each.colorDepth > 1)("shows every word whole or not at all, also in motion", () => {
    const shirts: readonly unknown[] = ON_GRASS.shirts;
    for (const scene of SCENES.filter((_, index) => index % STRIDE === each.width % STRIDE)) {
      const cells = draw(scene);
      const withoutPieces = cells.lines().map((line, y) =>
        line.replace(/[12Ov]/g, (letter, x) => {
          const { fg, bg } = cells.cell(x, y)!;
          return shirts.includes(bg) || (letter === "O" && fg === ON_GRASS.white) ? " " : letter;
        }),
      );
      const left = withoutPieces.join("\n").replace(WHOLE_WORDS, "");
      expect(left.match(/[a-z\d%←-↙]/gi), cells.lines().join("\n")).toBeNull();
    }
  });

  it.each([1, 2] as const)("puts the ball in the net for a goal by %i", (seat) => {
    const state = stateOf(kickOff(seat));
    const inNet = (scene: PitchScene) =>
      rowsIn(draw(scene).lines(), layout.netOf(seat))
        .join("")
        .replace(/[#▒]| GOAL /g, "");
    expect(inNet({ state: { ...state, p1: [2, 0], p2: [2, 0] } })).toBe("");
    const won = {
      ...state,
      p1: [2, 0],
      p2: [2, 0],
      result: { winner: seat, ending: "goal" },
    } as const;
    expect(inNet({ state: won })).not.toBe("");
  });

  it("moves a celebration, unless motion is reduced", () => {
    const frames = (inLook: typeof look) =>
      [0.1, 0.4, 1].map((progress) =>
        draw({ state: stateOf(kickOff(1)), cheer: { seat: 1, progress } }, inLook)
          .lines()
          .join(""),
      );
    expect(new Set(frames(look)).size).toBe(3);
    expect(new Set(frames(lookWith(true))).size).toBe(1);
    if (each.ascii) expect(frames(look).join("")).toMatch(/^[ -~]+$/);
  });
});
