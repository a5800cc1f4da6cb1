// How changesets become a changelog: each note goes under its own `###` headings, upgrade steps first.

const UPGRADING = "### Upgrading";
const UNCHANGED = "Only the version changed, because all the packages share one.";

// Changesets calls these two. A note without a heading is one item of "Changes".

/** @type {(changeset: { summary: string }) => string} */
export const getReleaseLine = ({ summary }) =>
  summary.startsWith("### ") ? summary : `### Changes\n\n- ${summary.replaceAll("\n", "\n  ")}`;

export const getDependencyReleaseLine = () => "";

/**
 * Joins the sections of a release that share a heading, and drops the empty ones, such as the
 * "Minor Changes" that Changesets adds.
 * @param {string} release
 * @returns {string}
 */
function gatherRelease(release) {
  const [opening = "", ...sections] = release.split(/^(?=### )/m);
  const bodies = new Map([[UPGRADING, ""]]);
  for (const section of sections) {
    const [heading = "", ...lines] = section.split("\n");
    bodies.set(heading, `${bodies.get(heading) ?? ""}\n${lines.join("\n").trim()}`.trim());
  }
  const filled = [...bodies].filter(([, body]) => body).flat();
  const text = [opening.trim(), ...filled].join("\n\n");
  return text.includes("\n") ? text : `${text}\n\n${UNCHANGED}`;
}

/** @type {(changelog: string) => string} */
export function gather(changelog) {
  const [title, ...releases] = changelog.split(/^(?=## )/m);
  return `${[title?.trim(), ...releases.map(gatherRelease)].join("\n\n")}\n`;
}
