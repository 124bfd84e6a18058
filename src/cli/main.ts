import { exitCodeOf, reasonFor } from "./io/failure.js";
import { warn, watchOutput } from "./io/output.js";
import { run } from "./program.js";

watchOutput();

// Whatever goes wrong, the player gets one line and never a stack trace.
run(process.argv.slice(2)).catch((error: unknown) => {
  warn(reasonFor(error));
  process.exitCode = exitCodeOf(error);
});
