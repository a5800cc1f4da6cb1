/** Stands in for a module that Ink calls only for a real terminal. It can be undone, like those it replaces. */
export default Object.assign((): (() => void) => () => {}, { show() {}, hide() {} });

/** A page never hosts, so it draws no QR code. */
export function encode(): void {}

/** Its canvases go to the compositor, and never into a stream. */
export class InStream {
  close(): void {}
}
