import type { Seat } from "@ballpark/core";
import type { Sound } from "@ballpark/platform";
import type { PongEvent } from "@ballpark/pong";

const SOUNDS: Readonly<Partial<Record<PongEvent["type"], Sound>>> = {
  hit: "hit",
  wall: "wall",
  rail: "break",
  level: "stage",
};

export function soundOf(event: PongEvent, own: Seat | undefined): Sound | undefined {
  if (event.type === "miss") return event.seat === own ? "miss" : "point";
  return SOUNDS[event.type];
}
