/**
 * Keeps one entry of its own in the browser's history for as long as the app has a way back, so that
 * the browser's Back takes that way. At the home screen there is none, and Back leaves as usual.
 */
export class BrowserBack {
  #hasWayBack: boolean | undefined;
  /** Whether a step through the history that was asked for here is under way. */
  #isStepping = false;

  constructor(goBack: () => void) {
    window.addEventListener("popstate", () => {
      const isPlayers = !this.#isStepping;
      this.#isStepping = false;
      if (isPlayers && this.#hasWayBack && !history.state?.isInside) {
        goBack();
        // A browser skips entries that were added with no tap, so the same one is used again.
        this.#step(1);
      } else this.#catchUp();
    });
  }

  show(hasWayBack: boolean): void {
    if (hasWayBack === this.#hasWayBack) return;
    this.#hasWayBack = hasWayBack;
    this.#catchUp();
  }

  #catchUp(): void {
    if (this.#isStepping || !this.#hasWayBack === !history.state?.isInside) return;
    if (this.#hasWayBack) history.pushState({ ...history.state, isInside: true }, "");
    else this.#step(-1);
  }

  #step(by: number): void {
    this.#isStepping = true;
    history.go(by);
  }
}
