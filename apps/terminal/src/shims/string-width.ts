import { textWidth } from "@ballpark/ascii-renderer";

/**
 * Takes the place of the `string-width` package in the bundle. Ink must measure text as the
 * renderer does, or a name with rare letters would bend the layout. The package also
 * makes the first frame a third slower.
 */
export default function stringWidth(text: string): number {
  return textWidth(text.replace(/\x1b\[[\d;]*m|\n/g, ""));
}
