import { Observable } from "@ballpark/platform/observable.ts";
import type { WayIn } from "./ways-in.ts";

/** A host's spectators. */
export class Audience extends Observable {
  count = 0;
  /** How another can watch. It is known once the host listens. */
  wayIn: WayIn | undefined;

  recount(count: number): void {
    this.count = count;
    this.changed();
  }
}
