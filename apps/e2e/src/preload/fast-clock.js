// Time passes twenty times as fast, but never in a jump so long that a game would take it for sleep.
const realNow = performance.now.bind(performance);
let last = realNow();
let now = last;
performance.now = () => {
  const real = realNow();
  now += Math.min(100, (real - last) * 20);
  last = real;
  return now;
};
