import type { GameCommand, Grading } from "@ballpark/play";
import { moveTimeOption } from "@ballpark/play/match";

const DEFAULT_SAMPLES = 32;

export const gradeCommand: GameCommand = {
  about: "Say how far a Golden Goal bot is from perfect",
  argument: { name: "bot", about: "a built-in bot, a bot module or exec:COMMAND" },
  options: {
    skill: { usage: "in a match with skill, which has 34 times the positions" },
    samples: {
      min: 4,
      max: 100_000,
      usage: `answers to a position, on average, if they vary (default: ${DEFAULT_SAMPLES})`,
    },
    moveTime: moveTimeOption("none"),
    json: { usage: "print JSON" },
  },
  required: [],
  run: async (values, { entry, open }) =>
    (await import("./grade/grade.ts")).grade(await open(), entry, {
      samples: DEFAULT_SAMPLES,
      ...values,
    }),
};

export const grading: Grading = {
  name: "Exploitability",
  about:
    "what an opponent who knows the bot gains by the best reply, in a match without skill: 0 is perfect, and 1 is losing at once",
  grade: async (...call) => (await import("./grade/quick-grade.ts")).quickGrade(...call),
};
