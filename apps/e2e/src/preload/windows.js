// What a program sees of Windows: its name, and no signals for job control.
Object.defineProperty(process, "platform", { value: "win32" });

for (const method of ["on", "kill"]) {
  const original = process[method].bind(process);
  process[method] = (...args) => {
    const missing = args.find((arg) => ["SIGTSTP", "SIGSTOP", "SIGCONT"].includes(arg));
    if (missing) throw new Error(`Unknown signal: ${missing}`);
    return original(...args);
  };
}
