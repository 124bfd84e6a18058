// Forces a program's random draw to an extreme, where an off-by-one error shows. Chance would
// rarely get there.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { contains, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import { makeTemporaryFolder } from "./temporary.js";

export interface Draw {
  /** The value of Bash's RANDOM. */
  readonly bash: number;
  /** The value of a draw between 0 and 1, in the other languages. */
  readonly fraction: number;
}

const BASH_RANDOM: Range = { min: 0, max: 32_767 };
/**
 * A draw stays this share of one number away from each end. Exactly 0 would fail
 * `Math.ceil(Math.random() * 100)`, and `parseInt` reads a tiny value such as 1e-12 as 1.
 */
const MARGIN = 0.001;

/**
 * The lowest draw, one in the middle, and then high ones. The first of those gives the highest
 * number of a game whose remainder is one too small.
 */
export function extremeDraws(range: Range): Draw[] {
  const [count, margin] = [size(range), MARGIN / size(range)];
  const middle = Math.min(Math.floor(count / 2), BASH_RANDOM.max - 1);
  const high = [...new Set([count - 2, count - 1, count, range.max, BASH_RANDOM.max])];
  return [
    { bash: 0, fraction: margin },
    { bash: middle, fraction: 0.5 },
    ...high
      .filter((bash) => bash > middle && contains(BASH_RANDOM, bash))
      .map((bash) => ({ bash, fraction: 1 - margin })),
  ];
}

/** Each hook takes the draw from GUESS_DRAW and GUESS_FRACTION. */
const HOOKS = {
  // Once unset, RANDOM is an ordinary variable. The trap restores it after a line such as RANDOM=$$.
  "draw.sh": "unset RANDOM; RANDOM=$GUESS_DRAW; set -T; trap 'RANDOM=$GUESS_DRAW' DEBUG",
  // This module is found before Python's own, which it then loads in its place.
  "random.py": `import os, sys
sys.path.remove(os.path.dirname(__file__))
del sys.modules["random"]
import random
fraction = float(os.environ["GUESS_FRACTION"])
for kind in random.Random, random.SystemRandom:
    kind._randbelow = lambda self, n, fraction=fraction: int(fraction * n)
    kind.random = lambda self, fraction=fraction: fraction
random.random = random.Random().random`,
  "GuessDraw.pm":
    "*CORE::GLOBAL::rand = do { package GuessDraw; sub (;$) { $ENV{GUESS_FRACTION} * ($_[0] || 1) } }; 1;",
  "draw.cjs": "Math.random = () => Number(process.env.GUESS_FRACTION);",
  // Small values suit `rand() % n`, and the last suits a game that divides by RAND_MAX.
  "draw.c": `#include <stdlib.h>
int rand(void) {
  int draw = atoi(getenv("GUESS_DRAW"));
  return draw < ${BASH_RANDOM.max} ? draw : RAND_MAX - RAND_MAX / 1000000;
}`,
};

/** Writes a hook for every language, and returns a function that gives the environment for a draw. */
export function drawForcer(): (draw: Draw, env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv {
  const folder = makeTemporaryFolder();
  for (const [file, code] of Object.entries(HOOKS)) writeFileSync(join(folder, file), `${code}\n`);
  const hasLibrary =
    process.platform === "linux" &&
    spawnSync("cc", ["-shared", "-fPIC", "-o", "draw.so", "draw.c"], { cwd: folder }).status === 0;
  return ({ bash, fraction }, env) => ({
    ...env,
    GUESS_DRAW: `${bash}`,
    GUESS_FRACTION: `${fraction}`,
    BASH_ENV: join(folder, "draw.sh"),
    PYTHONPATH: joined(delimiter, folder, env.PYTHONPATH),
    PERL5LIB: joined(delimiter, folder, env.PERL5LIB),
    PERL5OPT: joined(" ", "-MGuessDraw", env.PERL5OPT),
    NODE_OPTIONS: joined(
      " ",
      `--require ${JSON.stringify(join(folder, "draw.cjs"))}`,
      env.NODE_OPTIONS,
    ),
    ...(hasLibrary && { LD_PRELOAD: joined(":", env.LD_PRELOAD, join(folder, "draw.so")) }),
  });
}

function joined(separator: string, ...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}
