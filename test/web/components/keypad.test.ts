import { expect, test } from "vitest";
import { extraKeys } from "../../../src/web/components/keypad.js";

test.each([
  ["1 to 100", { min: 1, max: 100 }, undefined, []],
  ["-20 to 20", { min: -20, max: 20 }, undefined, ["-"]],
  ["eighths from 0 to 1", { min: 0, max: 8 }, { parts: 8 }, ["/"]],
  ["eighths from 0 to 2", { min: 0, max: 16 }, { parts: 8 }, ["/", " "]],
  ["eighths from -2 to 0", { min: -16, max: 0 }, { parts: 8 }, ["-", "/", " "]],
])("on %s, the keypad has just the extra keys that its numbers need", (_, range, step, keys) => {
  expect(extraKeys(range, step)).toEqual(keys);
});
