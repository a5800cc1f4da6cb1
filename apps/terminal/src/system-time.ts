import type { Time } from "@ballpark/rng-clock";

let lastSkew = Date.now() - performance.now();
let sleptMs = 0;

/** The machine's time. It never runs backwards, and it includes sleep, so that games notice it. */
export const systemTime: Time = {
  now() {
    const awakeMs = performance.now();
    // On Linux the monotonic clock stops during sleep, while the calendar goes on.
    const skew = Date.now() - awakeMs;
    if (skew - lastSkew > 2000) sleptMs += skew - lastSkew;
    lastSkew = skew;
    return awakeMs + sleptMs;
  },
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
