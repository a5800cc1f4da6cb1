import type { Sound } from "@ballpark/platform/speaker.ts";
import type { Context } from "../context.ts";

/** Tells the platform of a sound, if the player has turned sound on. */
export function playSound({ platform, settings }: Context, sound: Sound | undefined): void {
  if (sound && settings.current.sound) platform.speaker.play(sound);
}
