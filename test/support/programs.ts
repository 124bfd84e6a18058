// The programs that some tests need. A test is skipped where its program is missing, except in CI.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PROGRAMS = "as c++ cc go javac perl python3 ruby rustc zsh".split(" ");

export const lacks = (program) =>
  !process.env.CI &&
  !(process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));
