// How each language's programs are recognised, built and run.

type Command = readonly string[];

export interface Language {
  readonly extensions: readonly string[];
  /** Matches the language's #! line, which takes priority over the file's extension. */
  readonly interpreter?: RegExp;
  readonly comments: RegExp;
  /** Matches the code of the main file. Without a pattern, any file can be the main one. */
  readonly entry?: RegExp;
  /** `objects` are the object files and libraries that the assignment provides. */
  readonly build?: (sources: Command, objects: Command) => readonly Command[];
  /** `main` is the main file, or in Java the main class. */
  readonly run: (main: string) => Command;
}

const C_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//;
const RUN_COMPILED: Command = ["./program"];

const compiled = (compiler: string, extensions: readonly string[]): Language => ({
  extensions,
  comments: C_COMMENTS,
  entry: /\bmain\s*\(/,
  build: (sources, objects) => [[compiler, "-o", "program", ...sources, ...objects, "-lm"]],
  run: () => RUN_COMPILED,
});

export const JAVA: Language = {
  extensions: [".java"],
  comments: C_COMMENTS,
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
    comments: C_COMMENTS,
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
    run: () => RUN_COMPILED,
  },
];

export const STRINGS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

/** Strings are matched too, and kept, so that a # or // inside a string starts no comment. */
export function withoutComments(source: string, { comments }: Language): string {
  const pattern = new RegExp(`(${comments.source})|${STRINGS.source}`, "gm");
  return source.replace(pattern, (text, comment) => (comment === undefined ? text : " "));
}
