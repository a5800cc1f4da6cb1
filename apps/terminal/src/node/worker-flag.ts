/** With this as its only argument, the command is a worker of the Ballpark that started it. */
export const WORKER_FLAG = "--as-worker";
