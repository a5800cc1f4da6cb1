import { expect, it } from "vitest";
import { gather, getReleaseLine } from "./changelog.js";

it("joins notes by heading, with the upgrade steps first, and keeps earlier releases", () => {
  const notes = ["One,\nwrapped.", "### Fixes\n\n- Two.\n\n### Upgrading\n\n- Rename.", "Three."];
  const [one, two, three] = notes.map((summary) => getReleaseLine({ summary }));
  const earlier = "## 0.2.0\n\n### Fixes\n\n- Old.\n";
  expect(
    gather(
      `# pong\n\n## 0.3.0\n### Minor Changes\n\n${one}\n${two}\n\n### Patch Changes\n\n${three}\n\n${earlier}`,
    ),
  ).toBe(`# pong

## 0.3.0

### Upgrading

- Rename.

### Changes

- One,
  wrapped.
- Three.

### Fixes

- Two.

${earlier}`);
});

it("says so, once, when a release has no note for the package", () => {
  const gathered = gather("# pong\n\n## 0.2.1\n");
  expect(gathered).toMatch(/^# pong\n\n## 0.2.1\n\nOnly the version changed.*\n$/);
  expect(gather(gathered)).toBe(gathered);
});
