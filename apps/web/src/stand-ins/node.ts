// Ink imports parts of Node that it does not use when it is given its streams. These stand in for them.

function nothing(): void {}

export class EventEmitter {
  on = nothing;
  off = nothing;
  setMaxListeners = nothing;
}

export class Stream {}

/** Yoga decodes its WebAssembly with it. */
export const Buffer = {
  from: (base64: string): Uint8Array => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)),
};

export const env = {};

const process = { env, once: nothing, off: nothing };

export default process;
