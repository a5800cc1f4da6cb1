import { Observable } from "../observable.ts";

/** A host's spectators. */
export class Audience extends Observable {
  count = 0;
  /** What another would type after the command's name. It is known once the host listens. */
  watchArguments = "";
  /** What another would open, if the host serves the page. */
  link: string | undefined;

  recount(count: number): void {
    this.count = count;
    this.changed();
  }
}
