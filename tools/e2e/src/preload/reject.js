process.on("SIGUSR2", () => Promise.reject(new Error("injected fault")));
