// What a program sees of Windows: its name, no signals for job control, and one for Ctrl+Break,
// for which SIGUSR2 stands in.
Object.defineProperty(process, "platform", { value: "win32" });

for (const method of ["on", "kill"]) {
  const original = process[method].bind(process);
  process[method] = (...args) => {
    const missing = args.find((arg) => ["SIGTSTP", "SIGSTOP", "SIGCONT"].includes(arg));
    if (missing) throw new Error(`Unknown signal: ${missing}`);
    return original(...args);
  };
}
process.on("SIGUSR2", () => process.emit("SIGBREAK"));
