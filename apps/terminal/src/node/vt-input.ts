/**
 * Whether a terminal's own sequences reach Node. On Windows they do from 22.17 and 24.2. Before
 * that only key presses come through, so the release of a key would arrive as a second press.
 */
export function hasVtInput(platform: string, nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split(".").map(Number);
  if (platform !== "win32" || major > 24) return true;
  return (major === 22 && minor >= 17) || (major === 24 && minor >= 2);
}
