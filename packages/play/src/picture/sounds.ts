import type { Game, Seat, StateOf, Winner } from "@ballpark/core";
import type { Sound } from "@ballpark/platform";
import { Viewer } from "@ballpark/plugin/host";
import type { Context } from "../context.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";

/** A player who has waited this long may be looking elsewhere. */
const LONG_WAIT_MS = 3000;

/**
 * Tells of the sounds of each step from now on, until the function that it returns is called. It
 * watches the match itself, which takes no predicted step, so a rollback repeats nothing.
 */
export function watchSounds<G extends Game>(
  { platform: { time } }: Context,
  recorded: RecordedMatch<G>,
  listener: (sounds: Sound[]) => void,
): () => void {
  const { entry, match, people } = recorded;
  const viewer = new Viewer(recorded, people);
  const own = viewer.seat ?? undefined;
  const isToAct = (state: StateOf<G>): boolean =>
    match.game.seats(state).some((seat) => seat === own);
  let lastStepAt = time.now();
  return match.watch({
    onStep(_, { state, events }, before) {
      const sounds = viewer.events(events).flatMap((event) => entry.soundOf?.(event, own) ?? []);
      const hasWaited = time.now() - lastStepAt >= LONG_WAIT_MS;
      lastStepAt = time.now();
      if (match.winner !== null) sounds.push(endingFor(own, match.winner));
      else if (hasWaited && !isToAct(before) && isToAct(state)) sounds.push("your-turn");
      listener(sounds);
    },
  });
}

/** Plays a match's sounds, for a screen that shows each step at once. Returns a function that stops it. */
export function soundMatch<G extends Game>(
  context: Context,
  recorded: RecordedMatch<G>,
): () => void {
  const { match } = recorded;
  /** Steps that come together make each sound once, for the latest step that has it. */
  const due = new Map<Sound, number>();
  const playDue = (): void => {
    // A side that catches up with a match never sees the steps that it has missed.
    for (const [sound, step] of due)
      if (match.steps - step <= match.game.stepsPerSecond) playSound(context, sound);
    due.clear();
  };
  return watchSounds(context, recorded, (sounds) => {
    if (due.size === 0 && sounds.length > 0) context.platform.soon(playDue);
    for (const sound of sounds) due.set(sound, match.steps);
  });
}

function endingFor(own: Seat | undefined, winner: Winner): Sound {
  if (winner === "draw") return "draw";
  return own === undefined || own === winner ? "win" : "lose";
}

/** Tells the platform of a sound, if the player has turned sound on. */
export function playSound({ platform, settings }: Context, sound: Sound | undefined): void {
  if (sound && settings.current.sound) platform.speaker.play(sound);
}
