// How each language's programs are known, built and run.

type Command = readonly string[];

export interface Language {
  readonly extensions: readonly string[];
  /** Finds it in the #! line of a file that has no known extension. */
  readonly interpreter?: RegExp;
  readonly comments: RegExp;
  /** What the file that starts a program has. With none, any file can be one. */
  readonly entry?: RegExp;
  /** `objects` are the object files and libraries that the assignment provides. */
  readonly build?: (sources: Command, objects: Command) => readonly Command[];
  /** `main` is the file that starts it, or in Java the class. */
  readonly run: (main: string) => Command;
}

const SLASHES = /\/\/.*|\/\*[\s\S]*?\*\//;
const BUILT: Command = ["./program"];

const compiled = (compiler: string, extensions: readonly string[]): Language => ({
  extensions,
  comments: SLASHES,
  entry: /\bmain\s*\(/,
  build: (sources, objects) => [[compiler, "-o", "program", ...sources, ...objects, "-lm"]],
  run: () => BUILT,
});

export const JAVA: Language = {
  extensions: [".java"],
  comments: SLASHES,
  entry: /\bvoid\s+main\s*\(/,
  build: (sources) => [["javac", "-encoding", "UTF-8", "-d", ".", ...sources]],
  run: (main) => ["java", "-cp", ".", main],
};

export const LANGUAGES: readonly Language[] = [
  {
    extensions: [".sh", ".bash"],
    interpreter: /\b(ba)?sh\b/,
    comments: /(?<![^\s;])#.*/,
    run: (main) => ["bash", main],
  },
  {
    extensions: [".pl"],
    interpreter: /perl/,
    comments: /(?<!\$)#.*|^=\w[\s\S]*?^=cut/,
    run: (main) => ["perl", main],
  },
  {
    extensions: [".py"],
    interpreter: /python/,
    // A string that stands alone is a docstring.
    comments: /#.*|^[ \t]*(?:"""[\s\S]*?"""|'''[\s\S]*?''')/,
    run: (main) => ["python3", main],
  },
  {
    extensions: [".js", ".mjs", ".cjs"],
    interpreter: /node/,
    comments: SLASHES,
    run: (main) => [process.execPath, main],
  },
  compiled("cc", [".c"]),
  compiled("c++", [".cpp", ".cc", ".cxx"]),
  JAVA,
  {
    extensions: [".s", ".asm"],
    comments: /#.*|\/\/.*|\/\*[\s\S]*?\*\//,
    entry: /^\s*(_start|main):/m,
    build: (sources, objects) => [
      ["as", "-o", "program.o", ...sources],
      ["ld", "-o", "program", "program.o", ...objects],
    ],
    run: () => BUILT,
  },
];

export const STRINGS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

/** A mark inside a string starts no comment, so strings are matched too, and kept. */
export function withoutComments(source: string, { comments }: Language): string {
  const pattern = new RegExp(`(${comments.source})|${STRINGS.source}`, "gm");
  return source.replace(pattern, (text, comment) => (comment === undefined ? text : " "));
}
