/** 128 plus the signal's number, as shells report it. */
export const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

/** Turns signals into a normal exit, so that the exit handlers save the game or kill the bots. */
export function exitOnSignals(): void {
  for (const [signal, code] of Object.entries(SIGNAL_EXITS)) {
    process.on(signal, () => process.exit(code));
  }
}
