// Forces a program's random draw to an extreme, where an off-by-one error shows. Chance would
// rarely get there.

import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { contains, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";

export interface Draw {
  /** The value of Bash's RANDOM. */
  readonly bash: number;
  /** The value of a draw between 0 and 1, in the other languages. */
  readonly fraction: number;
}

const BASH_RANDOM: Range = { min: 0, max: 32_767 };
/** Exactly 0 is too rare to count: it would fail `Math.ceil(Math.random() * 100)`. */
const NEARLY_ZERO = 1e-14;

export function extremeDraws(range: Range): Draw[] {
  return [...new Set([0, size(range) - 1, size(range), range.max, BASH_RANDOM.max])]
    .filter((bash) => contains(BASH_RANDOM, bash))
    .map((bash) => ({ bash, fraction: bash === 0 ? NEARLY_ZERO : 1 - NEARLY_ZERO }));
}

interface Hook {
  readonly file: string;
  readonly code: (draw: Draw) => string;
  /** The variables that make the interpreter load the file. */
  readonly env: (folder: string, env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
}

const HOOKS: readonly Hook[] = [
  {
    file: "draw.sh",
    // Once unset, RANDOM is an ordinary variable. `readonly` stops `RANDOM=$$` from changing it.
    code: ({ bash }) => `unset RANDOM; readonly RANDOM=${bash}`,
    env: (folder) => ({ BASH_ENV: join(folder, "draw.sh") }),
  },
  {
    // This module is found before Python's own, which it then loads in its place.
    file: "random.py",
    code: ({ fraction }) => `import os, sys
sys.path.remove(os.path.dirname(__file__))
del sys.modules["random"]
import random
for kind in random.Random, random.SystemRandom:
    kind._randbelow = lambda self, n: int(${fraction} * n)
    kind.random = lambda self: ${fraction}
random.random = lambda: ${fraction}`,
    env: (folder, { PYTHONPATH }) => ({ PYTHONPATH: joined(delimiter, folder, PYTHONPATH) }),
  },
  {
    file: "GuessDraw.pm",
    code: ({ fraction }) =>
      `*CORE::GLOBAL::rand = do { package GuessDraw; sub (;$) { ${fraction} * ($_[0] || 1) } }; 1;`,
    env: (folder, { PERL5LIB, PERL5OPT }) => ({
      PERL5LIB: joined(delimiter, folder, PERL5LIB),
      PERL5OPT: joined(" ", "-MGuessDraw", PERL5OPT),
    }),
  },
  {
    file: "draw.cjs",
    code: ({ fraction }) => `Math.random = () => ${fraction};`,
    env: (folder, { NODE_OPTIONS }) => ({
      NODE_OPTIONS: joined(
        " ",
        `--require ${JSON.stringify(join(folder, "draw.cjs"))}`,
        NODE_OPTIONS,
      ),
    }),
  },
];

/** Writes a hook for every language into `folder`, and gives the environment that loads them. */
export function forcing(draw: Draw, folder: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  mkdirSync(folder);
  for (const { file, code } of HOOKS) writeFileSync(join(folder, file), `${code(draw)}\n`);
  return Object.assign({}, env, ...HOOKS.map((hook) => hook.env(folder, env)));
}

function joined(separator: string, ...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}
