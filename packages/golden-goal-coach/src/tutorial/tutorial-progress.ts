import type { Section } from "@ballpark/play";

export const TUTORIAL: Section<"finished" | "skipped" | undefined> = {
  name: "tutorial",
  parse(stored) {
    if (stored === undefined || stored === "finished" || stored === "skipped") return stored;
    throw new Error('"tutorial" must be "finished" or "skipped"');
  },
  merge: (ours, theirs) => (ours === "finished" ? ours : theirs),
};
