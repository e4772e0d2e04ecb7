/** The listener outlasts its signal, since a lock's own ends the process if it finds no other. A second signal does that. */
export function interruption(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      resolve();
      setImmediate(() => process.off("SIGINT", stop).off("SIGTERM", stop));
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}
