// `npm start` and guess.sh: the command, in this same process, once it is built.
import { createRequire } from "node:module";
import { buildIfNeeded, command } from "./set-up.js";

buildIfNeeded();
createRequire(import.meta.url)(command);
