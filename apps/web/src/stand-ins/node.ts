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
  from(base64: string): Uint8Array {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    // `Uint8Array.from` would hold up the first frame.
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  },
};

export const env = {};

const process = { env, once: nothing, off: nothing };

export default process;
