// Plays both games and the arcade, and saves a picture or a film of each, in the folder named by the first argument.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { KEYS } from "../keys.ts";
import { type Session, startBallpark } from "../session.ts";
import { Film } from "./film.ts";
import { layersOf, toSvg } from "./svg.ts";

const COLUMNS = 80;
const ROWS = 24;
const FRAME_MS = 40;

async function capture(
  name: string,
  args: string[],
  play: (game: Session) => Promise<string>,
  height = ROWS,
): Promise<void> {
  const game = startBallpark([...args, "--name", "Player 1"], {
    width: COLUMNS,
    height,
    env: { COLORTERM: "truecolor" },
  });
  try {
    writeFileSync(join(process.argv[2] ?? ".", `${name}.svg`), await play(game));
  } finally {
    await game.close();
  }
}

/** The picture is taken inside the wait, before another frame can arrive. */
function pictureWhen(game: Session, isReady: () => unknown): Promise<string> {
  return game.waitFor(
    () => Boolean(isReady()) && toSvg(layersOf(game.screen, COLUMNS, ROWS), COLUMNS, ROWS),
  );
}

/** All that the screen shows during `play`, at the pace that it was shown. */
async function filmOf(game: Session, play: () => Promise<unknown>): Promise<string> {
  const film = new Film();
  const shoot = (): void => film.add(performance.now(), layersOf(game.screen, COLUMNS, ROWS));
  const timer = setInterval(shoot, FRAME_MS);
  await play().finally(() => clearInterval(timer));
  return toSvg(film.layers(), COLUMNS, ROWS);
}

const goldenGoal = capture("golden-goal", ["golden-goal", "--seed", "c"], async (game) => {
  await game.waitFor("Player 1 to play");
  return filmOf(game, async () => {
    for (const [key, outcome] of [
      ["8", /bot runs left[\s\S]*Player 1 to play/],
      ["k", /reaches the ball[\s\S]*Player 1 to play/],
      ["6", "Extra action"],
      ["k", "scores"],
    ] as const) {
      // A viewer needs time to read the position.
      await setTimeout(1200);
      game.send(key);
      await game.waitFor(outcome);
    }
    await setTimeout(3500);
  });
});

const pong = capture(
  "pong",
  ["pong", "--seed", "picture", "--level", "3", "--controls", "mouse"],
  async (game) => {
    await game.waitFor("Press any key");
    game.send("x");
    // Half blocks away from the middle, where the singularity is, are the ball and its trail.
    const ballIn = (from: number, to: number): number =>
      game.screen.lines.findIndex((line) => /[▀▄]/.test(line.slice(from, to)));
    game.watch(() => ballIn(46, 76) > 0 && game.point({ x: 0, y: ballIn(46, 76) }));
    await game.waitFor("00:06");
    await game.waitFor(() => ballIn(4, 20) > 0);
    await game.waitFor(() => ballIn(22, 34) < 0 && ballIn(4, 22) > 0);
    return pictureWhen(game, () => ballIn(56, 58) > 0);
  },
);

// A busy stage is over a minute into a run, so it is reached in a bot's replay.
const folder = mkdtempSync(join(tmpdir(), "ballpark-picture-"));
try {
  const call = "simulate pong --arcade --p1 hard --games 1 --seed picture --record".split(" ");
  const simulation = startBallpark([...call, folder]);
  await simulation.exit().finally(() => simulation.close());
  const play = async (game: Session): Promise<string> => {
    await game.waitFor("The Wall");
    game.send(KEYS.up.repeat(4));
    await game.waitFor("Debris");
    game.send(KEYS.down.repeat(4));
    return filmOf(game, () => setTimeout(12_000));
  };
  // The viewer's keys get a row below the picture.
  const arcade = capture(
    "arcade",
    ["replay", join(folder, ...readdirSync(folder))],
    play,
    ROWS + 1,
  );
  await Promise.all([goldenGoal, pong, arcade]);
} finally {
  rmSync(folder, { recursive: true });
}
