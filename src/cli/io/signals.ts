/** 128 plus the signal's number, as shells report it. */
export const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

/** A plain exit, unlike death by a signal, runs the hooks that save a game or stop the bots. */
export function exitOnSignals(): void {
  for (const [signal, code] of Object.entries(SIGNAL_EXITS)) {
    process.on(signal, () => process.exit(code));
  }
}
