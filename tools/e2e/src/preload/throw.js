process.on("SIGUSR2", () => {
  throw new Error("injected fault");
});
