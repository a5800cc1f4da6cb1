process.on("SIGUSR2", () => process.exit(7));
