import { NET_LIMITS } from "./messages.ts";

/** As much of a name as a peer accepts, without half of a letter or an emoji at its end. */
export function nameToSend(name: string): string {
  const limit = NET_LIMITS.nameLength;
  if (name.length <= limit) return name;
  return name.slice(0, new Intl.Segmenter().segment(name).containing(limit)?.index);
}
