import { Observable } from "../observable.ts";

/** A host's spectators. */
export class Audience extends Observable {
  count = 0;
  /** What another would type after the command's name. It is known once the host listens. */
  watchArguments = "";

  recount(count: number): void {
    this.count = count;
    this.changed();
  }
}
