import type { Level } from "@ballpark/pong";

export const LEVELS: Readonly<Record<Level, { readonly name: string; readonly about: string }>> = {
  1: { name: "Handball", about: "You against the wall" },
  2: { name: "RoboPong", about: "A robot that never misses" },
  3: { name: "Singularity", about: "After five seconds, something bends the ball" },
  4: { name: "Rails", about: "Two rails that break where the ball hits them" },
};
