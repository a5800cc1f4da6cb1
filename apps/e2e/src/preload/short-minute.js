// Timers of exactly one minute take a second.
const original = globalThis.setTimeout;
globalThis.setTimeout = (run, ms, ...args) => original(run, ms === 60_000 ? 1000 : ms, ...args);
