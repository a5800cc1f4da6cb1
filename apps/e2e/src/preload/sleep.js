// As after ten minutes of sleep on Linux: the calendar has moved on, and the monotonic clock has not.
process.on("SIGUSR2", () => {
  const { now } = Date;
  Date.now = () => now() + 600_000;
});
