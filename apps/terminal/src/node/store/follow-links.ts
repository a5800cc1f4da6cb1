import { lstatSync, readlinkSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

const MAX_LINKS = 40;

/** Where a path leads. Unlike `realpath`, it also follows a link to what does not exist yet. */
export function followLinks(path: string, followed = 0): string {
  if (followed > MAX_LINKS) throw new Error("its links go round in a circle");
  if (dirname(path) === path) return path;
  const folder = followLinks(dirname(path), followed);
  const place = join(folder, basename(path));
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  const target = readlinkSync(place);
  // `join` would drop a `..` before the link in front of it has been followed.
  return followLinks(isAbsolute(target) ? target : folder + sep + target, followed + 1);
}
