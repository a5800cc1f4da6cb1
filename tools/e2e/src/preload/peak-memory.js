// Prints the most memory that the process has held, in MB.
process.on("exit", () => {
  process.stderr.write(`${Math.round(process.resourceUsage().maxRSS / 1000)}\n`);
});
