// From one SIGUSR2 to the next, time passes eight times as fast.
// No jump is long enough to seem a stall.
const realNow = performance.now.bind(performance);
let last = realNow();
let now = last;
let speed = 1;
performance.now = () => {
  const real = realNow();
  const passed = real - last;
  now += Math.max(passed, Math.min(300, passed * speed));
  last = real;
  return now;
};
process.on("SIGUSR2", () => {
  speed = speed === 1 ? 8 : 1;
});
