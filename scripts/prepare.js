// Runs before tests and packing, so that each works in a fresh clone.
import { buildIfNeeded, installIfNeeded } from "./set-up.js";

installIfNeeded();
buildIfNeeded();
