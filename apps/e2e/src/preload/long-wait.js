// After SIGUSR2, time passes sixty times as fast, timers and all, so that a minute takes a second.
const realNow = performance.now.bind(performance);
const realTimeout = globalThis.setTimeout;
process.on("SIGUSR2", () => {
  const since = realNow();
  performance.now = () => since + (realNow() - since) * 60;
  globalThis.setTimeout = (run, ms, ...args) => realTimeout(run, ms / 60, ...args);
});
