import type { ArcadeStage, PickUp } from "@ballpark/pong";

/** By a bit each for the robot, the rails and the singularity. */
const STAGE_NAMES = [
  "The Wall",
  "The Robot",
  "Rails",
  "Barricade",
  "Singularity",
  "Dark Star",
  "Debris",
  "Mayhem",
];

export const PICK_UPS: Readonly<Record<PickUp, { name: string; does: string }>> = {
  wide: { name: "WIDE", does: "a longer paddle" },
  slow: { name: "SLOW", does: "a slower ball" },
  double: { name: "DOUBLE", does: "double points, shorter paddle" },
  shield: { name: "SHIELD", does: "one miss for free" },
  time: { name: "TIME", does: "more time on the clock" },
};

export function nameOf({ hasRobot, hasRails, hasSingularity }: ArcadeStage): string {
  return STAGE_NAMES[+hasRobot + 2 * +hasRails + 4 * +hasSingularity] as string;
}

export function goalOf({ goal, need }: ArcadeStage): string {
  if (goal === "goals") return `Beat the robot ${["once", "twice"][need - 1] ?? `${need} times`}`;
  return goal === "pieces" ? `Break ${need} rail pieces` : `Return the ball ${need} times`;
}

/** A line for each thing on the court, with the tone that it is drawn in. */
export function hazardsOf({
  hasRobot,
  hasRails,
  hasSingularity,
}: ArcadeStage): [text: string, tone: "team2" | "accent" | "good" | "singularity"][] {
  const robot =
    hasRails || hasSingularity ? "The robot glows, then smashes" : "A steep ball gets past it";
  const lines: ReturnType<typeof hazardsOf> = [
    hasRobot ? [robot, "team2"] : ["The wall's target pays extra", "accent"],
  ];
  if (hasRails) lines.push(["Rails turn the ball back", "good"]);
  if (hasSingularity) lines.push(["The singularity wakes and pulls", "singularity"]);
  return lines;
}
