// How each language's programs are recognised, built and run.

type Command = readonly string[];

export interface Language {
  readonly extensions: readonly string[];
  /** Matches the language's #! line, which takes priority over the file's extension. */
  readonly interpreter?: RegExp;
  readonly comments: RegExp;
  /** What starts a comment that lasts to the end of its line. */
  readonly lineComment: string;
  /** Matches text that is printed and has no quotes around it, such as a here-document. */
  readonly bareText?: RegExp;
  /** Matches the code of the main file. Without a pattern, any file can be the main one. */
  readonly entry?: RegExp;
  /** The main file comes first. `objects` are the object files and libraries that the assignment provides. */
  readonly build?: (sources: Command, objects: Command) => readonly Command[];
  /** `main` is the main file, or in Java the main class. */
  readonly run: (main: string) => Command;
}

const C_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//;
const RUN_COMPILED: Command = ["./program"];

const compiled = (compiler: string, extensions: readonly string[]): Language => ({
  extensions,
  comments: C_COMMENTS,
  lineComment: "//",
  entry: /\bmain\s*\(/,
  build: (sources, objects) => [[compiler, "-o", "program", ...sources, ...objects, "-lm"]],
  run: () => RUN_COMPILED,
});

export const JAVA: Language = {
  extensions: [".java"],
  comments: C_COMMENTS,
  lineComment: "//",
  entry: /\bvoid\s+main\s*\(/,
  build: (sources) => [["javac", "-encoding", "UTF-8", "-d", ".", ...sources]],
  run: (main) => ["java", "-cp", ".", main],
};

const HERE_DOCUMENT = /(?<!<)<<[-~]?\s*['"]?(?<end>[A-Za-z_]\w*)['"]?.*\n[\s\S]*?^\s*\k<end>$/;

const shell = (name: string, extensions: readonly string[], interpreter: RegExp): Language => ({
  extensions,
  interpreter,
  comments: /(?<![^\s;])#.*/,
  lineComment: "#",
  bareText: new RegExp(
    `${HERE_DOCUMENT.source}|(?<=\\b(?:echo|printf) )[^;&|"'\\n]+|"(?:\\\\[^]|[^"\\\\])*"`,
  ),
  run: (main) => [name, main],
});

export const LANGUAGES: readonly Language[] = [
  shell("bash", [".sh", ".bash"], /\b(ba)?sh\b/),
  shell("zsh", [".zsh"], /\bzsh\b/),
  {
    extensions: [".pl"],
    interpreter: /perl/,
    comments: /(?<!\$)#.*|^=\w[\s\S]*?^=cut/,
    lineComment: "#",
    bareText: HERE_DOCUMENT,
    run: (main) => ["perl", main],
  },
  {
    extensions: [".rb"],
    interpreter: /ruby/,
    comments: /#.*|^=begin[\s\S]*?^=end/,
    lineComment: "#",
    bareText: HERE_DOCUMENT,
    run: (main) => ["ruby", main],
  },
  {
    extensions: [".py"],
    interpreter: /python/,
    // A string that stands alone is a docstring.
    comments: /#.*|^[ \t]*(?:"""[\s\S]*?"""|'''[\s\S]*?''')/,
    lineComment: "#",
    run: (main) => ["python3", main],
  },
  {
    extensions: [".js", ".mjs", ".cjs"],
    interpreter: /node/,
    comments: C_COMMENTS,
    lineComment: "//",
    bareText: /`[^`]*`/,
    run: (main) => [process.execPath, main],
  },
  compiled("cc", [".c"]),
  compiled("c++", [".cpp", ".cc", ".cxx"]),
  JAVA,
  {
    ...compiled("rustc", [".rs"]),
    // The main file names its modules, and rustc finds them.
    build: ([main = ""]) => [
      ["rustc", "--edition=2021", "--crate-name=program", "-o", "program", main],
    ],
  },
  {
    ...compiled("go", [".go"]),
    bareText: /`[^`]*`/,
    build: (sources) => [["go", "build", "-o", "program", ...sources]],
  },
  {
    extensions: [".s", ".asm"],
    comments: /#.*|\/\/.*|\/\*[\s\S]*?\*\//,
    lineComment: "#",
    entry: /^\s*(_start|main):/m,
    build: (sources, objects) => [
      ["as", "-o", "program.o", ...sources],
      ["ld", "-o", "program", "program.o", ...objects],
    ],
    run: () => RUN_COMPILED,
  },
];

export const STRINGS = /"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

/** Strings are matched too, and kept, so that a # or // inside a string starts no comment. */
export function withoutComments(source: string, { comments }: Language): string {
  const pattern = new RegExp(`(${comments.source})|${STRINGS.source}`, "gm");
  return source.replace(pattern, (text, comment) => (comment === undefined ? text : " "));
}

/** Takes the words that a program prints out of code that has no comments. */
export function withoutText(code: string, { bareText }: Language): string {
  const patterns = [bareText, STRINGS].flatMap((pattern) => pattern?.source ?? []);
  return code.replace(new RegExp(patterns.join("|"), "gm"), '""');
}
